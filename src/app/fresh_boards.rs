//! The fresh boards, by number. A number keeps its board for good, so new ones go at the end.

use super::context::{Context, HandlerResult};
use super::protocol::Suggestion;
use super::wording::{Words, say};
use crate::rules::Board;

/// Made by `samurai boards`: a heading, a board file and a blank line for each.
const BOARDS: &str = include_str!("../../assets/boards.txt");

fn entries() -> impl Iterator<Item = &'static str> {
    BOARDS.split_terminator("\n\n")
}

pub fn numbered(number: u32) -> Option<Board> {
    let (_heading, file) = entries()
        .nth(number.checked_sub(1)? as usize)?
        .split_once('\n')?;
    file.parse().ok()
}

/// The `board` option, as a number. `None` is the standard board.
pub fn read(cx: &Context<'_>, text: &str) -> HandlerResult<Option<u32>> {
    let (text, count) = (text.to_lowercase(), entries().count());
    match text.split([' ', '#']).find(|word| !word.is_empty()) {
        Some("standard") => Ok(None),
        Some("fresh") => Ok(Some(1 + cx.draw_lot(count) as u32)),
        word => {
            let number = word
                .and_then(|word| word.parse().ok())
                .filter(|&it| numbered(it).is_some());
            Ok(Some(number.ok_or_else(|| {
                say!(cx.words, "no-such-board", count = count)
            })?))
        }
    }
}

pub fn suggestions(words: Words, typed: &str) -> Vec<Suggestion> {
    let named = [
        ("standard", say!(words, "board-standard")),
        ("fresh", say!(words, "board-fresh")),
    ];
    let named = named.map(|(value, what)| Suggestion {
        label: format!("{value} · {what}"),
        value: value.into(),
    });
    let numbers = (1..=entries().count()).map(|it| Suggestion {
        label: it.to_string(),
        value: it.to_string(),
    });
    let typed = typed.trim().to_lowercase();
    named
        .into_iter()
        .chain(numbers)
        .filter(|it| it.value.starts_with(&typed))
        .collect()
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
