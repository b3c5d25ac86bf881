//! Playing a game against a person: looking at it, moving in it, and settling things with the opponent.

pub mod board;
pub mod games;
pub mod more;
pub mod more_time;
pub mod moves;
pub mod notices;
pub mod offers;
pub mod resign;
