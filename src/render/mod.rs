//! A [`Scene`] or a [`Chart`] in, a PNG out.
//!
//! Encoding is the cost of a picture, so the canvas holds palette indices: a third of the bytes of
//! RGB, in long flat runs. Every shape is rasterised once into a stencil, then only painted.

mod board;
mod canvas;
mod caption;
mod chart;
mod palette;
mod pieces;
mod shape;
mod stencil;

use crate::rules::{Board, Cell, Colour, Move, Position, Square};
use canvas::Canvas;
pub(crate) use chart::Chart;
use palette::Ink;

const WIDTH: i32 = 800;
const HEIGHT: i32 = 920;

/// Everything that one picture shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub(crate) board: Board,
    pub(crate) position: Position,
    /// The side whose home rank is at the bottom.
    pub(crate) bottom: Colour,
    /// The moves that led here: two after an ANZEN extra move.
    pub(crate) trail: Vec<Move>,
    /// Moves to choose from.
    pub(crate) proposals: Vec<Move>,
    pub(crate) dots: Vec<Square>,
    pub(crate) caption: Caption,
}

/// The words under the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Caption {
    /// The samurai shown before the headline.
    pub side: Option<Colour>,
    pub headline: String,
    /// The square shown after it.
    pub cell: Option<Cell>,
    pub key: Vec<(Cell, String)>,
}

impl Scene {
    /// Draws the scene and encodes it.
    pub fn to_png(&self) -> Vec<u8> {
        let mut canvas = Canvas::new(WIDTH, HEIGHT, Ink::Frame);
        board::draw(&mut canvas, self);
        caption::draw(&mut canvas, &self.caption);
        canvas.to_png()
    }
}
