//! The fresh boards, by number. A number keeps its board for good, so new ones go at the end.

use crate::rules::Board;

/// `samurai boards` makes this file. Each board has a heading, its ranks and a blank line.
const BOARDS: &str = include_str!("../../../assets/boards.txt");

pub fn count() -> usize {
    entries().count()
}

pub fn numbered(number: u32) -> Option<Board> {
    let (_heading, file) = entries()
        .nth(number.checked_sub(1)? as usize)?
        .split_once('\n')?;
    file.parse().ok()
}

fn entries() -> impl Iterator<Item = &'static str> {
    BOARDS.split_terminator("\n\n")
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::engine::{Budget, Solver, Verdict};
    use crate::rules::{Game, Square};

    #[test]
    fn each_board_is_new_the_same_from_both_sides_and_no_quick_win() {
        let boards: Vec<Board> = (1..).map_while(numbered).collect();
        let different: HashSet<String> = boards.iter().map(Board::to_string).collect();
        assert!(different.len() == entries().count() && different.len() >= 24);
        for board in boards {
            let cells = Vec::from_iter(Square::all().map(|square| board.cell(square)));
            assert!(cells.iter().eq(cells.iter().rev()), "{board}");
            let verdict = Solver::new(&Game::new(board), Budget::nodes(2000)).solve(drop);
            assert_eq!(verdict, Verdict::Unknown);
        }
    }
}
