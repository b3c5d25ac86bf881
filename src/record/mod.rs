//! A game as plain text, in the manner of chess's PGN. `docs/records.md` has the format.

pub mod board_tag;
mod error;
mod games;
mod moves;
mod reading;
mod scanner;
mod tag;
#[cfg(test)]
mod tests;
mod word;

use std::fmt;

use crate::rules::{Cell, Colour, Game};
pub use error::{BadMove, Flaw, RecordError};

const BOARD_TAG: &str = "Board";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameRecord {
    /// All but the board and the result.
    pub tags: Vec<(String, String)>,
    pub game: Game,
    pub score: Score,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    Win(Colour),
    Draw,
    /// Still running, or called off.
    Open,
}

impl Score {
    const ALL: [Self; 4] = [
        Self::Win(Colour::Red),
        Self::Win(Colour::Black),
        Self::Draw,
        Self::Open,
    ];

    fn written(self) -> &'static str {
        match self {
            Self::Win(Colour::Red) => "1-0",
            Self::Win(Colour::Black) => "0-1",
            Self::Draw => "1/2-1/2",
            Self::Open => "*",
        }
    }
}

impl GameRecord {
    pub fn tag(&self, name: &str) -> Option<&str> {
        let found = self
            .tags
            .iter()
            .find(|(it, _)| it.eq_ignore_ascii_case(name));
        found.map(|(_, value)| value.as_str())
    }
}

impl fmt::Display for GameRecord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let board = self.game.board();
        let score = self.score.written();
        for (name, value) in &self.tags {
            write_tag(f, name, value)?;
        }
        write_tag(f, BOARD_TAG, &board_tag::write(board))?;
        write_tag(f, "Result", score)?;
        writeln!(f)?;
        for (number, mv) in (1..).zip(self.game.moves()) {
            writeln!(
                f,
                "{number}. {mv} {} {}",
                mv.count(),
                landing(board.cell(mv.to))
            )?;
        }
        writeln!(f, "{score}")
    }
}

fn write_tag(f: &mut fmt::Formatter<'_>, name: &str, value: &str) -> fmt::Result {
    let value = value.replace('\\', r"\\").replace('"', r#"\""#);
    writeln!(f, "[{name} \"{}\"]", value.replace(char::is_control, " "))
}

/// A record is the same in every language, and whatever becomes of the bot's wording.
fn landing(cell: Cell) -> &'static str {
    use crate::rules::Symbol::{Bird, Dragon, Sun, Sword};
    match cell {
        Cell::Symbol(Dragon) => "dragon",
        Cell::Symbol(Bird) => "bird",
        Cell::Symbol(Sun) => "sun",
        Cell::Symbol(Sword) => "sword",
        Cell::Blank | Cell::Shiro => "blank",
        Cell::Anzen => "anzen",
    }
}
