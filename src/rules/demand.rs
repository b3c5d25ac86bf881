//! What one move requires of the next.

use std::ops::RangeInclusive;

use super::board::Symbol;
use super::square::SIDE;

const LONGEST_FREE_MOVE: u8 = 7;

/// What the side to move must do (rules 2 to 4).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Demand {
    /// Any count from 1 to 7, and any first square.
    Free,
    /// Follow the opponent's move.
    Follow {
        /// The count of that move.
        count: u8,
        /// The symbol on which it ended, if any.
        symbol: Option<Symbol>,
    },
}

impl Demand {
    /// The counts that are allowed.
    #[inline]
    pub fn counts(self) -> RangeInclusive<u8> {
        match self {
            Self::Free => 1..=LONGEST_FREE_MOVE,
            Self::Follow { count, .. } => {
                count.saturating_sub(1).max(1)..=count.saturating_add(1).min(SIDE - 1)
            }
        }
    }

    /// The symbol that the first square must show, unless any square will do.
    #[inline]
    pub fn symbol(self) -> Option<Symbol> {
        match self {
            Self::Free => None,
            Self::Follow { symbol, .. } => symbol,
        }
    }
}
