//! How a game has ended.

use crate::rules::{Colour, Outcome};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    IkiZumari {
        winner: Colour,
    },
    Resignation {
        winner: Colour,
    },
    Timeout {
        winner: Colour,
    },
    /// The loser of a competition's game never made a move, or the loser stayed out of reach. It changes
    /// no rating.
    Forfeit {
        winner: Colour,
    },
    Repetition,
    MoveCap,
    Agreement,
    /// A moderator's decision.
    Ruling {
        winner: Option<Colour>,
    },
    /// The game has no result.
    Aborted(Abort),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Abort {
    By(Colour),
    NobodyMoved,
    Idle,
    Moderator,
}

impl Ending {
    pub fn winner(self) -> Option<Colour> {
        match self {
            Self::IkiZumari { winner }
            | Self::Resignation { winner }
            | Self::Timeout { winner }
            | Self::Forfeit { winner } => Some(winner),
            Self::Ruling { winner } => winner,
            Self::Repetition | Self::MoveCap | Self::Agreement | Self::Aborted(_) => None,
        }
    }

    /// The side that lost by letting its time run out.
    pub fn out_of_time(self) -> Option<Colour> {
        match self {
            Self::Timeout { winner } | Self::Forfeit { winner } => Some(!winner),
            _ => None,
        }
    }

    pub fn has_result(self) -> bool {
        !matches!(self, Self::Aborted(_))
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
