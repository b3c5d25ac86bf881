//! A board on one line: `standard`, or its 11 ranks with `/` between them.

use crate::rules::{Board, BoardError};

const STANDARD: &str = "standard";

pub fn write(board: &Board) -> String {
    if *board == Board::standard() {
        return STANDARD.to_owned();
    }
    board
        .to_string()
        .trim_end()
        .replace(' ', "")
        .replace('\n', "/")
}

pub fn read(text: &str) -> Result<Board, BoardError> {
    let layout = text.replace(char::is_whitespace, "").replace('/', "\n");
    if layout.eq_ignore_ascii_case(STANDARD) {
        Ok(Board::standard())
    } else {
        layout.parse()
    }
}
