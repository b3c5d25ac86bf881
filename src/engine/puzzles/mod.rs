//! Positions with something to find: judging tries at them, making them, and grading them.
//! `docs/engine.md` has the method.

pub mod catalogue;
pub mod difficulty;
mod generation;
mod id;
mod puzzle;
mod tags;
#[cfg(test)]
mod tests;

pub use generation::generate;
pub use id::PuzzleId;
pub use puzzle::{Goal, HORIZON, LONGEST_WIN, Puzzle, Response};
