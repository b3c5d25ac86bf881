//! Learning the game, and the bot.

mod ending;
pub mod help;
pub mod lesson;
pub mod puzzle;
pub mod rulebook;
mod steps;
