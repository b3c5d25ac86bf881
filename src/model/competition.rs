//! What ties a game to a league or to the ladder.

use serde::{Deserialize, Serialize};

use super::{PlayingTime, SeasonId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Competition {
    League { season: SeasonId, division: u32 },
    Ladder,
}

/// A game's part in its competition.
#[derive(Clone, Copy, Debug)]
pub struct Contest {
    pub competition: Competition,
    /// Whether it has stopped counting, as when one of its players has left.
    pub is_dropped: bool,
    /// From this moment its clocks gain no more time, so that its season ends.
    pub overtime_from: Option<PlayingTime>,
}

/// Why somebody has been taken out of a competition. The names are a stored format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Removal {
    LeagueAbsence,
    LeagueModerator,
    LadderTimeout,
    LadderIdle,
}
