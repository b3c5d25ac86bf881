//! The notices of a server's club. A server without a panel has some of them too.

use serde::{Deserialize, Serialize};

use super::NoticeKind;
use crate::model::{ChallengeId, GameId, MessageId, WallTime};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum ClubNotice {
    Welcome,
    /// Find out whether a home channel is still there, and whether everybody can see it.
    Survey,
    Panel,
    RefreshPanel,
    RetirePanel {
        message: MessageId,
    },
    /// The post of a player who waits to be paired.
    Waiting {
        challenge: ChallengeId,
    },
    /// Make the post of a challenge that has no game show how it stands.
    RefreshChallenge {
        challenge: ChallengeId,
    },
    /// Give a thread the name of a later game that has begun in it. Discord allows few renames, and
    /// among that game's own notices this would hold up its other tidying.
    RenameThread {
        game: GameId,
    },
    /// A line of the feed.
    Result {
        game: GameId,
    },
    /// The feed's post about the games that ended between these times.
    Week {
        since: WallTime,
        until: WallTime,
    },
    /// The puzzle of this day, with the solvers of the one before.
    Puzzle {
        day: u32,
    },
}

impl ClubNotice {
    pub fn kind(self) -> NoticeKind {
        match self {
            Self::Welcome
            | Self::Panel
            | Self::Waiting { .. }
            | Self::Result { .. }
            | Self::Week { .. }
            | Self::Puzzle { .. } => NoticeKind::Post,
            Self::RefreshPanel | Self::RetirePanel { .. } | Self::RefreshChallenge { .. } => {
                NoticeKind::Edit
            }
            Self::Survey => NoticeKind::Survey,
            Self::RenameThread { .. } => NoticeKind::ThreadUpkeep,
        }
    }
}
