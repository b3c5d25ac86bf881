//! Learning the game, and the bot.

pub mod course;
mod ending;
pub mod help;
pub mod lesson;
pub mod own_games;
pub mod puzzle;
pub mod rulebook;
mod steps;
