//! The computer's play, with no I/O: an alpha-beta search that judges, and a proof-number solver
//! that proves. `docs/engine.md` explains them.

pub mod blunders;
pub mod boards;
mod budget;
pub mod cause;
pub mod duel;
mod levels;
pub mod lookahead;
pub mod mistakes;
mod oversight;
pub mod plain;
pub mod puzzles;
pub mod review;
mod search;
mod solver;
pub mod strategy;
pub mod symmetry;
mod table;
#[cfg(test)]
mod tests;
mod tree;
pub mod turns;
mod variety;

use fastrand::Rng;

use crate::rules::{Game, Move};
pub use budget::Budget;
pub use levels::Level;
use search::Search;
pub use solver::{Solver, Verdict};

/// `game` after `mv`, if that is legal.
fn after(game: &Game, mv: Move) -> Option<Game> {
    let mut next = game.clone();
    next.play(mv).ok().map(|()| next)
}

/// The game as it stood before each move, and at its end.
fn stages(game: &Game) -> Vec<Game> {
    let mut stages = vec![Game::new(game.board().clone())];
    for &mv in game.moves() {
        stages.extend(stages.last().and_then(|last| after(last, mv)));
    }
    stages
}

/// The full engine's move. `None` once the game is over.
pub fn best_move(game: &Game, budget: Budget, rng: &mut Rng) -> Option<Move> {
    let legal = game.legal_moves();
    if legal.len() < 2 {
        return legal.iter().next();
    }
    Search::new(game, budget).best(rng).map(|(mv, _)| mv)
}
