//! Learning the game, and the bot.

pub mod help;
pub mod lesson;
pub mod puzzle;
pub mod rulebook;
mod steps;
