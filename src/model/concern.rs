//! What the bot cannot mend without a moderator. Its JSON is a stored format.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{ChannelId, HOUR, MINUTE, SteadyTime};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Concern {
    Shut {
        channel: ChannelId,
    },
    Gone {
        channel: ChannelId,
    },
    /// A post was turned away for another reason than a permission.
    PostRefused {
        channel: ChannelId,
    },
    NoThreads {
        channel: ChannelId,
    },
    PanelDeleted,
    LeaguePostDeleted,
    RoleRefused,
}

#[derive(Clone, Copy, Debug)]
pub struct RaisedConcern {
    pub concern: Concern,
    pub raised: SteadyTime,
    pub is_told: bool,
}

impl Concern {
    /// Nobody is told of what passes within this time, such as a lock during a raid.
    pub fn patience(self) -> Duration {
        match self {
            Self::Shut { .. } => HOUR,
            _ => MINUTE,
        }
    }

    pub fn can_be_tried_again(self) -> bool {
        !matches!(self, Self::Gone { .. } | Self::NoThreads { .. })
    }

    /// Nothing waits for such a one, so a moderator may choose to leave things as they are.
    pub fn can_be_dismissed(self) -> bool {
        !matches!(self, Self::Shut { .. } | Self::Gone { .. })
    }
}
