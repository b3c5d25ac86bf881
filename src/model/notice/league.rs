//! The notices of a league's season.

use serde::{Deserialize, Serialize};

use super::NoticeKind;
use crate::model::{LeaguePost, MessageId, RoleId, UserId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum LeagueNotice {
    Post {
        post: LeaguePost,
    },
    /// Make the post show how things stand.
    Refresh {
        post: LeaguePost,
    },
    /// Make a post that the league has left behind say where it has gone.
    Retire {
        message: MessageId,
    },
    /// Give the champion's role to the player if they should have it, and otherwise take it away.
    Role {
        role: RoleId,
        player: UserId,
    },
    /// Find out who can see the league's channel, before the season starts.
    RollCall,
}

impl LeagueNotice {
    /// An edit stays behind with its post when the league moves.
    pub fn follows_the_league(self) -> bool {
        self.kind() != NoticeKind::Edit
    }

    pub fn kind(self) -> NoticeKind {
        match self {
            Self::Post { .. } => NoticeKind::Post,
            Self::Refresh { .. } | Self::Retire { .. } => NoticeKind::Edit,
            Self::Role { .. } => NoticeKind::Role,
            Self::RollCall => NoticeKind::Lookup,
        }
    }
}
