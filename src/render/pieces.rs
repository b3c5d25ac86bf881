//! How each kind of square and each side's samurai looks.

use super::canvas::{Canvas, Point};
use super::palette::Ink;
use super::scene::Sign;
use super::shape::Art;
use crate::rules::{Cell, Colour, Symbol};

pub(super) fn ground(cell: Cell) -> Ink {
    match cell {
        Cell::Symbol(Symbol::Dragon) => Ink::DragonWash,
        Cell::Symbol(Symbol::Bird) => Ink::BirdWash,
        Cell::Symbol(Symbol::Sun) => Ink::SunWash,
        Cell::Symbol(Symbol::Sword) => Ink::SwordWash,
        Cell::Blank => Ink::Paper,
        Cell::Shiro => Ink::Stone,
        Cell::Anzen => Ink::Gold,
    }
}

pub(super) fn pictogram(canvas: &mut Canvas, cell: Cell, size: i32, centre: Point) {
    let (art, ink) = match cell {
        Cell::Symbol(Symbol::Dragon) => (Art::Dragon, Ink::Dragon),
        Cell::Symbol(Symbol::Bird) => (Art::Bird, Ink::Bird),
        Cell::Symbol(Symbol::Sun) => (Art::Sun, Ink::Sun),
        Cell::Symbol(Symbol::Sword) => (Art::Sword, Ink::Sword),
        Cell::Shiro => (Art::Shiro, Ink::Castle),
        Cell::Anzen => (Art::Anzen, Ink::Frame),
        Cell::Blank => return,
    };
    canvas.stamp(art, size, centre, ink);
}

/// A square on its own, away from the grid.
pub(super) fn tile(canvas: &mut Canvas, cell: Cell, size: i32, centre: Point) {
    canvas.stamp(Art::Tile, size, centre, ground(cell));
    pictogram(canvas, cell, size * 2 / 5 * 2, centre);
}

pub(super) fn sign(canvas: &mut Canvas, sign: Sign, size: i32, centre: Point) {
    match sign {
        Sign::Cell(cell) => tile(canvas, cell, size, centre),
        Sign::Stranded(colour) => stranded_samurai(canvas, colour, size, centre),
        Sign::DeadEnd => {
            canvas.stamp(Art::Disc, size, centre, Ink::White);
            canvas.stamp(Art::Cross, size / 3 * 2, centre, Ink::Red);
        }
    }
}

pub(super) fn side_ink(colour: Colour) -> Ink {
    match colour {
        Colour::Red => Ink::Red,
        Colour::Black => Ink::Black,
    }
}

pub(super) fn samurai(canvas: &mut Canvas, colour: Colour, size: i32, centre: Point) {
    with_crest(canvas, colour, Art::Kabuto, size, centre);
}

/// A computer opponent is a piece with its own face for a crest.
pub(super) fn with_crest(
    canvas: &mut Canvas,
    colour: Colour,
    crest: Art,
    size: i32,
    centre: Point,
) {
    let ink = match colour {
        Colour::Red => Ink::White,
        Colour::Black => Ink::Gold,
    };
    body(canvas, colour, size, centre);
    canvas.stamp(crest, size / 3 * 2, (centre.0, centre.1 - 1), ink);
}

/// It wears its sign in place of its crest, and so needs no badge for it.
pub(super) fn stranded_samurai(canvas: &mut Canvas, colour: Colour, size: i32, centre: Point) {
    body(canvas, colour, size, centre);
    canvas.stamp(Art::Ban, size / 3 * 2, centre, Ink::White);
}

/// The sides differ in outline too, for readers who cannot tell red from black.
fn body(canvas: &mut Canvas, colour: Colour, size: i32, centre: Point) {
    let outline = match colour {
        Colour::Red => Art::Disc,
        Colour::Black => Art::Octagon,
    };
    canvas.stamp(outline, size, centre, Ink::White);
    canvas.stamp(outline, size - 4, centre, side_ink(colour));
}
