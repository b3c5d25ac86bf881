//! The two sides.

use std::ops::{Index, IndexMut, Not};

/// One of the two sides. `!colour` is the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colour {
    /// Starts on rank 1 and moves first.
    Red,
    /// The side that starts on rank 11.
    Black,
}

impl Colour {
    /// Both sides, with Red first.
    pub const ALL: [Self; 2] = [Self::Red, Self::Black];

    pub(super) const fn home_rank(self) -> u8 {
        match self {
            Self::Red => 0,
            Self::Black => 10,
        }
    }
}

impl Not for Colour {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Red => Self::Black,
            Self::Black => Self::Red,
        }
    }
}

/// A value for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct ByColour<T>([T; 2]);

impl<T> ByColour<T> {
    pub(crate) fn from_fn(value: impl FnMut(Colour) -> T) -> Self {
        Self(Colour::ALL.map(value))
    }
}

/// Red's value comes first, then Black's.
impl<T> From<[T; 2]> for ByColour<T> {
    fn from(values: [T; 2]) -> Self {
        Self(values)
    }
}

impl<T> Index<Colour> for ByColour<T> {
    type Output = T;

    fn index(&self, colour: Colour) -> &T {
        &self.0[colour as usize]
    }
}

impl<T> IndexMut<Colour> for ByColour<T> {
    fn index_mut(&mut self, colour: Colour) -> &mut T {
        &mut self.0[colour as usize]
    }
}
