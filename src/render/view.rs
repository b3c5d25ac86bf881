//! Where each square lies in a picture.

use super::canvas::Point;
use super::scene::{SQUARE, WIDTH};
use crate::rules::{Colour, Move, Square};

pub(super) const SIZE: i32 = 11 * SQUARE;
/// Some phones cut this much off each edge of a picture.
pub(super) const CROP: i32 = 25;
pub(super) const LEFT: i32 = (WIDTH - SIZE) / 2;

/// The board as seen from one side.
#[derive(Clone, Copy)]
pub(super) struct View {
    pub bottom: Colour,
    /// Where the grid begins, from the top of the picture.
    pub top: i32,
}

impl View {
    pub fn centre(self, square: Square) -> Point {
        let file = i32::from(square.file());
        let rank = i32::from(square.rank());
        let (column, row) = match self.bottom {
            Colour::Red => (file, 10 - rank),
            Colour::Black => (10 - file, rank),
        };
        let middle = |line: i32| line * SQUARE + SQUARE / 2;
        (LEFT + middle(column), self.top + middle(row))
    }

    /// Which way a move points in the picture, as -1, 0 or 1 on each axis.
    pub fn heading(self, mv: Move) -> Point {
        let from = self.centre(mv.from);
        let to = self.centre(mv.to);
        ((to.0 - from.0).signum(), (to.1 - from.1).signum())
    }
}
