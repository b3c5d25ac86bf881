//! Why a game exists.

use super::{ChallengeId, SeasonId};
use crate::rules::Colour;
use crate::rules::colour::ByColour;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Challenge(ChallengeId),
    /// One of its players was waiting, with this challenge, for any opponent.
    Pairing(ChallengeId),
    League {
        season: SeasonId,
        division: u32,
        seeds: ByColour<usize>,
    },
    Ladder {
        challenger: Colour,
    },
    /// A private game against the computer. It has no server, channel or clock.
    Practice,
    /// The server plays the computer. Its clock is the window in which the members vote.
    Vote,
}

impl Origin {
    pub fn challenge(self) -> Option<ChallengeId> {
        match self {
            Self::Challenge(challenge) | Self::Pairing(challenge) => Some(challenge),
            Self::League { .. } | Self::Ladder { .. } | Self::Practice | Self::Vote => None,
        }
    }

    /// A competition arranges its games, so nobody has accepted one or can be expecting it.
    pub fn is_a_competition(self) -> bool {
        match self {
            Self::Challenge(_) | Self::Pairing(_) | Self::Practice | Self::Vote => false,
            Self::League { .. } | Self::Ladder { .. } => true,
        }
    }
}
