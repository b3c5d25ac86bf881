//! What one person is told outside any game. It goes with them when they are deleted.

use serde::{Deserialize, Serialize};

use super::NoticeKind;
use crate::model::{ChannelId, Concern, WallTime};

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
    /// They are back in the season from which they were withdrawn.
    Reinstated,
    /// A DM to an organiser.
    Alert {
        concern: Concern,
    },
    /// A DM that says why they have been given no game in this channel.
    CannotSee {
        channel: ChannelId,
    },
    /// Find out whether they and those who wait can see the channel, and then pair them.
    Pairing,
}

impl PersonNotice {
    pub fn kind(self) -> NoticeKind {
        match self {
            Self::Digest { .. }
            | Self::Removed { .. }
            | Self::Reinstated
            | Self::Alert { .. }
            | Self::CannotSee { .. } => NoticeKind::Post,
            Self::Pairing => NoticeKind::Lookup,
        }
    }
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
