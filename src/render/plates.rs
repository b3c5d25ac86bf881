//! Draws each side's plate, at its own edge of the board: its name, and the rights that it still has.

use super::canvas::{Canvas, Point, shortened, text_width};
use super::palette::Ink;
use super::pieces;
use super::scene::{Scene, WIDTH};
use super::shape::Art;
use super::view::{CROP, SIZE, View};
use crate::rules::Colour;

/// From the grid to the middle of a plate.
const FROM_THE_GRID: i32 = 56;
const SAMURAI: i32 = 40;
const PORTRAIT: i32 = 48;
pub(super) const NAME: i32 = 27;
const NAME_LEFT: i32 = CROP + SAMURAI + 14;
const ANZEN_LEFT: i32 = 340;
const PROTECTION_LEFT: i32 = 478;
const RIGHT_ICON: i32 = 30;
const RIGHT_TEXT: i32 = 23;

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, view: View) {
    let top = view.top - FROM_THE_GRID;
    plate(canvas, scene, !view.bottom, top);
    plate(
        canvas,
        scene,
        view.bottom,
        view.top + SIZE + FROM_THE_GRID - 2,
    );
    let number = &scene.plates.move_number;
    let left = WIDTH - CROP - 3 - text_width(number, RIGHT_TEXT);
    canvas.write(number, RIGHT_TEXT, (left, top), Ink::Muted);
}

fn plate(canvas: &mut Canvas, scene: &Scene, colour: Colour, y: i32) {
    let Scene {
        plates, position, ..
    } = scene;
    let (crest, size) = match plates.levels[colour] {
        Some(level) => (Art::Portrait(level), PORTRAIT),
        None => (Art::Kabuto, SAMURAI),
    };
    pieces::with_crest(canvas, colour, crest, size, (CROP + 4 + SAMURAI / 2, y));
    let name = shortened(&plates.names[colour], NAME, ANZEN_LEFT - NAME_LEFT - 14);
    canvas.write(&name, NAME, (NAME_LEFT, y), Ink::White);
    let has_anzen = !position.has_used_anzen(colour);
    right(
        canvas,
        Art::Anzen,
        &plates.anzen,
        has_anzen,
        (ANZEN_LEFT, y),
    );
    right(
        canvas,
        Art::Shield,
        &plates.protected,
        position.is_protected(colour),
        (PROTECTION_LEFT, y),
    );
}

/// A right that is gone is dim and struck out.
fn right(canvas: &mut Canvas, art: Art, name: &str, is_held: bool, (left, y): Point) {
    let ink = if is_held { Ink::Gold } else { Ink::Dim };
    canvas.stamp(art, RIGHT_ICON, (left + RIGHT_ICON / 2, y), ink);
    let text_left = left + RIGHT_ICON + 6;
    canvas.write(name, RIGHT_TEXT, (text_left, y), ink);
    if !is_held {
        let width = text_left - left + text_width(name, RIGHT_TEXT);
        canvas.fill((left - 2, y), (width + 4, 3), Ink::Muted);
    }
}

#[cfg(test)]
impl super::scene::Plates {
    /// Words that do not fit.
    pub(crate) fn overflowing(&self) -> Option<&str> {
        use super::canvas::overflowing;
        let words_left = PROTECTION_LEFT + RIGHT_ICON + 6;
        let room = WIDTH - CROP - words_left - text_width(&self.protected, RIGHT_TEXT);
        overflowing(&self.protected, RIGHT_TEXT, WIDTH).or(overflowing(
            &self.move_number,
            RIGHT_TEXT,
            room - 10,
        ))
    }
}
