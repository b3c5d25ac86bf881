//! Work that is too long for one transaction. Jobs are stored as JSON, so their names are a stored
//! format.

use serde::{Deserialize, Serialize};

use super::{Activity, ChannelId, GameId, ResultId, SeasonId, ServerId, UserId};

/// What is left to do. Each batch replaces its job with the rest, in the same transaction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Job {
    /// Stop or start the clocks of a server's games after the game `after`, to suit its presence.
    ReviseGames {
        server: ServerId,
        after: GameId,
        boards: BoardRevision,
    },
    EraseServer {
        server: ServerId,
    },
    /// `anonymous` takes the player's place in their games. It is made when the first game needs it.
    ErasePlayer {
        player: UserId,
        anonymous: Option<UserId>,
    },
    /// Work out the ratings without `game`, from the result after `after`.
    Annul {
        server: ServerId,
        game: GameId,
        after: ResultId,
    },
    /// The same, without any of the player's rated wins.
    AnnulWins {
        server: ServerId,
        player: UserId,
        after: ResultId,
    },
    /// The same with every result, one of which has been corrected.
    Rerate {
        server: ServerId,
        after: ResultId,
    },
    /// Start the games of this division, and of those under it.
    StartDivisions {
        server: ServerId,
        season: SeasonId,
        division: u32,
    },
    /// Move the activity's running games after the game `after` to another channel.
    MoveGames {
        server: ServerId,
        activity: Activity,
        from: ChannelId,
        to: ChannelId,
        after: GameId,
    },
    /// Abort the running games of a season that has been cancelled.
    AbortSeason {
        server: ServerId,
        season: SeasonId,
    },
    /// Copy an annulment's corrections into the results. People see them already.
    CopyCorrections {
        server: ServerId,
    },
}

/// What becomes of a game's posted board when its server comes or goes, or after a restore.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BoardRevision {
    Leave,
    Refresh,
    Repost,
    /// It is posted again to both players, and its turn begins anew.
    Restored,
}

impl Job {
    /// A player's erasure concerns every server, and so names none.
    pub fn server(self) -> Option<ServerId> {
        match self {
            Self::ReviseGames { server, .. }
            | Self::EraseServer { server }
            | Self::Annul { server, .. }
            | Self::AnnulWins { server, .. }
            | Self::Rerate { server, .. }
            | Self::StartDivisions { server, .. }
            | Self::MoveGames { server, .. }
            | Self::AbortSeason { server, .. }
            | Self::CopyCorrections { server } => Some(server),
            Self::ErasePlayer { .. } => None,
        }
    }
}
