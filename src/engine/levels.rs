//! The computer opponent's five strengths.

use std::fmt;
use std::time::Duration;

use fastrand::Rng;

use super::{Budget, best_move, plain};
use crate::rules::{Game, Move};

/// From 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level(u8);

impl Level {
    /// For beginners.
    pub const FIRST: Self = Self(1);
    /// The full engine.
    pub const LAST: Self = Self(5);

    /// `None` if there is no such level.
    pub fn new(number: u32) -> Option<Self> {
        let number = u8::try_from(number).ok()?;
        (Self::FIRST.0..=Self::LAST.0)
            .contains(&number)
            .then_some(Self(number))
    }

    /// As players know it.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// `None` once the game is over.
    pub fn play(self, game: &Game, rng: &mut Rng) -> Option<Move> {
        match self.0 {
            // Takes a win in one, and never sees one coming.
            1 => plain::best_move(game, 1, rng),
            2 => plain::best_move(game, 2, rng),
            3 => plain::best_move(game, 4, rng),
            4 => best_move(game, Budget::nodes(500), rng),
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
