//! Improves a layout by swapping squares. Next to no random layout has beginners' games that last
//! long enough, and a few hundred swaps get there far sooner than drawing anew.

use fastrand::Rng;

use super::layout::Layout;
use super::players::RANDOM_MOVES;
use crate::engine::tree::Node;
use crate::rules::{Board, Game, Move, Square};

/// Games are followed for this many moves, a little past the median that is wanted.
const HORIZON: usize = 24;
const MOST_SWAPS: usize = 1000;
/// A near miss gets this many swaps before it is screened again.
const SWAPS_FOR_A_RETRY: usize = 2;
/// Lengthening ends on a lucky measurement, so a retry may fall this far short of it.
const SLACK: f64 = 0.5;
/// A swap is given up after any of these numbers of games, unless it is ahead.
const ROUNDS: [usize; 3] = [100, 300, 600];

/// The layout after the swaps that helped, if they bring the mean length up to `wanted`.
pub fn lengthen(mut layout: Layout, wanted: usize, rng: &mut Rng) -> Option<Layout> {
    let games = ROUNDS.iter().sum();
    let mut mean = mean_length(&layout.board()?, games, rng);
    for _ in 0..MOST_SWAPS {
        if mean >= wanted as f64 {
            return Some(layout);
        }
        let swapped = layout.with_a_swap(rng);
        let board = swapped.board()?;
        if ROUNDS
            .iter()
            .all(|&games| mean_length(&board, games, rng) > mean)
        {
            layout = swapped;
            // The games that chose the swap were lucky ones, so it is measured afresh.
            mean = mean_length(&board, games, rng);
        }
    }
    None
}

/// The layout after a few swaps that leave the mean length at what is `wanted`. That is often
/// enough to change which colour an opening favours.
pub fn vary(mut layout: Layout, wanted: usize, rng: &mut Rng) -> Option<Layout> {
    let mut kept = 0;
    for _ in 0..MOST_SWAPS {
        let swapped = layout.with_a_swap(rng);
        let board = swapped.board()?;
        let is_long = |&games: &usize| mean_length(&board, games, rng) >= wanted as f64 - SLACK;
        if ROUNDS.iter().all(is_long) {
            layout = swapped;
            kept += 1;
        }
        if kept == SWAPS_FOR_A_RETRY {
            return Some(layout);
        }
    }
    None
}

fn mean_length(board: &Board, games: usize, rng: &mut Rng) -> f64 {
    let start = Node::root(&Game::new(board.clone()));
    let mut moves = Vec::new();
    let lengths = (0..games).map(|_| game_length(board, start, &mut moves, rng));
    lengths.sum::<usize>() as f64 / games as f64
}

/// After the random moves, both sides take a win in one turn and avoid giving one in one move. That
/// is how level 2 plays, and several times as fast. `moves` is only there to save allocating.
fn game_length(board: &Board, mut node: Node, moves: &mut Vec<Move>, rng: &mut Rng) -> usize {
    for played in 0..HORIZON {
        moves.clear();
        moves.extend(node.legal.iter());
        let parent = node;
        let wins_by_anzen =
            |mv: &Move| mv.to == Square::ANZEN && can_win_at_once(board, &parent.after(board, *mv));
        if played >= RANDOM_MOVES && moves.iter().any(wins_by_anzen) {
            return played + 2;
        }
        loop {
            if moves.is_empty() {
                return played + 2;
            }
            node = parent.after(board, moves.swap_remove(rng.usize(..moves.len())));
            if !can_win_at_once(board, &node) {
                break;
            } else if played < RANDOM_MOVES {
                return played + 2;
            }
        }
    }
    HORIZON
}

fn can_win_at_once(board: &Board, node: &Node) -> bool {
    let mut can_win = false;
    node.each_child(board, |_, child| can_win |= child.legal.is_empty());
    can_win
}
