//! Puts a board and its caption together.

use super::canvas::Canvas;
use super::palette::Ink;
use super::scene::{HEIGHT, Scene, Sign, WIDTH};
use super::{board, caption};
use crate::rules::Board;

/// At 300 dots an inch, a board to print fills the width of A4 or Letter.
const PRINT_ZOOM: i32 = 3;
const PRINT_HEIGHT: i32 = 860;

impl Scene {
    /// Draws the scene and encodes it.
    pub fn to_png(&self) -> Vec<u8> {
        self.draw().to_png()
    }

    pub(super) fn draw(&self) -> Canvas {
        let mut canvas = Canvas::new(WIDTH, HEIGHT, Ink::Frame);
        board::draw(&mut canvas, self);
        caption::draw(&mut canvas, &self.caption, self.medium);
        canvas
    }
}

/// A PNG of the board with nobody on it, large and on white.
pub(crate) fn board_to_print(board: &Board, key: &[(Sign, String)]) -> Vec<u8> {
    let mut canvas = Canvas::zoomed(WIDTH, PRINT_HEIGHT, Ink::White, PRINT_ZOOM);
    board::draw_empty(&mut canvas, board);
    caption::key(&mut canvas, key, PRINT_HEIGHT - 36, Ink::Frame);
    canvas.to_png()
}
