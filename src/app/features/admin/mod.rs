//! What moderators can do.

pub mod bans;
pub mod board;
pub mod games;
pub mod results;
pub mod settings;
