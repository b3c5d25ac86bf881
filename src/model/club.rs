//! A server's club, and what it keeps about those who play there.

use serde::{Deserialize, Serialize};

use super::{
    ChallengeId, ChannelId, GameId, Language, MessageId, ServerId, SteadyTime, UserId, WallTime,
};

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

/// A notice that belongs to a server and to none of its games' threads. Like any notice, it is
/// stored as JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum ClubNotice {
    Welcome,
    Panel,
    RefreshPanel,
    RetirePanel {
        message: MessageId,
    },
    /// The post of a player who waits to be paired.
    Waiting {
        challenge: ChallengeId,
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
}
