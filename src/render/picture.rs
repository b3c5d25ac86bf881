//! Puts a board, its plates and its caption together.

use super::canvas::Canvas;
use super::palette::Ink;
use super::scene::{HEIGHT, Scene, Sign, WIDTH};
use super::view::View;
use super::{board, caption, plates};
use crate::rules::{Board, Colour};

const GRID_TOP: i32 = 90;

/// At 300 dots an inch, a board to print fills the width of A4 or Letter.
const PRINT_ZOOM: i32 = 3;
const PRINT_HEIGHT: i32 = 860;
const PRINT_GRID_TOP: i32 = 59;

impl Scene {
    /// Draws the scene and encodes it.
    pub fn to_png(&self) -> Vec<u8> {
        self.draw().to_png()
    }

    pub(super) fn draw(&self) -> Canvas {
        let mut canvas = Canvas::new(WIDTH, HEIGHT, Ink::Frame);
        let view = View {
            bottom: self.bottom,
            top: GRID_TOP,
        };
        plates::draw(&mut canvas, self, view);
        board::draw(&mut canvas, self, view);
        caption::draw(&mut canvas, &self.caption, self.medium);
        canvas
    }
}

/// A PNG of the board with nobody on it, large and on white.
pub(crate) fn board_to_print(board: &Board, key: &[(Sign, String)]) -> Vec<u8> {
    let mut canvas = Canvas::zoomed(WIDTH, PRINT_HEIGHT, Ink::White, PRINT_ZOOM);
    let view = View {
        bottom: Colour::Red,
        top: PRINT_GRID_TOP,
    };
    board::draw_empty(&mut canvas, board, view);
    caption::key(&mut canvas, key, PRINT_HEIGHT - 36, Ink::Frame);
    canvas.to_png()
}
