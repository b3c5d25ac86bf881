//! What is a player's own: settings, vacations and stored data.

pub mod export;
pub mod privacy;
pub mod settings;
pub mod vacation;
