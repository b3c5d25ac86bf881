//! What Discord says of whether somebody can use a channel.

use std::collections::{BTreeMap, BTreeSet};

use super::{ChannelId, ServerId, UserId, WallTime};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// They are no longer on the server.
    Left,
    Member {
        sight: Sight,
        /// Under Discord's timeout, a member can read but can press and type nothing.
        is_timed_out: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    Sees,
    Hidden,
    /// The channel is of no use to anybody: it is gone, locked, or hidden from the bot.
    Closed,
}

impl Access {
    pub const FULL: Self = Self::Member {
        sight: Sight::Sees,
        is_timed_out: false,
    };

    pub fn sight(self) -> Option<Sight> {
        match self {
            Self::Left => None,
            Self::Member { sight, .. } => Some(sight),
        }
    }

    pub fn is_timed_out(self) -> bool {
        matches!(
            self,
            Self::Member {
                is_timed_out: true,
                ..
            }
        )
    }

    /// Whether a new game there would be lost on this person.
    pub fn is_shut_out(self) -> bool {
        matches!(self.sight(), None | Some(Sight::Hidden))
    }
}

/// Whom to ask Discord about. Without a channel, it asks only whether they are members.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AccessQuery {
    pub server: ServerId,
    pub channel: Option<ChannelId>,
    pub people: Vec<UserId>,
}

/// The answer to an [`AccessQuery`]. Discord announces no change to it, so it is never kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AccessReport {
    pub server: ServerId,
    pub channel: Option<ChannelId>,
    pub people: BTreeMap<UserId, Access>,
    /// When each person's last timeout ran out. One that a moderator has lifted leaves no trace.
    pub past_timeouts: BTreeMap<UserId, WallTime>,
    /// Those who may post pictures in the channel, and open threads and post in them.
    pub can_host_games: BTreeSet<UserId>,
}

impl AccessReport {
    /// A report on nobody yet.
    pub fn new(server: ServerId, channel: Option<ChannelId>) -> Self {
        Self {
            server,
            channel,
            people: BTreeMap::new(),
            past_timeouts: BTreeMap::new(),
            can_host_games: BTreeSet::new(),
        }
    }

    pub fn of(&self, person: UserId) -> Option<Access> {
        self.people.get(&person).copied()
    }
}
