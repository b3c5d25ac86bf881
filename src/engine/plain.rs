//! A fixed-depth alpha-beta that sees only wins and losses: the lower levels, and the yardstick.

use fastrand::Rng;

use super::tree::Node;
use crate::rules::{Board, Game, Move};

/// The quickest win or the slowest loss that `depth` moves show, or else any move that they do
/// not refute. `None` once the game is over.
pub fn best_move(game: &Game, depth: u8, rng: &mut Rng) -> Option<Move> {
    let (root, mut moves) = (Node::root(game), Vec::new());
    root.each_child(game.board(), |mv, child| moves.push((mv, child)));
    rng.shuffle(&mut moves);
    let mut best = (-i32::MAX, None);
    for (mv, child) in moves {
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

/// For the side that has just moved from `parent` to `node`.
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
        let position = node.position.after(board, &node.legal, mv);
        let child = Node {
            position,
            legal: position.legal_moves(board),
        };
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
