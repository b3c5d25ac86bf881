//! What each command does and says. No feature imports another.

pub mod account;
pub mod admin;
pub mod challenge;
pub mod club;
pub mod explore;
pub mod home;
pub mod ladder;
pub mod league;
pub mod learn;
pub mod play;
pub mod practice;
pub mod replay;
pub mod standings;
pub mod together;
