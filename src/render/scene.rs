//! What a picture of a board shows, and its size.

use crate::engine::Level;
use crate::rules::colour::ByColour;
use crate::rules::{Board, Cell, Colour, Move, Position, Square};

pub(super) const WIDTH: i32 = 800;
pub(super) const HEIGHT: i32 = 960;
pub(super) const SQUARE: i32 = 62;

/// Everything that one picture shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub(crate) board: Board,
    pub(crate) position: Position,
    /// The side whose home rank is at the bottom.
    pub(crate) bottom: Colour,
    /// The moves that led here, each with its side.
    pub(crate) trail: Vec<(Colour, Move)>,
    pub(crate) medium: Medium,
    /// Moves that can be made, as light rays.
    pub(crate) rays: Vec<Move>,
    /// A few moves to choose from, as arrows.
    pub(crate) proposals: Vec<Move>,
    /// How many votes each of the proposals has, if they are voted on.
    pub(crate) votes: Vec<u32>,
    /// A move that protection forbids.
    pub(crate) banned: Option<Move>,
    /// First squares that meet the demand.
    pub(crate) framed: Vec<Square>,
    /// The samurai that is being moved, or that a hint names.
    pub(crate) chosen: Option<Square>,
    /// Samurai that do not have the demanded symbol beside them.
    pub(crate) stranded: Vec<Square>,
    /// How far a stuck samurai would get.
    pub(crate) dead_ends: Vec<Move>,
    pub(crate) caption: Caption,
    pub(crate) plates: Plates,
}

impl Scene {
    pub(crate) fn trail_moves(&self) -> Vec<Move> {
        self.trail.iter().map(|&(_, mv)| mv).collect()
    }
}

/// The words above and below the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Plates {
    /// The font can draw these.
    pub names: ByColour<String>,
    /// A side that the computer plays has its portrait.
    pub levels: ByColour<Option<Level>>,
    pub move_number: String,
    pub anzen: String,
    pub protected: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Medium {
    Picture,
    /// A picture with a blue frame, so that nobody takes it for the real game.
    Analysis,
    /// Every pixel that changes costs bytes, so the headline keeps to the left.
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
    /// This is a samurai that does not have the demanded symbol beside it.
    Stranded(Colour),
    DeadEnd,
}
