//! The computer opponent's five strengths.

use std::fmt;
use std::time::Duration;

use fastrand::Rng;

use super::{Budget, best_move, plain};
use crate::rules::{Game, Move};

pub const LEVEL_3_DEPTH: u8 = 4;
pub const LEVEL_4_NODES: u64 = 500;

/// How well the computer plays, from 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level(u8);

impl Level {
    /// The level for beginners.
    pub const FIRST: Self = Self(1);
    /// The level at which the full engine plays.
    pub const LAST: Self = Self(5);

    /// The level with this number, if there is one.
    pub fn new(number: u32) -> Option<Self> {
        let number = u8::try_from(number).ok()?;
        (Self::FIRST.0..=Self::LAST.0)
            .contains(&number)
            .then_some(Self(number))
    }

    /// The level above, if there is one.
    pub(crate) fn next(self) -> Option<Self> {
        Self::new(u32::from(self.0) + 1)
    }

    /// The number by which players know the level.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// The computer's move. There is none once the game is over.
    pub fn play(self, game: &Game, rng: &mut Rng) -> Option<Move> {
        match self.0 {
            // Takes a win in one, and never sees one coming.
            1 => plain::best_move(game, 1, rng),
            2 => plain::best_move(game, 2, rng),
            3 => plain::best_move(game, LEVEL_3_DEPTH, rng),
            4 => best_move(game, Budget::nodes(LEVEL_4_NODES), rng),
            _ => best_move(
                game,
                Budget::nodes(u64::MAX).within(Duration::from_secs(1)),
                rng,
            ),
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
