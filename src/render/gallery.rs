//! The twelve computer opponents, with a player's wins against each.

use super::canvas::{Canvas, Point};
use super::palette::Ink;
use super::pieces;
use super::scene::WIDTH;
use super::shape::Art;
use super::view::CROP;
use crate::engine::Level;
use crate::rules::Colour;

const COLUMNS: i32 = 4;
const CELL: (i32, i32) = ((WIDTH - 2 * CROP) / COLUMNS, 212);
const FACE: i32 = 126;
const NAME: i32 = 30;
const PIP: i32 = 20;
const BORDER: i32 = 4;

#[derive(Clone, Debug)]
pub(crate) struct Gallery {
    pub portraits: Vec<Portrait>,
    /// This one is framed.
    pub next: Level,
}

#[derive(Clone, Debug)]
pub(crate) struct Portrait {
    pub level: Level,
    /// For each win that it takes to pass, whether the player has it.
    pub wins: Vec<bool>,
}

impl Gallery {
    pub fn to_png(&self) -> Vec<u8> {
        let (width, height) = CELL;
        let rows = self.portraits.len().div_ceil(COLUMNS as usize) as i32;
        let mut canvas = Canvas::new(WIDTH, rows * height + 2 * CROP, Ink::Frame);
        for (index, portrait) in (0..).zip(&self.portraits) {
            let left = CROP + index % COLUMNS * width;
            let top = CROP + index / COLUMNS * height;
            if portrait.level == self.next {
                let inside = (width - 2 * BORDER, height - 2 * BORDER);
                canvas.fill((left, top), CELL, Ink::Gold);
                canvas.fill((left + BORDER, top + BORDER), inside, Ink::Frame);
            }
            portrait.draw(&mut canvas, (left + width / 2, top));
        }
        canvas.to_png()
    }
}

impl Portrait {
    /// An opponent that has been passed turns red.
    fn draw(&self, canvas: &mut Canvas, (centre, top): Point) {
        let colour = match self.wins.contains(&false) {
            true => Colour::Black,
            false => Colour::Red,
        };
        let face = Art::Portrait(self.level);
        pieces::with_crest(canvas, colour, face, FACE, (centre, top + 12 + FACE / 2));
        let name = format!("{} {}", self.level, self.level.name());
        canvas.write_centred(&name, NAME, (centre, top + FACE + 34), Ink::White);
        let pitch = PIP + 8;
        let first = centre - pitch * (self.wins.len() as i32 - 1) / 2;
        for (index, &is_won) in (0..).zip(&self.wins) {
            let at = (first + pitch * index, top + FACE + 66);
            canvas.stamp(
                Art::Disc,
                PIP,
                at,
                if is_won { Ink::Gold } else { Ink::Dim },
            );
            if !is_won {
                canvas.stamp(Art::Disc, PIP - 6, at, Ink::Frame);
            }
        }
    }
}
