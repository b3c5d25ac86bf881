//! Samurai, a two-player board game in which each move dictates the length and the first square
//! of the reply.
//!
//! The library offers the [`rules`]. Build it with `default-features = false` to leave out the
//! Discord bot and everything that it depends on.

pub mod rules;
