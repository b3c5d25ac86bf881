//! How players have done on a server.

pub mod leaderboard;
pub mod profile;
