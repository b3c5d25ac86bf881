//! Counts move sequences, to check and time move generation.

use super::board::Board;
use super::game::Game;
use super::moves::Moves;
use super::position::Position;

/// The number of sequences of `depth` moves from the game's position. Draws are ignored.
pub fn perft(game: &Game, depth: u8) -> u64 {
    let board = game.board();
    let position = game.position();
    match depth {
        0 => 1,
        _ => count(board, position, &position.legal_moves(board), depth),
    }
}

fn count(board: &Board, position: &Position, legal: &Moves, depth: u8) -> u64 {
    let mut leaves = 0;
    match depth {
        1 => leaves = legal.len() as u64,
        2 => position.each_child(board, legal, |_, _, replies| leaves += replies.len() as u64),
        _ => position.each_child(board, legal, |_, next, replies| {
            leaves += count(board, &next, &replies, depth - 1);
        }),
    }
    leaves
}
