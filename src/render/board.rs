//! Draws the grid, its coordinates, and what stands on it.

use super::canvas::{Canvas, Point, text_width};
use super::palette::Ink;
use super::pieces;
use super::scene::{Medium, Scene, Sign, WIDTH};
use super::shape::{Arrow, Art, Shape};
use crate::rules::{Board, Cell, Colour, Move, Square};

const SQUARE: i32 = 66;
pub(super) const SIZE: i32 = 11 * SQUARE;
pub(super) const MARGIN: i32 = (WIDTH - SIZE) / 2;

const PICTOGRAM: i32 = 46;
const SAMURAI: i32 = 64;
const COORDINATE: i32 = 23;

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene) {
    let view = View(scene.bottom);
    squares(canvas, &scene.board, view, |square| {
        is_occupied(scene, square)
    });
    coordinates(canvas, view, Ink::Muted);
    for &square in &scene.framed {
        frame(canvas, view.centre(square));
    }
    for &mv in &scene.dead_ends {
        arrow(canvas, view, mv, (20, 0), Ink::Castle);
    }
    for &mv in &scene.trail {
        let gaps = (0, if is_occupied(scene, mv.to) { 30 } else { 8 });
        match scene.medium {
            Medium::Picture => arrow(canvas, view, mv, gaps, Ink::Frame),
            Medium::Animation => footsteps(canvas, view, mv, gaps),
        }
    }
    let mover = pieces::side_ink(scene.position.turn());
    // Longest first, so that no shaft covers the head of a shorter move on its line.
    let mut proposals = scene.proposals.clone();
    proposals.sort_by_key(|mv| std::cmp::Reverse(mv.count()));
    for mv in proposals {
        arrow(canvas, view, mv, (20, 10), mover);
    }
    let has_arrow = |square: Square| scene.proposals.iter().any(|mv| mv.to == square);
    for &square in scene.dots.iter().filter(|&&square| !has_arrow(square)) {
        dot(canvas, scene.board.cell(square), view.centre(square), mover);
    }
    for colour in Colour::ALL {
        for square in scene.position.samurai(colour) {
            pieces::samurai(canvas, colour, SAMURAI, view.centre(square));
            badge(canvas, scene, view, square);
        }
    }
    for &mv in &scene.dead_ends {
        cross(canvas, scene, view, mv);
    }
}

pub(super) fn draw_empty(canvas: &mut Canvas, board: &Board) {
    squares(canvas, board, View(Colour::Red), |_| false);
    coordinates(canvas, View(Colour::Red), Ink::Frame);
}

/// The board as seen from one side.
#[derive(Clone, Copy)]
struct View(Colour);

impl View {
    fn centre(self, square: Square) -> Point {
        let file = i32::from(square.file());
        let rank = i32::from(square.rank());
        let (column, row) = match self.0 {
            Colour::Red => (file, 10 - rank),
            Colour::Black => (10 - file, rank),
        };
        let middle = |line: i32| MARGIN + line * SQUARE + SQUARE / 2;
        (middle(column), middle(row))
    }
}

fn is_occupied(scene: &Scene, square: Square) -> bool {
    scene.position.occupant(square).is_some()
}

fn squares(canvas: &mut Canvas, board: &Board, view: View, is_covered: impl Fn(Square) -> bool) {
    canvas.fill((MARGIN - 1, MARGIN - 1), (SIZE + 2, SIZE + 2), Ink::Grid);
    for square in Square::all() {
        let cell = board.cell(square);
        let (x, y) = view.centre(square);
        let inner = SQUARE - 2;
        let corner = (x - inner / 2, y - inner / 2);
        canvas.fill(corner, (inner, inner), pieces::ground(cell));
        if !is_covered(square) {
            pieces::pictogram(canvas, cell, PICTOGRAM, (x, y));
        }
    }
}

