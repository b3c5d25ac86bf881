//! What a picture of a board shows, and its size.

use crate::rules::{Board, Cell, Colour, Move, Position, Square};

pub(super) const WIDTH: i32 = 800;
pub(super) const HEIGHT: i32 = 920;

/// Everything that one picture shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub(crate) board: Board,
    pub(crate) position: Position,
    /// The side whose home rank is at the bottom.
    pub(crate) bottom: Colour,
    /// The moves that led here: two after an ANZEN extra move.
    pub(crate) trail: Vec<Move>,
    pub(crate) medium: Medium,
    /// Moves to choose from.
    pub(crate) proposals: Vec<Move>,
    pub(crate) dots: Vec<Square>,
    /// Squares to draw the eye to.
    pub(crate) framed: Vec<Square>,
    /// Samurai that do not have the demanded symbol beside them.
    pub(crate) stranded: Vec<Square>,
    /// How far a stuck samurai would get.
    pub(crate) dead_ends: Vec<Move>,
    pub(crate) caption: Caption,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Medium {
    Picture,
    /// Every pixel that changes costs bytes. So moves leave footsteps in place of long arrows, and
    /// the headline keeps to the left.
    Animation,
}

/// The words under the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Caption {
    /// The samurai shown before the headline.
    pub side: Option<Colour>,
    pub headline: String,
    /// The square shown after it.
    pub cell: Option<Cell>,
    pub key: Vec<(Sign, String)>,
}

/// What the key explains.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sign {
    Cell(Cell),
    /// This marks a samurai that does not have the symbol beside it.
    Missing(Cell),
    DeadEnd,
}
