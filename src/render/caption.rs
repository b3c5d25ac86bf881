//! Draws the demand and the key, under the board.

use super::canvas::{Canvas, text_width};
use super::palette::Ink;
use super::pieces;
use super::scene::{Caption, Medium, Sign, WIDTH};
use super::view::CROP;

const ROOM: i32 = WIDTH - 2 * CROP - 10;

const HEADLINE_MIDDLE: i32 = 880;
const HEADLINE_SIZES: [i32; 3] = [32, 28, 24];
const HEADLINE_ICON: i32 = 48;
const HEADLINE_GAP: i32 = 14;
/// Where an announcement of the usual length would start.
const STEADY_LEFT: i32 = 200;

const KEY_MIDDLE: i32 = 930;
const KEY_TEXT: i32 = 21;
const KEY_ICON: i32 = 34;
const KEY_GAP: i32 = 7;
const WIDEST_SPACING: i32 = 48;

pub(super) fn draw(canvas: &mut Canvas, caption: &Caption, medium: Medium) {
    headline(canvas, caption, medium);
    key(canvas, &caption.key, KEY_MIDDLE, Ink::Muted);
}

fn headline(canvas: &mut Canvas, caption: &Caption, medium: Medium) {
    let room = |has_icon: bool| i32::from(has_icon) * (HEADLINE_ICON + HEADLINE_GAP);
    let before = room(caption.side.is_some());
    let after = room(caption.cell.is_some());
    let width = |size: i32| before + text_width(&caption.headline, size) + after;
    let [.., smallest] = HEADLINE_SIZES;
    let size = HEADLINE_SIZES
        .into_iter()
        .find(|&size| width(size) <= ROOM)
        .unwrap_or(smallest);
    let (left, y) = match medium {
        Medium::Picture | Medium::Analysis => ((WIDTH - width(size)) / 2, HEADLINE_MIDDLE),
        Medium::Animation => (STEADY_LEFT, HEADLINE_MIDDLE),
    };
    if let Some(colour) = caption.side {
        pieces::samurai(canvas, colour, HEADLINE_ICON, (left + HEADLINE_ICON / 2, y));
    }
    canvas.write(&caption.headline, size, (left + before, y), Ink::White);
    if let Some(cell) = caption.cell {
        let x = left + width(size) - HEADLINE_ICON / 2;
        pieces::tile(canvas, cell, HEADLINE_ICON, (x, y));
    }
}

pub(super) fn key(canvas: &mut Canvas, key: &[(Sign, String)], y: i32, ink: Ink) {
    let width = |name: &str| KEY_ICON + KEY_GAP + text_width(name, KEY_TEXT);
    let filled: i32 = key.iter().map(|(_, name)| width(name)).sum();
    let gaps = key.len() as i32 - 1;
    let spacing = ((ROOM - filled) / gaps.max(1)).min(WIDEST_SPACING);
    let mut left = (WIDTH - filled - gaps * spacing) / 2;
    for (sign, name) in key {
        pieces::sign(canvas, *sign, KEY_ICON, (left + KEY_ICON / 2, y));
        canvas.write(name, KEY_TEXT, (left + KEY_ICON + KEY_GAP, y), ink);
        left += width(name) + spacing;
    }
}

#[cfg(test)]
impl Caption {
    /// Words that do not fit.
    pub(crate) fn overflowing(&self) -> Option<&str> {
        use super::canvas::overflowing;
        let [.., smallest] = HEADLINE_SIZES;
        let icons = i32::from(self.side.is_some()) + i32::from(self.cell.is_some());
        let in_the_key = self.key.iter().scan(ROOM + KEY_GAP, |room, (_, name)| {
            let for_this = *room - KEY_ICON - 2 * KEY_GAP;
            *room = for_this - text_width(name, KEY_TEXT);
            Some(overflowing(name, KEY_TEXT, for_this))
        });
        overflowing(
            &self.headline,
            smallest,
            ROOM - icons * (HEADLINE_ICON + HEADLINE_GAP),
        )
        .or(in_the_key.flatten().next())
    }
}
