//! A [`Scene`] or a [`Chart`] in, a PNG out; or many scenes in, a GIF out.
//!
//! Encoding is the cost of a picture, so the canvas holds palette indices: a third of the bytes of
//! RGB, in long flat runs. Every shape is rasterised once into a stencil, then only painted.

mod animation;
mod board;
mod canvas;
mod caption;
mod chart;
mod choices_chart;
mod crosstable;
mod gallery;
mod leaderboard;
mod marks;
mod palette;
mod picture;
mod pieces;
mod plates;
mod scene;
mod shape;
mod stencil;
mod view;

pub(crate) use animation::animate;
pub(crate) use chart::Chart;
pub(crate) use choices_chart::ChoicesChart;
pub(crate) use crosstable::{Crosstable, CrosstableMark, CrosstableRow, Movement};
pub(crate) use gallery::{Gallery, Portrait};
pub(crate) use leaderboard::{Leaderboard, Place};
pub(crate) use picture::board_to_print;
pub use scene::Scene;
pub(crate) use scene::{Caption, Medium, Plates, Sign};
pub(crate) use shape::drawable;
