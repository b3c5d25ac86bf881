//! A player's go at a puzzle, and their run of puzzles of the day.

use super::{ChannelId, Timestamp};
use crate::engine::puzzles::Puzzle;

#[derive(Clone, Debug)]
pub struct Attempt {
    /// Rises with every change, from one puzzle to the next too.
    pub revision: u32,
    pub number: u32,
    /// If it is a puzzle of the day: which, in days since 1970.
    pub day: Option<u32>,
    /// What remains to be solved.
    pub puzzle: Puzzle,
    pub is_solved: bool,
    pub streak: Streak,
    pub channel: ChannelId,
    pub touched_at: Timestamp,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Streak {
    pub length: u32,
    pub last_day: u32,
}

impl Streak {
    /// It stands until a whole day has been missed.
    pub fn length_on(self, day: u32) -> u32 {
        if day <= self.last_day + 1 {
            self.length
        } else {
            0
        }
    }

    pub fn extend(&mut self, day: u32) {
        if day > self.last_day {
            *self = Self {
                length: self.length_on(day) + 1,
                last_day: day,
            };
        }
    }
}
