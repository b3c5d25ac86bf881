//! Draws moves on the board: the last one, those that can be made, and those that cannot.

use std::collections::BTreeSet;

use super::canvas::{Canvas, Point};
use super::palette::Ink;
use super::pieces;
use super::scene::{SQUARE, Scene, Sign};
use super::shape::{Art, Shape};
use super::view::View;
use crate::rules::{Cell, Colour, Move, Square};

/// With more moves than this, the rays are thin and their destinations faint.
const MOST_BOLD_RAYS: usize = 25;
const SHAFT: i32 = 8;
/// A destination's ring goes round its symbol.
const RING: i32 = 52;
/// The disc on which a move's votes are written.
const BALLOT: i32 = 36;
/// How far before the middle of its last square an arrow ends.
const BEFORE_A_SAMURAI: i32 = 21;
const BEFORE_A_RING: i32 = 22;
const BEFORE_A_DOT: i32 = 8;

/// Draws all that lies under the symbols, and returns the squares that a line passes through.
pub(super) fn lines(canvas: &mut Canvas, scene: &Scene, view: View) -> BTreeSet<Square> {
    let mover = scene.position.turn();
    if let Some(square) = scene.chosen {
        highlight(canvas, view.centre(square));
    }
    let mut pen = Pen {
        canvas,
        view,
        crossed: BTreeSet::new(),
    };
    let width = if is_crowded(scene) { 4 } else { 8 };
    for &mv in scene
        .rays
        .iter()
        .filter(|&&mv| !is_part_of_a_longer_ray(scene, view, mv))
    {
        pen.shaft(mv, width, 0, ray_ink(mover));
    }
    for &square in &scene.framed {
        frame(
            pen.canvas,
            view.centre(square),
            SQUARE,
            3,
            pieces::side_ink(mover),
        );
    }
    for &mv in &scene.dead_ends {
        pen.shaft(mv, SHAFT, 0, Ink::Castle);
    }
    for (mv, ink) in arrows(scene) {
        // The head, which is drawn last, covers the end of the shaft.
        pen.shaft(mv, SHAFT, tip_gap(scene, mv) + SHAFT, ink);
        pen.canvas
            .stamp(Art::Disc, 2 * SHAFT, view.centre(mv.from), ink);
    }
    pen.crossed
}

/// Marks `square` if a move can end there, and tells whether one can. A symbol is drawn afterwards.
pub(super) fn destination(
    canvas: &mut Canvas,
    scene: &Scene,
    square: Square,
    centre: Point,
) -> bool {
    let ends_here = |moves: &[Move]| moves.iter().any(|mv| mv.to == square);
    let mover = scene.position.turn();
    let (ink, is_bold) = if ends_here(&scene.proposals) {
        (pieces::side_ink(mover), true)
    } else if ends_here(scene.banned.as_slice()) {
        (Ink::Castle, true)
    } else if !ends_here(&scene.rays) {
        return false;
    } else if is_crowded(scene) {
        (ray_ink(mover), false)
    } else {
        (pieces::side_ink(mover), true)
    };
    let cell = scene.board.cell(square);
    if cell == Cell::Blank {
        canvas.stamp(Art::Disc, if is_bold { 18 } else { 16 }, centre, ink);
    } else {
        let inside = if cell == Cell::Anzen {
            Ink::Gold
        } else {
            Ink::White
        };
        canvas.stamp(Art::Disc, RING, centre, ink);
        canvas.stamp(
            Art::Disc,
            RING - if is_bold { 6 } else { 4 },
            centre,
            inside,
        );
    }
    true
}

/// Draws each arrow's head, what stops each dead end, and a banned move's sign. These lie between
/// the symbols.
pub(super) fn ends(canvas: &mut Canvas, scene: &Scene, view: View) {
    for (mv, ink) in arrows(scene) {
        for (outline, ink) in [(2, Ink::White), (0, ink)] {
            let head = Shape::Arrowhead {
                heading: view.heading(mv),
                gap: tip_gap(scene, mv),
                outline,
            };
            canvas.paint(head, view.centre(mv.to), ink);
        }
    }
    let on_the_edge = |square: Square, (across, down): Point| {
        let (x, y) = view.centre(square);
        (x + across * SQUARE / 2, y + down * SQUARE / 2)
    };
    for &mv in &scene.dead_ends {
        let (across, down) = view.heading(mv);
        let is_blocked = scene.position.occupant(mv.to).is_some();
        let side = if is_blocked {
            (-across, -down)
        } else {
            (across, down)
        };
        pieces::sign(canvas, Sign::DeadEnd, 24, on_the_edge(mv.to, side));
    }
    if let Some(mv) = scene.banned {
        // The sign is large, so it goes on a blank if the move passes one.
        let mut path = mv.path().into_iter().flatten();
        let blank = path.find(|&square| square != mv.to && scene.board.cell(square) == Cell::Blank);
        let (size, centre) = match blank {
            Some(square) => (52, view.centre(square)),
            None => (26, on_the_edge(mv.from, view.heading(mv))),
        };
        canvas.stamp(Art::Disc, size + 2, centre, Ink::White);
        canvas.stamp(Art::Ban, size, centre, Ink::Red);
    }
}

