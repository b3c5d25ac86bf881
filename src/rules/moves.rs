//! A move, and the set of moves that a position offers.

use std::fmt;
use std::str::FromStr;

use super::geometry::{Direction, Spot, Star, Stars};
use super::square::{NotationError, Square};

/// A move from one square to another, written `a1-a3`. Only a position can say whether it is legal.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    /// Where the samurai stands.
    pub from: Square,
    /// Where it lands.
    pub to: Square,
}

impl Move {
    /// The number of squares travelled.
    #[inline]
    pub fn count(self) -> u8 {
        Spot::of(self.from).distance(Spot::of(self.to))
    }

    pub(super) fn direction(self) -> Direction {
        Direction::towards(self.from, self.to)
    }

    /// The squares entered, in order, if the move is a straight line.
    pub(crate) fn path(self) -> Option<impl Iterator<Item = Square>> {
        let direction = self.direction();
        let count = self.count();
        let is_straight = count > 0 && direction.go(self.from, count) == Some(self.to);
        is_straight.then(|| (1..=count).filter_map(move |step| direction.go(self.from, step)))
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

/// A set of moves, held without allocating as one bitboard for each samurai.
#[derive(Clone, Copy, Debug)]
pub struct Moves {
    pub(super) samurai: [Square; 4],
    pub(super) landings: [Star; 4],
    /// The count of each star's first byte.
    pub(super) shortest: u8,
    /// Whether rule 10 applies.
    pub(super) frees_opponent: bool,
}

impl Moves {
    pub(super) const NONE: Self = Self {
        samurai: [Square::ANZEN; 4],
        landings: [0; 4],
        shortest: 1,
        frees_opponent: false,
    };

    /// Visits one samurai's moves, each with its count.
    #[inline(always)]
    pub(super) fn each_of(&self, index: usize, mut visit: impl FnMut(Move, u8)) {
        let mut left = self.landings[index];
        while left != 0 {
            let (mv, count) = self.at(index, left.trailing_zeros());
            left &= left - 1;
            visit(mv, count);
        }
    }

    /// Takes out those of the `suspects` that are `unwanted`, which is told each one's count.
    #[inline(always)]
    pub(super) fn without(
        mut self,
        suspects: [Star; 4],
        unwanted: impl Fn(Move, u8) -> bool,
    ) -> Self {
        let mut left = [0, 1, 2, 3].map(|index| self.landings[index] & suspects[index]);
        // One loop for all four samurai, since the end of each loop is a mispredicted branch.
        let mut busy = (0..4).fold(0, |busy, index| busy | u32::from(left[index] != 0) << index);
        while busy != 0 {
            let index = busy.trailing_zeros() as usize % 4;
            let bit = left[index].trailing_zeros();
            left[index] &= left[index] - 1;
            busy ^= u32::from(left[index] == 0) << index;
            let (mv, count) = self.at(index, bit);
            self.landings[index] ^= Star::from(unwanted(mv, count)) << bit;
        }
        self
    }

    /// The move of one bit, and its count.
    #[inline(always)]
    fn at(&self, index: usize, bit: u32) -> (Move, u8) {
        let from = self.samurai[index];
        let to = Stars::from_count(self.shortest).landing(from, bit);
        (Move { from, to }, self.shortest + bit as u8 / 8)
    }

    /// How many moves there are.
    #[inline]
    pub fn len(&self) -> usize {
        let [a, b, c, d] = self.landings;
        // Counting bits is slow without a newer processor, and only a free move has over three
        // bytes.
        let count = if (a | b | c | d) >> 32 == 0 {
            (a | b << 32).count_ones() + (c | d << 32).count_ones()
        } else {
            self.landings.iter().map(|star| star.count_ones()).sum()
        };
        count as usize
    }

    /// Whether there is no move.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.landings == [0; 4]
    }

    /// Whether `mv` is one of them.
    pub fn contains(&self, mv: Move) -> bool {
        self.iter().any(|listed| listed == mv)
    }

    /// The moves, samurai by samurai, and shortest first.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Move> + use<> {
        let mut left = *self;
        let stars = Stars::from_count(self.shortest);
        let mut index = 0;
        std::iter::from_fn(move || {
            while *left.landings.get(index)? == 0 {
                index += 1;
            }
            let from = left.samurai[index];
            let star = &mut left.landings[index];
            let to = stars.landing(from, star.trailing_zeros());
            *star &= *star - 1;
            Some(Move { from, to })
        })
    }
}
