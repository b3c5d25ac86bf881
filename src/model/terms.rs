//! What is fixed when a game starts.

use strum::{Display, EnumString};

use super::{BoardChoice, Language};

/// Its time control is in its clock, and the computer's level in its side.
#[derive(Clone, Copy, Debug)]
pub struct GameTerms {
    pub stakes: Stakes,
    /// Posts use this if the server has no language.
    pub language: Language,
    /// What its board is called.
    pub board: BoardChoice,
}

/// Whether a game counts and, if not, why not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Stakes {
    Rated,
    Casual,
    NoClock,
    /// The pair have started too many rated games lately.
    PairLimit,
}

impl Stakes {
    /// Two players can start this many rated games with each other in a day.
    pub const RATED_STARTS_A_DAY: u32 = 3;
}
