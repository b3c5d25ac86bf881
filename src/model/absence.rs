//! A server that the bot cannot reach.

use std::time::Duration;

use super::time::{DAY, PlayingTime};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Absence {
    pub since: PlayingTime,
    /// When the server's data is deleted, if it has removed the bot. An outage has no such end.
    pub erase_at: Option<PlayingTime>,
}

impl Absence {
    /// How long a server that has removed the bot has to ask it back.
    pub const GRACE: Duration = DAY.saturating_mul(30);
}

/// What Discord says of a server.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Present,
    /// The bot is a member, but Discord has the server down.
    Unavailable,
    Removed,
}
