//! What the course teaches and puzzles are tagged with. The written names are a stored format.

use strum::{Display, EnumString, VariantArray};

use super::habits::Habit;

/// A move shows [`Idea::LongCounts`] only if it goes this far.
pub const LONG_COUNT: u8 = 5;

/// They are in the order of the course.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Idea {
    WinAtOnce,
    StaySafe,
    StayProtected,
    DoubleMove,
    GuardAnzen,
    ScarceSymbol,
    LongCounts,
    FewReplies,
    BreakProtection,
}

impl Idea {
    /// The habit that bears it out. The others follow from the rules alone.
    pub fn habit(self) -> Option<Habit> {
        match self {
            Self::WinAtOnce | Self::StaySafe | Self::DoubleMove => None,
            Self::StayProtected => Some(Habit::StayProtected),
            Self::GuardAnzen => Some(Habit::GuardAnzen),
            Self::ScarceSymbol => Some(Habit::ScarceSymbol),
            Self::LongCounts => Some(Habit::LongCounts),
            Self::FewReplies => Some(Habit::FewReplies),
            Self::BreakProtection => Some(Habit::BreakProtection),
        }
    }
}
