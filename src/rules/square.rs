//! Squares and their names.

use std::fmt;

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

    /// The file, from 0 for `a` to 10 for `k`.
    pub const fn file(self) -> u8 {
        self.0 % SIDE
    }

    /// The rank, from 0 for rank 1 to 10 for rank 11.
    pub const fn rank(self) -> u8 {
        self.0 / SIDE
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// The index must have come from a square.
    #[inline]
    pub(super) const fn from_index(index: usize) -> Self {
        debug_assert!(index < SQUARES);
        Self(index as u8)
    }

    /// The step must be known to stay on the board.
    #[inline]
    pub(super) const fn shifted(self, step: i8) -> Self {
        Self::from_index(self.0.wrapping_add_signed(step) as usize)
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
