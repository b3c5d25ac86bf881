//! How players have done on a server.

use super::UserId;
use crate::rules::Colour;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

impl Record {
    /// One game, as the player of `colour` had it.
    pub fn of_game(winner: Option<Colour>, colour: Colour) -> Self {
        Self {
            wins: (winner == Some(colour)).into(),
            losses: (winner == Some(!colour)).into(),
            draws: winner.is_none().into(),
        }
    }
}

/// A line of the leaderboard.
#[derive(Clone, Copy, Debug)]
pub struct Standing {
    pub rank: u32,
    pub player: UserId,
    pub record: Record,
}
