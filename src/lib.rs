//! Samurai, a two-player board game in which each move dictates the length and the first square
//! of the reply.
//!
//! The library offers the [`rules`]. Build it with `default-features = false` to leave out the
//! Discord bot and everything that it depends on.

pub mod rules;

#[cfg(feature = "bot")]
mod app;
#[cfg(feature = "bot")]
mod cli;
#[cfg(feature = "bot")]
mod console;
#[cfg(feature = "bot")]
mod discord;
#[cfg(feature = "bot")]
mod engine;
mod lexicon;
#[cfg(feature = "bot")]
mod model;
#[cfg(feature = "bot")]
mod proof;
#[cfg(feature = "bot")]
mod record;
#[cfg(feature = "bot")]
mod render;
#[cfg(feature = "bot")]
mod store;
#[cfg(test)]
#[cfg(feature = "bot")]
mod tests;

/// These items are for the binary and the benchmarks, and may change in any release.
#[cfg(feature = "bot")]
#[doc(hidden)]
pub mod unstable {
    pub use crate::cli::{main, scene};
    pub use crate::engine::boards::Deck;
    pub use crate::engine::duel::{Tally, duel, random_opening};
    pub use crate::engine::plain::first_best_move as plain_move;
    pub use crate::engine::review::{NODES as REVIEW_NODES, RemarkKind, review};
    pub use crate::engine::{Budget, Level, best_move};
}