fn frame(canvas: &mut Canvas, (x, y): Point) {
    const THICKNESS: i32 = 5;
    let left = x - SQUARE / 2;
    let top = y - SQUARE / 2;
    for far in [0, SQUARE - THICKNESS] {
        canvas.fill((left, top + far), (SQUARE, THICKNESS), Ink::Red);
        canvas.fill((left + far, top), (THICKNESS, SQUARE), Ink::Red);
    }
}

/// Where a dead end meets a samurai or runs off the board.
fn cross(canvas: &mut Canvas, scene: &Scene, view: View, mv: Move) {
    let from = view.centre(mv.from);
    let to = view.centre(mv.to);
    let beyond = if is_occupied(scene, mv.to) { -22 } else { 16 };
    let along = |from: i32, to: i32| to + (to - from).signum() * beyond;
    pieces::sign(
        canvas,
        Sign::DeadEnd,
        30,
        (along(from.0, to.0), along(from.1, to.1)),
    );
}

fn coordinates(canvas: &mut Canvas, view: View, ink: Ink) {
    for square in Square::all().filter(|square| square.file() == square.rank()) {
        let name = square.to_string();
        let (x, y) = view.centre(square);
        let (file, rank) = name.split_at(1);
        for edge in [MARGIN / 2, WIDTH - MARGIN / 2 - 1] {
            for (label, (x, y)) in [(file, (x, edge - 1)), (rank, (edge, y))] {
                let left = x - text_width(label, COORDINATE) / 2;
                canvas.write(label, COORDINATE, (left, y), ink);
            }
        }
    }
}

fn arrow(canvas: &mut Canvas, view: View, mv: Move, (tail_gap, tip_gap): (i32, i32), ink: Ink) {
    let from = view.centre(mv.from);
    let to = view.centre(mv.to);
    for (outline, ink) in [(2, Ink::White), (0, ink)] {
        let arrow = Arrow {
            dx: to.0 - from.0,
            dy: to.1 - from.1,
            tail_gap,
            tip_gap,
            outline,
        };
        canvas.paint(Shape::Arrow(arrow), from, ink);
    }
}

/// A dot on each square that was left, and an arrow for the last step alone.
fn footsteps(canvas: &mut Canvas, view: View, mv: Move, gaps: (i32, i32)) {
    let mut last = mv.from;
    for square in mv
        .path()
        .into_iter()
        .flatten()
        .filter(|&square| square != mv.to)
    {
        canvas.stamp(Art::Disc, 14, view.centre(last), Ink::Frame);
        last = square;
    }
    arrow(canvas, view, Move { from: last, ..mv }, gaps, Ink::Frame);
}

/// A dot sits beside a pictogram and not on it, because where a move lands decides the reply.
fn dot(canvas: &mut Canvas, cell: Cell, (x, y): Point, ink: Ink) {
    let centre = match cell {
        Cell::Blank => (x, y),
        _ => (x - 19, y - 19),
    };
    canvas.stamp(Art::Disc, 22, centre, Ink::White);
    canvas.stamp(Art::Disc, 18, centre, ink);
}

/// The symbol under a samurai is the demand now, or a first square once the samurai has left.
fn badge(canvas: &mut Canvas, scene: &Scene, view: View, square: Square) {
    let cell = scene.board.cell(square);
    let (x, y) = view.centre(square);
    let demanded = scene.position.demand().symbol();
    if let Some(symbol) = demanded.filter(|_| scene.stranded.contains(&square)) {
        pieces::sign(
            canvas,
            Sign::Missing(Cell::Symbol(symbol)),
            36,
            (x + 15, y + 15),
        );
    } else if cell.symbol().is_some() {
        let arrives_from_right = |mv: &Move| mv.to == square && view.centre(mv.from).0 > x;
        let hides_arrow = scene.trail.iter().any(arrives_from_right);
        let corner = (if hides_arrow { x - 19 } else { x + 19 }, y + 19);
        canvas.stamp(Art::Disc, 28, corner, Ink::White);
        pieces::pictogram(canvas, cell, 22, corner);
    }
}