/// Writes each proposal's votes at the tip of its arrow.
pub(super) fn votes(canvas: &mut Canvas, scene: &Scene, view: View) {
    for (&mv, votes) in scene.proposals.iter().zip(&scene.votes) {
        // Beyond the tip, it is clear of the other arrows from the same samurai or to the same square.
        let (across, down) = view.heading(mv);
        let reach = if across == 0 || down == 0 { 14 } else { 11 };
        let is_blank = scene.board.cell(mv.to) == Cell::Blank;
        let reach = if is_blank { reach } else { 2 * reach };
        let (x, y) = view.centre(mv.to);
        let centre = (x + reach * across, y + reach * down);
        let figures = votes.to_string();
        canvas.stamp(Art::Disc, BALLOT + 4, centre, Ink::White);
        canvas.stamp(Art::Disc, BALLOT, centre, Ink::Frame);
        let size = if figures.len() < 3 { 28 } else { 20 };
        canvas.write_centred(&figures, size, centre, Ink::White);
    }
}

struct Pen<'a> {
    canvas: &'a mut Canvas,
    view: View,
    crossed: BTreeSet<Square>,
}

impl Pen<'_> {
    /// Draws a square at a time, so that there are few shapes to remember. It stops `gap` short.
    fn shaft(&mut self, mv: Move, width: i32, gap: i32, ink: Ink) {
        let heading = self.view.heading(mv);
        self.crossed.insert(mv.from);
        for square in mv.path().into_iter().flatten() {
            let gap = if square == mv.to { gap } else { 0 };
            self.canvas.paint(
                Shape::Step {
                    heading,
                    width,
                    gap,
                },
                self.view.centre(square),
                ink,
            );
            self.crossed.insert(square);
        }
    }
}

fn arrows(scene: &Scene) -> Vec<(Move, Ink)> {
    let mover = scene.position.turn();
    let trail = scene
        .trail
        .iter()
        .map(|&(colour, mv)| (mv, pieces::side_ink(colour)));
    let proposals = scene
        .proposals
        .iter()
        .map(|&mv| (mv, pieces::side_ink(mover)));
    let banned = scene.banned.map(|mv| (mv, Ink::Castle));
    banned.into_iter().chain(trail).chain(proposals).collect()
}

fn tip_gap(scene: &Scene, mv: Move) -> i32 {
    if scene.position.occupant(mv.to).is_some() {
        BEFORE_A_SAMURAI
    } else if scene.board.cell(mv.to) == Cell::Blank {
        BEFORE_A_DOT
    } else {
        BEFORE_A_RING
    }
}

fn is_crowded(scene: &Scene) -> bool {
    scene.rays.len() > MOST_BOLD_RAYS
}

fn is_part_of_a_longer_ray(scene: &Scene, view: View, mv: Move) -> bool {
    let goes_further = |other: &Move| {
        other.from == mv.from
            && other.count() > mv.count()
            && view.heading(*other) == view.heading(mv)
    };
    scene.rays.iter().any(goes_further)
}

fn ray_ink(colour: Colour) -> Ink {
    match colour {
        Colour::Red => Ink::RedRay,
        Colour::Black => Ink::BlackRay,
    }
}

/// Gold alone would not show in greyscale, so the square has a dark edge too.
fn highlight(canvas: &mut Canvas, centre: Point) {
    const OUTER: i32 = SQUARE + 14;
    frame(canvas, centre, OUTER, OUTER / 2, Ink::Gold);
    frame(canvas, centre, OUTER, 4, Ink::Frame);
}

fn frame(canvas: &mut Canvas, (x, y): Point, side: i32, thickness: i32, ink: Ink) {
    let left = x - side / 2;
    let top = y - side / 2;
    for far in [0, side - thickness] {
        canvas.fill((left, top + far), (side, thickness), ink);
        canvas.fill((left + far, top), (thickness, side), ink);
    }
}
