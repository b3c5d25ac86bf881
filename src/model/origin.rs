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
}

impl Origin {
    pub fn challenge(self) -> Option<ChallengeId> {
        match self {
            Self::Challenge(challenge) | Self::Pairing(challenge) => Some(challenge),
            Self::League { .. } | Self::Ladder { .. } => None,
        }
    }

    /// A competition arranges its games, so nobody has accepted one or can be expecting it.
    pub fn is_a_competition(self) -> bool {
        match self {
            Self::Challenge(_) | Self::Pairing(_) => false,
            Self::League { .. } | Self::Ladder { .. } => true,
        }
    }
}
