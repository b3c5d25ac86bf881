//! The puzzles that the bot sets, and the form of `assets/puzzles.txt`, which lists them.

use std::collections::HashMap;
use std::fmt;
use std::sync::LazyLock;

use super::id::PuzzleId;
use super::puzzle::{Goal, Puzzle};
use crate::engine::boards::Deck;
use crate::engine::strategy::Idea;

/// A line of the file. Its moves are played out only when the puzzle is set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry<Text = &'static str> {
    pub id: PuzzleId,
    pub difficulty: u32,
    /// How many legal moves there are at the start.
    pub choices: usize,
    pub ideas: Vec<Idea>,
    pub(super) board: u32,
    /// The puzzle's written form.
    pub(super) text: Text,
}

/// They are in the order of their ids, so that the order of the file does not matter.
pub fn shipped() -> &'static [Entry] {
    static SHIPPED: LazyLock<Vec<Entry>> = LazyLock::new(|| {
        let lines = include_str!("../../../assets/puzzles.txt").lines();
        let entries: Option<Vec<Entry>> = lines.map(Entry::read).collect();
        let mut entries = entries.expect("the embedded puzzles are valid");
        entries.sort_by_key(|entry| entry.id);
        entries
    });
    &SHIPPED
}

/// The positions of a chapter of the course. Each line of their file is its chapter, and then a line
/// that `samurai puzzles --seed 2` has made.
pub fn chapter(idea: Idea) -> &'static [Entry] {
    static CHAPTERS: LazyLock<HashMap<Idea, Vec<Entry>>> = LazyLock::new(|| {
        let read = |line: &'static str| {
            let (idea, entry) = line.split_once(' ')?;
            Some((idea.parse().ok()?, Entry::read(entry)?))
        };
        let mut chapters = HashMap::<_, Vec<_>>::new();
        for line in include_str!("../../../assets/course.txt").lines() {
            let (idea, entry) = read(line).expect("the embedded course is valid");
            chapters.entry(idea).or_default().push(entry);
        }
        chapters
    });
    CHAPTERS.get(&idea).map_or(&[], Vec::as_slice)
}

pub fn find(id: PuzzleId) -> Option<&'static Entry> {
    let index = shipped().binary_search_by_key(&id, |entry| entry.id);
    shipped().get(index.ok()?)
}

impl Entry {
    pub fn read(line: &'static str) -> Option<Self> {
        let mut fields = line.splitn(6, ' ');
        Some(Self {
            id: fields.next()?.parse().ok()?,
            difficulty: fields.next()?.parse().ok()?,
            choices: fields.next()?.parse().ok()?,
            ideas: fields
                .next()?
                .split(',')
                .map(|it| it.parse().ok())
                .collect::<Option<_>>()?,
            board: fields.next()?.parse().ok()?,
            text: fields.next()?,
        })
    }

    pub fn goal(&self) -> Option<Goal> {
        self.text.split(' ').next()?.parse().ok()
    }

    pub fn puzzle(&self) -> Option<Puzzle> {
        Puzzle::read(Deck::shipped().board(self.board)?, self.text).ok()
    }
}

impl<Text: fmt::Display> fmt::Display for Entry<Text> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            id,
            difficulty,
            choices,
            ideas,
            board,
            text,
        } = self;
        let ideas = Vec::from_iter(ideas.iter().map(Idea::to_string)).join(",");
        write!(f, "{id} {difficulty} {choices} {ideas} {board} {text}")
    }
}
