//! What is kept of a player's puzzles, chapters and mistakes.

use strum::{Display, EnumString, VariantArray};

use super::GameId;
use crate::engine::puzzles::{Goal, PuzzleId, catalogue};
use crate::engine::strategy::Idea;

/// How a go at a puzzle began.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum FirstTry {
    /// It was solved to the end with no wrong move.
    Right,
    /// A move was wrong, or the puzzle was given up.
    Wrong,
    Helped,
}

/// A puzzle that a player has been shown.
#[derive(Clone, Copy, Debug)]
pub struct PuzzleResult {
    pub first_try: Option<FirstTry>,
    pub day: u32,
}

impl PuzzleResult {
    pub const DAYS_UNTIL_AGAIN: u32 = 3;

    /// Whether it was missed, long enough ago to come back.
    pub fn is_due_on(self, day: u32) -> bool {
        self.first_try.is_some_and(|it| it != FirstTry::Right)
            && self.day + Self::DAYS_UNTIL_AGAIN <= day
    }
}

/// A position from one of a player's games, in which they went wrong.
#[derive(Clone, Copy, Debug)]
pub struct Mistake {
    pub id: PuzzleId,
    pub game: GameId,
    /// How many moves came before it.
    pub played: usize,
    pub goal: Goal,
}

impl Mistake {
    pub const MOST_KEPT: usize = 50;
    /// So many of a player's latest games are searched.
    pub const LATEST_GAMES: u32 = 20;
}

/// How far a player is in the course.
#[derive(Clone, Debug, Default)]
pub struct CourseProgress(pub Vec<ChapterProgress>);

#[derive(Clone, Copy, Debug)]
pub struct ChapterProgress {
    pub idea: Idea,
    pub solved: usize,
    /// When the last position was solved.
    pub day: u32,
}

impl CourseProgress {
    pub fn solved(&self, idea: Idea) -> usize {
        let chapter = self.0.iter().find(|chapter| chapter.idea == idea);
        chapter.map_or(0, |chapter| chapter.solved)
    }

    pub fn has_finished(&self, idea: Idea) -> bool {
        self.solved(idea) >= catalogue::chapter(idea).len()
    }

    pub fn finished_chapters(&self) -> usize {
        self.0
            .iter()
            .filter(|it| self.has_finished(it.idea))
            .count()
    }

    pub fn has_finished_a_chapter_on(&self, day: u32) -> bool {
        self.0
            .iter()
            .any(|it| it.day == day && self.has_finished(it.idea))
    }

    /// There is none at the end of the course.
    pub fn next_chapter(&self) -> Option<Idea> {
        Idea::VARIANTS
            .iter()
            .copied()
            .find(|&idea| !self.has_finished(idea))
    }
}
