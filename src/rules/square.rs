//! Squares, and sets of them as bitboards.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};
use std::str::FromStr;

pub(super) const SIDE: u8 = 11;
pub(super) const SQUARES: usize = 121;

/// One of the 121 squares, written `a1` to `k11`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// The centre, `f6`.
    pub const ANZEN: Self = Self(60);

    /// The square on a file and rank that count from 0, if that is on the board.
    pub const fn new(file: u8, rank: u8) -> Option<Self> {
        if file < SIDE && rank < SIDE {
            Some(Self(rank * SIDE + file))
        } else {
            None
        }
    }

    /// Every square, rank by rank from `a1`.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..SIDE * SIDE).map(Self)
    }

    /// 0 for file `a` to 10 for file `k`.
    pub const fn file(self) -> u8 {
        self.0 % SIDE
    }

    /// 0 for rank 1 to 10 for rank 11.
    pub const fn rank(self) -> u8 {
        self.0 / SIDE
    }

    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(super) const fn from_index(index: usize) -> Self {
        assert!(index < SQUARES);
        Self(index as u8)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file()), self.rank() + 1)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Text that is not a square such as `a1`, or not a move such as `a1-a3`.
///
/// [`Announcement`](super::Announcement) reads the looser forms that people type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("squares are written a1 to k11, and moves like a1-a3")]
#[non_exhaustive]
pub struct NotationError;

impl FromStr for Square {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let (file, rank) = match *text.as_bytes() {
            [file @ b'a'..=b'k', rank @ b'1'..=b'9'] => (file, rank - b'1'),
            [file @ b'a'..=b'k', b'1', rank @ b'0'..=b'1'] => (file, rank - b'0' + 9),
            _ => return Err(NotationError),
        };
        Self::new(file - b'a', rank).ok_or(NotationError)
    }
}

/// A bitboard. Bits above the last square are never set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct SquareSet(u128);

impl SquareSet {
    pub const EMPTY: Self = Self(0);

    pub const fn of(square: Square) -> Self {
        Self(1 << square.0)
    }

    pub const fn with(self, square: Square) -> Self {
        Self(self.0 | 1 << square.0)
    }

    pub fn without(self, square: Square) -> Self {
        self - Self::of(square)
    }

    pub fn contains(self, square: Square) -> bool {
        !(self & Self::of(square)).is_empty()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn iter(mut self) -> impl Iterator<Item = Square> {
        std::iter::from_fn(move || {
            let lowest = (!self.is_empty()).then(|| Square(self.0.trailing_zeros() as u8))?;
            self.0 &= self.0 - 1;
            Some(lowest)
        })
    }
}

impl FromIterator<Square> for SquareSet {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl BitOr for SquareSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for SquareSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for SquareSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
