//! A fixed-depth alpha-beta that sees only wins and losses: the lower levels, and the yardstick.

use fastrand::Rng;

use super::oversight::Oversight;
use super::tree::Node;
use crate::rules::{Board, Game, Move};

/// The quickest win or the slowest loss that `depth` moves show, or else any move that they do
/// not refute. `None` once the game is over.
pub fn best_move(game: &Game, depth: u8, rng: &mut Rng) -> Option<Move> {
    best_move_despite(Oversight::NONE, game, depth, rng)
}

/// The same, for a player who does not see every move.
pub fn best_move_despite(
    oversight: Oversight,
    game: &Game,
    depth: u8,
    rng: &mut Rng,
) -> Option<Move> {
    let board = game.board();
    Plain { board, oversight }.best_move(game, depth, |moves| rng.shuffle(moves))
}

/// The first of the best moves, once the legal ones have been put in `order`.
pub fn first_best_move(game: &Game, depth: u8, order: impl FnOnce(&mut [Move])) -> Option<Move> {
    let (board, oversight) = (game.board(), Oversight::NONE);
    Plain { board, oversight }.best_move(game, depth, order)
}

struct Plain<'a> {
    board: &'a Board,
    oversight: Oversight,
}

impl Plain<'_> {
    fn best_move(&self, game: &Game, depth: u8, order: impl FnOnce(&mut [Move])) -> Option<Move> {
        let root = Node::root(game);
        let mut moves = Vec::from_iter(self.moves_seen(&root));
        order(&mut moves);
        let mut best = (-i32::MAX, None);
        for mv in moves {
            let score = self.score_of(&root, mv, depth.max(1) - 1, (best.0, i32::MAX));
            if score > best.0 {
                best = (score, Some(mv));
            }
        }
        best.1
    }

    /// Whoever sees no move at all looks again, and finds the shortest.
    fn moves_seen(&self, node: &Node) -> impl Iterator<Item = Move> {
        let mover = node.position.turn();
        let is_seen = move |&mv: &Move| !self.oversight.hides(mover, mv);
        let mut seen = node.legal.iter().filter(is_seen);
        let shortest = || node.legal.iter().min_by_key(|mv| mv.count());
        seen.next().or_else(shortest).into_iter().chain(seen)
    }

    /// The score of `mv`, for the side that makes it.
    fn score_of(&self, node: &Node, mv: Move, depth: u8, (alpha, beta): (i32, i32)) -> i32 {
        let child = node.after(self.board, mv);
        if child.position.turn() == node.position.turn() {
            self.search(&child, depth, (alpha, beta))
        } else {
            -self.search(&child, depth, (-beta, -alpha))
        }
    }

    fn search(&self, node: &Node, depth: u8, (alpha, beta): (i32, i32)) -> i32 {
        if node.legal.is_empty() {
            return -1 - i32::from(depth);
        } else if depth == 0 {
            return 0;
        }
        let mut best = -i32::MAX;
        for mv in self.moves_seen(node) {
            best = best.max(self.score_of(node, mv, depth - 1, (alpha.max(best), beta)));
            if best >= beta {
                break;
            }
        }
        best
    }
}
