//! A move, and the set of moves that a position offers.

use std::fmt;
use std::str::FromStr;

use super::geometry::{Direction, distance};
use super::square::{NotationError, Square, SquareSet};

/// From one square to another, written `a1-a3`. Only a position can say whether it is legal.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    /// Where the samurai stands.
    pub from: Square,
    /// Where it lands.
    pub to: Square,
}

impl Move {
    /// The number of squares travelled.
    pub fn count(self) -> u8 {
        distance(self.from, self.to)
    }

    pub(super) fn direction(self) -> Direction {
        Direction::towards(self.from, self.to)
    }

    /// The squares entered, in order, if the move is a straight line.
    pub(super) fn path(self) -> Option<impl Iterator<Item = Square>> {
        let direction = self.direction();
        let onwards =
            std::iter::successors(direction.step(self.from), move |&at| direction.step(at));
        let is_straight = direction.ray(self.from).contains(self.to);
        is_straight.then(|| onwards.take(usize::from(self.count())))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.from, self.to)
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Move {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let (from, to) = text.split_once('-').ok_or(NotationError)?;
        Ok(Self {
            from: from.parse()?,
            to: to.parse()?,
        })
    }
}

/// A set of moves, held without allocating as one bitboard of destinations for each samurai.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moves {
    samurai: SquareSet,
    /// In the order of `samurai`.
    destinations: [SquareSet; 4],
}

impl Moves {
    pub(super) fn from_fn(samurai: SquareSet, mut reach: impl FnMut(Square) -> SquareSet) -> Self {
        let mut destinations = [SquareSet::EMPTY; 4];
        for (slot, from) in destinations.iter_mut().zip(samurai.iter()) {
            *slot = reach(from);
        }
        Self {
            samurai,
            destinations,
        }
    }

    pub(super) fn filter(mut self, keep: impl Fn(Move) -> bool) -> Self {
        for (slot, from) in self.destinations.iter_mut().zip(self.samurai.iter()) {
            *slot = slot.iter().filter(|&to| keep(Move { from, to })).collect();
        }
        self
    }

    /// How many moves there are.
    pub fn len(&self) -> usize {
        self.destinations.iter().map(|set| set.len()).sum()
    }

    /// Whether there is no move.
    pub fn is_empty(&self) -> bool {
        self.destinations.iter().all(|set| set.is_empty())
    }

    /// Whether `mv` is one of them.
    pub fn contains(&self, mv: Move) -> bool {
        (self.samurai.iter().zip(self.destinations))
            .any(|(from, set)| from == mv.from && set.contains(mv.to))
    }

    /// The moves, samurai by samurai.
    pub fn iter(&self) -> impl Iterator<Item = Move> + use<> {
        (self.samurai.iter().zip(self.destinations))
            .flat_map(|(from, set)| set.iter().map(move |to| Move { from, to }))
    }
}
