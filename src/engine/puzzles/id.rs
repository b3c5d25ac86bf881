//! A name for a puzzle that depends only on its position. It is a stored format.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use crate::rules::{Colour, Game};

/// It is written as eight hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PuzzleId(u32);

impl PuzzleId {
    pub fn of(game: &Game) -> Self {
        let mut checksum = flate2::Crc::new();
        checksum.update(game.board().to_string().as_bytes());
        let position = game.position();
        for colour in Colour::ALL {
            let squares = position.samurai(colour).map(|square| square.index() as u8);
            checksum.update(&Vec::from_iter(squares));
            let rights = [
                position.has_used_anzen(colour),
                position.is_protected(colour),
            ];
            checksum.update(&rights.map(u8::from));
        }
        let (least, most) = position.demand().counts().into_inner();
        let symbol = position.demand().symbol().map_or(u8::MAX, |it| it as u8);
        checksum.update(&[position.turn() as u8, least, most, symbol]);
        Self(checksum.sum())
    }
}

impl fmt::Display for PuzzleId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:08x}", self.0)
    }
}

impl FromStr for PuzzleId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        u32::from_str_radix(text, 16).map(Self)
    }
}
