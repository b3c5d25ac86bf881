//! The computer's play, with no I/O: an alpha-beta search that judges, and a proof-number solver
//! that proves. `docs/engine.md` explains them.

pub mod blunders;
pub mod boards;
mod budget;
pub mod duel;
mod levels;
mod oversight;
pub mod plain;
pub mod puzzles;
pub mod review;
mod search;
mod solver;
pub mod symmetry;
mod table;
#[cfg(test)]
mod tests;
mod tree;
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

/// The full engine's move. `None` once the game is over.
pub fn best_move(game: &Game, budget: Budget, rng: &mut Rng) -> Option<Move> {
    let legal = game.legal_moves();
    if legal.len() < 2 {
        return legal.iter().next();
    }
    Search::new(game, budget).best(rng).map(|(mv, _)| mv)
}
