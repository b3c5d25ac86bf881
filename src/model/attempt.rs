//! A player's go at a puzzle or at the lesson, and their run of puzzles of the day.

use super::{ChallengeId, ChannelId, HOUR, PuzzleSource, Skill, WallTime};
use crate::engine::puzzles::{Puzzle, PuzzleId};

#[derive(Clone, Debug)]
pub struct Attempt {
    /// This rises with every change, from one puzzle to the next too.
    pub revision: u32,
    pub id: PuzzleId,
    pub source: PuzzleSource,
    /// What remains to be solved.
    pub puzzle: Puzzle,
    /// It is set by giving up too.
    pub is_solved: bool,
    /// Whether there has been no wrong try and no hint.
    pub is_clean: bool,
    /// How many hints have been given for this move.
    pub hints: u8,
    /// This and the skill are handed on from each puzzle to the next.
    pub streak: Streak,
    pub skill: Skill,
    pub last_activity: LastActivity,
}

#[derive(Clone, Copy, Debug)]
pub struct Lesson {
    /// Steps are counted from 0.
    pub step: usize,
    /// The challenge from which it was opened.
    pub challenge: Option<ChallengeId>,
    pub last_activity: LastActivity,
}

/// Where and when a puzzle or the lesson was last worked on.
#[derive(Clone, Copy, Debug)]
pub struct LastActivity {
    pub channel: ChannelId,
    pub at: WallTime,
}

impl LastActivity {
    /// Whether a move that is typed here and now could be meant for it.
    pub fn is_active(self, now: Self) -> bool {
        self.channel == now.channel && now.at.since(self.at) < HOUR
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Streak {
    pub length: u32,
    pub last_day: u32,
    /// The last day whose puzzle was given up, and so cannot count.
    pub forfeited_day: u32,
}

impl Streak {
    /// A streak stands until a whole day has been missed.
    pub fn length_on(self, day: u32) -> u32 {
        if day <= self.last_day + 1 && self.forfeited_day <= self.last_day {
            self.length
        } else {
            0
        }
    }

    /// Whether solving the puzzle of `day` would count.
    pub fn is_open_on(self, day: u32) -> bool {
        day > self.last_day.max(self.forfeited_day)
    }

    pub fn extend(&mut self, day: u32) {
        if self.is_open_on(day) {
            self.length = self.length_on(day) + 1;
            self.last_day = day;
        }
    }

    pub fn forfeit(&mut self, day: u32) {
        if self.is_open_on(day) {
            self.forfeited_day = day;
        }
    }
}
