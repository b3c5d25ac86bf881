//! The puzzle in hand, wherever it has come from. A player works on one at a time.

mod board;
pub mod choosing;
pub mod daily;
mod ending;
pub mod help;
mod in_hand;
pub mod sharing;
mod taking_up;
mod tries;

pub use taking_up::{at, begin, unsolved};
