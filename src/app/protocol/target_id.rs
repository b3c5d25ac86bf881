//! Where a move is made, as a control names it.

use std::fmt;
use std::str::FromStr;

use super::fields::{UnknownControl, field};
use super::line::Line;
use crate::model::GameRevision;

/// Names the game, puzzle, lesson or analysis board in which a move is made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MoveTargetId {
    Game(GameRevision),
    /// The presser's own puzzle, at this revision.
    Puzzle(u32),
    /// This step of the lesson.
    Lesson(usize),
    /// The end of this line, on an analysis board.
    Line(Line),
}

impl fmt::Display for MoveTargetId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Game(revision) => revision.fmt(f),
            Self::Puzzle(revision) => write!(f, "p{revision}"),
            Self::Lesson(step) => write!(f, "l{step}"),
            Self::Line(line) => write!(f, "x{line}"),
        }
    }
}

impl FromStr for MoveTargetId {
    type Err = UnknownControl;

    fn from_str(text: &str) -> Result<Self, UnknownControl> {
        match text.split_at_checked(1) {
            Some(("p", revision)) => revision
                .parse()
                .map(Self::Puzzle)
                .map_err(|_| UnknownControl),
            Some(("l", step)) => step.parse().map(Self::Lesson).map_err(|_| UnknownControl),
            Some(("x", line)) => line.parse().map(Self::Line),
            _ => text.parse().map(Self::Game),
        }
    }
}

impl fmt::Display for GameRevision {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.game, self.revision)
    }
}

impl FromStr for GameRevision {
    type Err = UnknownControl;

    fn from_str(text: &str) -> Result<Self, UnknownControl> {
        let mut fields = text.split('.');
        let game = field(&mut fields)?;
        let revision = field(&mut fields)?;
        Ok(Self { game, revision })
    }
}
