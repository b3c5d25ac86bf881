//! Which board a server or a challenge has chosen. The written forms are a stored format.

use std::fmt;
use std::str::FromStr;

use crate::rules::{Board, Cell, Square};

/// Each stands for two squares, so that a board fits in a control.
const DIGITS: &[u8; 49] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvw";
const KINDS: usize = Cell::ALL.len();
const FILES: usize = 11;
const LENGTH: usize = (FILES * FILES).div_ceil(2);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum BoardChoice {
    /// A host can put another board in its place.
    #[default]
    Standard,
    /// One is still to be drawn by lot.
    Fresh,
    Numbered(u32),
    /// A moderator has uploaded it.
    Own(PackedBoard),
}

/// A board's layout in 61 letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PackedBoard([u8; LENGTH]);

#[derive(Debug, PartialEq, Eq)]
pub struct NotABoard;

impl PackedBoard {
    pub fn of(board: &Board) -> Self {
        let kind = |square| Cell::ALL.iter().position(|&it| it == board.cell(square));
        let kinds = Vec::from_iter(Square::all().filter_map(kind));
        Self(std::array::from_fn(|index| {
            let second = kinds.get(2 * index + 1).unwrap_or(&0);
            DIGITS[kinds[2 * index] * KINDS + second]
        }))
    }

    /// There is none only for letters that no board was packed into.
    pub fn board(&self) -> Option<Board> {
        let mut letters = Vec::new();
        for digit in self.0 {
            let pair = DIGITS.iter().position(|&known| known == digit)?;
            letters.extend([pair / KINDS, pair % KINDS].map(|kind| Cell::ALL[kind].letter()));
        }
        let ranks = letters.chunks_exact(FILES).rev().map(String::from_iter);
        Vec::from_iter(ranks).join("\n").parse().ok()
    }
}

impl fmt::Display for PackedBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from_utf8_lossy(&self.0))
    }
}

impl FromStr for PackedBoard {
    type Err = NotABoard;

    fn from_str(text: &str) -> Result<Self, NotABoard> {
        let packed = Self(text.as_bytes().try_into().map_err(|_| NotABoard)?);
        packed.board().map(|_| packed).ok_or(NotABoard)
    }
}

impl fmt::Display for BoardChoice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Standard => f.write_str("standard"),
            Self::Fresh => f.write_str("fresh"),
            Self::Numbered(number) => number.fmt(f),
            Self::Own(packed) => packed.fmt(f),
        }
    }
}

impl FromStr for BoardChoice {
    type Err = NotABoard;

    fn from_str(text: &str) -> Result<Self, NotABoard> {
        match (text, text.parse()) {
            ("standard", _) => Ok(Self::Standard),
            ("fresh", _) => Ok(Self::Fresh),
            (_, Ok(number)) => Ok(Self::Numbered(number)),
            (_, Err(_)) => text.parse().map(Self::Own),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_packed_board_keeps_its_written_form_and_its_layout() {
        let written = "mjLXklfCcPcZAgeSLLSgEZYRgdBLgguggIBgfRZZEgSLLQgcEVdOeDeklZHmj";
        assert_eq!(PackedBoard::of(&Board::standard()).to_string(), written);
        let read: PackedBoard = written.parse().unwrap();
        assert_eq!(read.board(), Some(Board::standard()));
        assert_eq!("A".repeat(LENGTH).parse::<PackedBoard>(), Err(NotABoard));
    }
}
