//! What moderators can do.

pub mod bans;
pub mod board;
pub mod club;
pub mod concerns;
pub mod feed;
pub mod games;
pub mod log;
pub mod moving;
pub mod overview;
pub mod results;
pub mod settings;
pub mod together;
