//! The channels in which a club, a league or a ladder lives, and the posts that stay up there.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

use super::{ChannelId, MessageId, PlayingTime, ServerId};

/// What can live in a channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, Serialize, Deserialize)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub enum Activity {
    Club,
    League,
    Ladder,
    /// The moderators allow games nowhere else.
    Games,
}

#[derive(Clone, Copy, Debug)]
pub struct HomeChannel {
    pub server: ServerId,
    pub channel: ChannelId,
    pub state: ChannelState,
    /// Whether every member is known to be able to read it. A deleted channel cannot be asked.
    pub is_seen_by_all: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChannelState {
    Open,
    /// The bot lacks a permission there.
    Shut {
        since: PlayingTime,
        /// Whether what waits for it has been let go, and has not been refused again.
        is_being_tried: bool,
    },
    Gone,
}

/// A post that the bot keeps current, such as a panel or a table.
#[derive(Clone, Copy, Debug, Default)]
pub struct StandingPost {
    /// There is none until it has been posted, or while it is deleted.
    pub message: Option<MessageId>,
    pub deletions: u32,
}

impl Activity {
    pub const ALL: [Self; 4] = [Self::Club, Self::League, Self::Ladder, Self::Games];
}

impl HomeChannel {
    pub fn new(server: ServerId, channel: ChannelId) -> Self {
        Self {
            server,
            channel,
            state: ChannelState::Open,
            is_seen_by_all: false,
        }
    }
}

impl ChannelState {
    pub fn takes_posts(self) -> bool {
        match self {
            Self::Open => true,
            Self::Shut { is_being_tried, .. } => is_being_tried,
            Self::Gone => false,
        }
    }
}

impl StandingPost {
    /// One deletion may be an accident, and a second is not.
    pub fn stays_away(self) -> bool {
        self.deletions > 1
    }

    pub fn is_missing(self) -> bool {
        self.message.is_none() && !self.stays_away()
    }

    pub fn has_appeared(self) -> bool {
        self.message.is_some() || self.deletions > 0
    }

    pub fn posted_as(self, message: MessageId) -> Self {
        let message = Some(message);
        Self { message, ..self }
    }

    pub fn deleted(self) -> Self {
        Self {
            message: None,
            deletions: self.deletions + u32::from(self.message.is_some()),
        }
    }
}
