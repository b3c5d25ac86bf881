//! A fixed-depth alpha-beta that sees only wins and losses: the lower levels, and the yardstick.

use fastrand::Rng;

use super::tree::Node;
use crate::rules::{Board, Game, Move};

/// The quickest win or the slowest loss that `depth` moves show, or else any move that they do
/// not refute. `None` once the game is over.
pub fn best_move(game: &Game, depth: u8, rng: &mut Rng) -> Option<Move> {
    first_best_move(game, depth, |moves| rng.shuffle(moves))
}

/// The first of the best moves, once the legal ones have been put in `order`.
pub fn first_best_move(game: &Game, depth: u8, order: impl FnOnce(&mut [Move])) -> Option<Move> {
    let root = Node::root(game);
    let mut moves = Vec::from_iter(root.legal.iter());
    order(&mut moves);
    let mut best = (-i32::MAX, None);
    for mv in moves {
        let child = root.after(game.board(), mv);
        let score = score_of(
            game.board(),
            &root,
            &child,
            depth.max(1) - 1,
            (best.0, i32::MAX),
        );
        if score > best.0 {
            best = (score, Some(mv));
        }
    }
    best.1
}

/// The score for the side that has just moved from `parent` to `node`.
fn score_of(
    board: &Board,
    parent: &Node,
    node: &Node,
    depth: u8,
    (alpha, beta): (i32, i32),
) -> i32 {
    if node.position.turn() == parent.position.turn() {
        search(board, node, depth, (alpha, beta))
    } else {
        -search(board, node, depth, (-beta, -alpha))
    }
}

fn search(board: &Board, node: &Node, depth: u8, (alpha, beta): (i32, i32)) -> i32 {
    if node.legal.is_empty() {
        return -1 - i32::from(depth);
    } else if depth == 0 {
        return 0;
    }
    let mut best = -i32::MAX;
    for mv in node.legal.iter() {
        let child = node.after(board, mv);
        best = best.max(score_of(
            board,
            node,
            &child,
            depth - 1,
            (alpha.max(best), beta),
        ));
        if best >= beta {
            break;
        }
    }
    best
}
