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

/// Counts as [`perft`] does, and tells `progress` the count so far every few milliseconds.
#[cfg(feature = "bot")]
pub(crate) fn perft_with_progress(game: &Game, depth: u8, mut progress: impl FnMut(u64)) -> u64 {
    /// A count of this depth is over in a moment.
    const QUICK_DEPTH: u8 = 4;

    fn walk(
        board: &Board,
        position: &Position,
        legal: &Moves,
        depth: u8,
        add: &mut dyn FnMut(u64),
    ) {
        if depth <= QUICK_DEPTH {
            return add(count(board, position, legal, depth));
        }
        position.each_child(board, legal, |_, next, replies| {
            walk(board, &next, &replies, depth - 1, add);
        });
    }

    if depth == 0 {
        return 1;
    }
    let board = game.board();
    let position = game.position();
    let mut total: u64 = 0;
    walk(
        board,
        position,
        &position.legal_moves(board),
        depth,
        &mut |leaves| {
            total += leaves;
            progress(total);
        },
    );
    total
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
