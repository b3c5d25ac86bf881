//! How a player came by a puzzle. The written form is a stored format.

use std::fmt;
use std::str::FromStr;

use super::{GameId, Grade};
use crate::engine::strategy::Idea;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleSource {
    /// It is the puzzle of this day. Days are counted from 1970.
    Daily(u32),
    /// It was the puzzle of this day, and comes from an old post. It counts for no streak.
    Past(u32),
    /// It was chosen for the player's level.
    Fitted,
    /// The player asked for its grade.
    Graded(Grade),
    /// The player missed it some days ago.
    Again,
    /// It has this place in a chapter of the course, counted from 0.
    Course(Idea, usize),
    /// It is one of the player's mistakes in this game.
    Mistake(GameId),
    /// It is where this game turned.
    Review(GameId),
}

impl PuzzleSource {
    /// The day whose puzzle it is, however late it is solved.
    pub fn day_of_issue(self) -> Option<u32> {
        match self {
            Self::Daily(day) | Self::Past(day) => Some(day),
            _ => None,
        }
    }

    /// The day for which it counts in the player's streak.
    pub fn day(self) -> Option<u32> {
        match self {
            Self::Daily(day) => Some(day),
            _ => None,
        }
    }

    pub fn game(self) -> Option<GameId> {
        match self {
            Self::Mistake(game) | Self::Review(game) => Some(game),
            _ => None,
        }
    }
}

impl fmt::Display for PuzzleSource {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Daily(day) => write!(f, "daily {day}"),
            Self::Past(day) => write!(f, "past {day}"),
            Self::Fitted => f.write_str("fitted"),
            Self::Graded(grade) => write!(f, "graded {grade}"),
            Self::Again => f.write_str("again"),
            Self::Course(idea, place) => write!(f, "course {idea} {place}"),
            Self::Mistake(game) => write!(f, "mistake {game}"),
            Self::Review(game) => write!(f, "review {game}"),
        }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct NotASource;

impl FromStr for PuzzleSource {
    type Err = NotASource;

    fn from_str(text: &str) -> Result<Self, NotASource> {
        Ok(match Vec::from_iter(text.split(' '))[..] {
            ["daily", day] => Self::Daily(read(day)?),
            ["past", day] => Self::Past(read(day)?),
            ["fitted"] => Self::Fitted,
            ["graded", grade] => Self::Graded(read(grade)?),
            ["again"] => Self::Again,
            ["course", idea, place] => Self::Course(read(idea)?, read(place)?),
            ["mistake", game] => Self::Mistake(read(game)?),
            ["review", game] => Self::Review(read(game)?),
            _ => return Err(NotASource),
        })
    }
}

fn read<T: FromStr>(word: &str) -> Result<T, NotASource> {
    word.parse().map_err(|_| NotASource)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_source_keeps_its_written_form() {
        for (written, source) in [
            ("daily 20818", PuzzleSource::Daily(20_818)),
            ("past 20818", PuzzleSource::Past(20_818)),
            ("fitted", PuzzleSource::Fitted),
            ("graded hard", PuzzleSource::Graded(Grade::Hard)),
            ("again", PuzzleSource::Again),
            (
                "course guard-anzen 2",
                PuzzleSource::Course(Idea::GuardAnzen, 2),
            ),
            ("mistake 12", PuzzleSource::Mistake(GameId(12))),
            ("review 12", PuzzleSource::Review(GameId(12))),
        ] {
            assert_eq!(source.to_string(), written);
            assert_eq!(written.parse(), Ok(source));
        }
    }
}
