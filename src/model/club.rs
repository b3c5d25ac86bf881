//! A server's club, and what it keeps about those who play there.

use super::{ChannelId, Language, MessageId, ServerId, SteadyTime, UserId, WallTime};

/// Games that begin in a club's channel can be watched from the whole server.
#[derive(Clone, Copy, Debug)]
pub struct Club {
    pub server: ServerId,
    pub channel: ChannelId,
    /// The panel, once it has been posted.
    pub panel: Option<MessageId>,
    /// Its posts use this if the server has no language.
    pub language: Language,
    /// When the panel is next edited, or last was.
    pub refresh_due: SteadyTime,
    pub week_began_at: WallTime,
}

/// A player's wish to be kept in a number of paired games.
#[derive(Clone, Copy, Debug)]
pub struct Seek {
    pub server: ServerId,
    pub player: UserId,
    /// Where they are paired, unless the server has a club.
    pub channel: ChannelId,
    pub games: u32,
}

#[derive(Clone, Debug)]
pub struct Ban {
    pub reason: Option<String>,
}
