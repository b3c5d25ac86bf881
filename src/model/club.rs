//! A server's club, and what it keeps about those who play there.

use super::{ChannelId, GameId, Language, ServerId, StandingPost, SteadyTime, UserId, WallTime};

/// Games that begin in a club's channel can be watched from the whole server.
#[derive(Clone, Copy, Debug)]
pub struct Club {
    pub server: ServerId,
    pub channel: ChannelId,
    /// Earlier games were begun before the channel was the club's, and stay as private as they were.
    pub first_game: GameId,
    pub panel: StandingPost,
    /// Its posts use this if the server has no language.
    pub language: Language,
    /// When the panel is next edited, or last was.
    pub refresh_due: SteadyTime,
    pub week_began_at: WallTime,
}

impl Club {
    /// Whether the whole server may watch a game that began, or is played, in `channel`.
    pub fn shows(&self, game: GameId, channel: ChannelId) -> bool {
        channel == self.channel && game >= self.first_game
    }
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
