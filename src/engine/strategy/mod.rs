//! What wins games: the habits that were tried, and the ideas that are taught.
//! `docs/strategy.md` has the figures.

mod habits;
mod ideas;
pub mod mining;
pub mod player;
#[cfg(test)]
mod tests;

pub use habits::Habit;
pub use ideas::{Idea, LONG_COUNT};
