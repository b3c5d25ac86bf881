//! Draws the grid, its coordinates, and what stands on it.
//!
//! Every line is drawn before the symbols, and each symbol clears the ground around itself. So no
//! mark hides one.

use super::canvas::{Canvas, Point, text_width};
use super::palette::Ink;
use super::scene::{Medium, SQUARE, Scene, WIDTH};
use super::shape::Art;
use super::view::{CROP, LEFT, SIZE, View};
use super::{marks, pieces};
use crate::rules::{Board, Cell, Colour, Move, Square};

const PICTOGRAM: i32 = 40;
const CLEARING: i32 = 40;
const SAMURAI: i32 = 58;
/// A samurai makes room for the symbol that it stands on.
const SAMURAI_BESIDE_A_BADGE: i32 = 50;
const BADGE: i32 = 38;
const COORDINATE: i32 = 23;
const ANALYSIS_FRAME: i32 = 33;

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, view: View) {
    if scene.medium == Medium::Analysis {
        let corner = (LEFT - ANALYSIS_FRAME, view.top - ANALYSIS_FRAME);
        canvas.fill(
            corner,
            (SIZE + 2 * ANALYSIS_FRAME, SIZE + 2 * ANALYSIS_FRAME),
            Ink::Bird,
        );
        coordinates(canvas, view, Ink::White);
    } else {
        coordinates(canvas, view, Ink::Muted);
    }
    grounds(canvas, &scene.board, view);
    spent_anzen(canvas, scene, view);
    let crossed = marks::lines(canvas, scene, view);
    for square in Square::all().filter(|&square| scene.position.occupant(square).is_none()) {
        let cell = scene.board.cell(square);
        let centre = view.centre(square);
        if !marks::destination(canvas, scene, square, centre) && crossed.contains(&square) {
            clear_ground(canvas, cell, centre);
        }
        if cell == Cell::Anzen && scene.position.has_used_anzen(scene.position.turn()) {
            canvas.stamp(Art::Anzen, PICTOGRAM, centre, Ink::Castle);
        } else {
            pieces::pictogram(canvas, cell, PICTOGRAM, centre);
        }
    }
    for colour in Colour::ALL {
        for square in scene.position.samurai(colour) {
            samurai(canvas, scene, view, colour, square);
        }
    }
    marks::ends(canvas, scene, view);
    marks::votes(canvas, scene, view);
}

pub(super) fn draw_empty(canvas: &mut Canvas, board: &Board, view: View) {
    grounds(canvas, board, view);
    for square in Square::all() {
        pieces::pictogram(canvas, board.cell(square), PICTOGRAM, view.centre(square));
    }
    coordinates(canvas, view, Ink::Frame);
}

fn grounds(canvas: &mut Canvas, board: &Board, view: View) {
    canvas.fill((LEFT - 1, view.top - 1), (SIZE + 2, SIZE + 2), Ink::Grid);
    for square in Square::all() {
        let (x, y) = view.centre(square);
        let inner = SQUARE - 2;
        let corner = (x - inner / 2, y - inner / 2);
        canvas.fill(corner, (inner, inner), pieces::ground(board.cell(square)));
    }
}

/// ANZEN loses its gold on the side of each player who has landed on it.
fn spent_anzen(canvas: &mut Canvas, scene: &Scene, view: View) {
    let (x, y) = view.centre(Square::ANZEN);
    let half = SQUARE / 2 - 1;
    for colour in Colour::ALL {
        if scene.position.has_used_anzen(colour) {
            let top = if colour == view.bottom { y } else { y - half };
            canvas.fill((x - half, top), (2 * half, half), Ink::Paper);
        }
    }
}

/// A blank has nothing to hide, and the dark gate of ANZEN stands out from any line.
fn clear_ground(canvas: &mut Canvas, cell: Cell, centre: Point) {
    if !matches!(cell, Cell::Blank | Cell::Anzen | Cell::Shiro) {
        canvas.stamp(Art::Disc, CLEARING, centre, pieces::ground(cell));
    }
}

fn coordinates(canvas: &mut Canvas, view: View, ink: Ink) {
    const FROM_THE_GRID: i32 = 16;
    let beside = (CROP + LEFT) / 2;
    for square in Square::all().filter(|square| square.file() == square.rank()) {
        let name = square.to_string();
        let (x, y) = view.centre(square);
        let (file, rank) = name.split_at(1);
        for (label, (x, y)) in [
            (file, (x, view.top - FROM_THE_GRID - 2)),
            (file, (x, view.top + SIZE + FROM_THE_GRID - 1)),
            (rank, (beside, y)),
            (rank, (WIDTH - beside, y)),
        ] {
            let left = x - text_width(label, COORDINATE) / 2;
            canvas.write(label, COORDINATE, (left, y), ink);
        }
    }
}

/// The symbol under a samurai is the demand now, or a first square once the samurai has left. It is
/// the only badge that a samurai ever has.
fn samurai(canvas: &mut Canvas, scene: &Scene, view: View, colour: Colour, square: Square) {
    let cell = scene.board.cell(square);
    let (x, y) = view.centre(square);
    let draw = if scene.stranded.contains(&square) {
        pieces::stranded_samurai
    } else {
        pieces::samurai
    };
    if cell.symbol().is_none() {
        return draw(canvas, colour, SAMURAI, (x, y));
    }
    let (across, down) = free_corner(scene, view, square);
    draw(
        canvas,
        colour,
        SAMURAI_BESIDE_A_BADGE,
        (x - 7 * across, y - 7 * down),
    );
    let badge = (x + 15 * across, y + 15 * down);
    canvas.stamp(Art::Disc, BADGE, badge, Ink::White);
    pieces::pictogram(canvas, cell, BADGE - 6, badge);
}

/// The corner of a samurai's square that the fewest lines pass through.
fn free_corner(scene: &Scene, view: View, square: Square) -> Point {
    let side_used = |mv: &Move| match view.heading(*mv) {
        heading if mv.from == square => Some(heading),
        (across, down) => (mv.to == square).then_some((-across, -down)),
    };
    let count = |moves: &[Move], corner| {
        moves
            .iter()
            .filter(|mv| side_used(mv) == Some(corner))
            .count()
    };
    let trail = scene.trail_moves();
    let crowding = |&corner: &Point| {
        let arrows = [&trail, &scene.proposals, &scene.dead_ends].map(|moves| count(moves, corner));
        (arrows.iter().sum::<usize>(), count(&scene.rays, corner) > 0)
    };
    let corners = [(1, 1), (-1, 1), (1, -1), (-1, -1)];
    corners
        .into_iter()
        .min_by_key(crowding)
        .unwrap_or(corners[0])
}
