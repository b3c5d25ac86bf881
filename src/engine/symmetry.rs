//! Games that are another game seen in a mirror.

use std::collections::HashMap;

use crate::rules::{Board, Cell, Game, Move, Square};

/// One of each pair of openings that are mirror images, and so have the same value. There are none
/// once the game has begun, or if the board is not its own mirror image.
pub fn mirrored_openings(game: &Game) -> Vec<Move> {
    if !game.moves().is_empty() || !is_its_own_mirror_image(game.board()) {
        return Vec::new();
    }
    let is_second_of_its_pair = |&Move { from, to }: &Move| (mirror(from), mirror(to)) < (from, to);
    let openings = game.legal_moves();
    openings.iter().filter(is_second_of_its_pair).collect()
}

/// The same game with left and right swapped, if its board allows that.
pub fn mirror_image(game: &Game) -> Option<Game> {
    let board = Some(game.board()).filter(|board| is_its_own_mirror_image(board))?;
    let mut image = Game::new(board.clone());
    for &Move { from, to } in game.moves() {
        let (from, to) = (mirror(from), mirror(to));
        image.play(Move { from, to }).ok()?;
    }
    Some(image)
}

/// Symbols may trade places in the mirror, as bird and sword do on the standard board.
fn is_its_own_mirror_image(board: &Board) -> bool {
    let mut images = HashMap::new();
    Square::all().all(
        |square| match (board.cell(square), board.cell(mirror(square))) {
            (Cell::Symbol(symbol), Cell::Symbol(image)) => {
                *images.entry(symbol).or_insert(image) == image
            }
            (cell, image) => cell == image,
        },
    )
}

fn mirror(square: Square) -> Square {
    let file = 2 * Square::ANZEN.file() - square.file();
    Square::new(file, square.rank()).unwrap_or(square)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::boards::Deck;

    #[test]
    fn only_the_start_of_a_mirrored_board_has_openings_to_leave_out() {
        let mut game = Game::new(Board::standard());
        let left_out = mirrored_openings(&game);
        assert_eq!(2 * left_out.len(), game.legal_moves().len());
        assert!(left_out.iter().all(|mv| mv.from.file() > 5));
        game.play("a1-f6".parse().unwrap()).unwrap();
        assert_eq!(mirrored_openings(&game), []);
        let lopsided = Game::new(Deck::shipped().board(1).unwrap());
        assert_eq!(mirrored_openings(&lopsided), []);
    }
}
