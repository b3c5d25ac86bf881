//! What is a player's own: settings, vacations, the daily DM and stored data.

mod digest;
pub mod export;
pub mod notices;
pub mod privacy;
pub mod settings;
pub mod vacation;
