//! What one person is told outside any game. It goes with them when they are deleted.

use serde::{Deserialize, Serialize};

use crate::model::WallTime;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum PersonNotice {
    /// The daily DM, which also lists the games that have ended `since` the last.
    Digest {
        since: WallTime,
    },
    Removed {
        why: Removal,
    },
}

/// Why somebody has been taken out of a competition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Removal {
    LeagueAbsence,
    LeagueModerator,
    LadderTimeout,
    LadderIdle,
}
