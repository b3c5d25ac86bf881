//! A [`Scene`] or a [`Chart`] in, a PNG out; or many scenes in, a GIF out.
//!
//! Encoding is the cost of a picture, so the canvas holds palette indices: a third of the bytes of
//! RGB, in long flat runs. Every shape is rasterised once into a stencil, then only painted.

mod animation;
mod board;
mod canvas;
mod caption;
mod chart;
mod palette;
mod pieces;
mod shape;
mod stencil;

use crate::rules::{Board, Cell, Colour, Move, Position, Square};
pub(crate) use animation::animate;
use canvas::Canvas;
pub(crate) use chart::Chart;
use palette::Ink;

const WIDTH: i32 = 800;
const HEIGHT: i32 = 920;
/// At 300 dots an inch, a board to print fills the width of A4 or Letter.
const PRINT_ZOOM: i32 = 3;
const PRINT_HEIGHT: i32 = 860;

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
    /// On a samurai that does not have this beside it.
    Missing(Cell),
    DeadEnd,
}

impl Scene {
    /// Draws the scene and encodes it.
    pub fn to_png(&self) -> Vec<u8> {
        self.draw().to_png()
    }

    fn draw(&self) -> Canvas {
        let mut canvas = Canvas::new(WIDTH, HEIGHT, Ink::Frame);
        board::draw(&mut canvas, self);
        caption::draw(&mut canvas, &self.caption, self.medium);
        canvas
    }
}

/// A PNG of the board with nobody on it, large and on white.
pub(crate) fn board_to_print(board: &Board, key: &[(Sign, String)]) -> Vec<u8> {
    let mut canvas = Canvas::zoomed(WIDTH, PRINT_HEIGHT, Ink::White, PRINT_ZOOM);
    board::draw_empty(&mut canvas, board);
    caption::key(&mut canvas, key, PRINT_HEIGHT - 36, Ink::Frame);
    canvas.to_png()
}
