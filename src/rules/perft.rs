//! Counts move sequences, to check and time move generation.

use super::board::Board;
use super::game::Game;
use super::position::Position;

/// The number of sequences of `depth` moves from the game's position. Draws are ignored.
pub fn perft(game: &Game, depth: u8) -> u64 {
    count(game.board(), game.position(), depth)
}

fn count(board: &Board, position: &Position, depth: u8) -> u64 {
    match depth {
        0 => 1,
        1 => position.legal_moves(board).len() as u64,
        _ => (position.legal_moves(board).iter())
            .map(|mv| count(board, &position.after(board, mv), depth - 1))
            .sum(),
    }
}
