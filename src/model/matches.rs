//! A game between two people on a server.

use super::{ChallengeId, ChannelId, GameId, Player, Post, ServerId, UserId};
use crate::rules::colour::ByColour;
use crate::rules::{Colour, Game, Outcome};

#[derive(Clone, Debug)]
pub struct Match {
    pub id: GameId,
    pub server: ServerId,
    pub challenge: ChallengeId,
    pub players: ByColour<Player>,
    pub game: Game,
    /// Rises whenever the position changes, so that an old control is recognised.
    pub revision: u32,
    pub ending: Option<Ending>,
    /// The channel where it began.
    pub origin: ChannelId,
    /// Where its posts go: its thread, or else `origin`.
    pub channel: ChannelId,
    pub last_post: Option<Post>,
}

impl Match {
    pub fn colour_of(&self, user: UserId) -> Option<Colour> {
        (Colour::ALL.into_iter()).find(|&colour| self.players[colour].id == user)
    }

    pub fn is_running(&self) -> bool {
        self.ending.is_none()
    }

    /// The player whose turn it is on the board, even if the match has ended.
    pub fn to_move(&self) -> UserId {
        self.players[self.game.position().turn()].id
    }

    pub fn waits_for(&self, user: UserId) -> bool {
        self.is_running() && self.to_move() == user
    }

    pub fn turn(&self) -> Turn {
        Turn {
            game: self.id,
            revision: self.revision,
        }
    }
}

/// A match as it stood when a control was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub game: GameId,
    pub revision: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    IkiZumari { winner: Colour },
    Resignation { winner: Colour },
    Repetition,
    MoveCap,
}

impl Ending {
    pub fn winner(self) -> Option<Colour> {
        match self {
            Self::IkiZumari { winner } | Self::Resignation { winner } => Some(winner),
            Self::Repetition | Self::MoveCap => None,
        }
    }
}

impl From<Outcome> for Ending {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::IkiZumari { winner } => Self::IkiZumari { winner },
            Outcome::Repetition => Self::Repetition,
            Outcome::MoveCap => Self::MoveCap,
        }
    }
}
