//! Ids, each of its own type so that they cannot be mixed up.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

macro_rules! ids {
    ($($name:ident),+) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub u64);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl FromStr for $name {
            type Err = ParseIntError;

            fn from_str(text: &str) -> Result<Self, ParseIntError> {
                text.parse().map(Self)
            }
        }
    )+};
}

ids!(
    UserId,
    ServerId,
    ChannelId,
    MessageId,
    ChallengeId,
    GameId,
    OfferId,
    PlanId,
    NoticeId,
    ResultId,
    JobId,
    SeasonId,
    RoleId
);

impl ServerId {
    /// Whatever belongs to a person and to no server, such as practice, is kept under this.
    pub const NONE: Self = Self(0);

    /// The id under which all its members together play a game.
    pub fn as_a_player(self) -> UserId {
        UserId(self.0)
    }
}

impl ChannelId {
    /// A practice game is played here, since it is never posted.
    pub const NONE: Self = Self(u64::MAX);
}

impl UserId {
    /// The number of a player who has been deleted. Their ids count down from the largest, which
    /// Discord's will not reach.
    pub fn anonymous_number(self) -> Option<u64> {
        Some(self.0.wrapping_neg()).filter(|_| self.0.cast_signed() < 0)
    }
}

/// Where a public message is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Post {
    pub channel: ChannelId,
    pub message: MessageId,
}
