//! Boards that are fair from the first move: making them, screening them and numbering them.

mod deck;
mod generation;
mod layout;
mod players;
mod screen;
mod series;
mod swaps;
#[cfg(test)]
mod tests;

pub use deck::Deck;
pub use generation::generate;
pub use screen::{Finding, TESTS, Test, series_on_new_games};
pub use series::Pace;
