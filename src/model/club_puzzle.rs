//! A club's puzzle of the day, and those who solve it.

use super::UserId;

/// How far a club's daily posts have come.
#[derive(Clone, Copy, Debug)]
pub struct PuzzlePosts {
    /// The latest day whose post has been queued, or is not wanted.
    pub day: u32,
    /// How many have been queued since somebody last solved one.
    pub unsolved: u32,
}

impl PuzzlePosts {
    /// After this many the posts stop, until somebody solves a puzzle of the day.
    pub const MOST_UNSOLVED: u32 = 3;
}

/// Somebody who has pressed a post's `Solve`, and so has agreed to be named.
#[derive(Clone, Copy, Debug)]
pub struct Solver {
    pub player: UserId,
    pub effort: Effort,
}

/// What a puzzle has taken so far.
#[derive(Clone, Copy, Debug, Default)]
pub struct Effort {
    pub wrong_tries: u32,
    /// Whether they have seen a hint or the solution.
    pub is_helped: bool,
}

impl Effort {
    pub const WRONG_TRY: Self = Self {
        wrong_tries: 1,
        is_helped: false,
    };
    pub const HELP: Self = Self {
        wrong_tries: 0,
        is_helped: true,
    };
}
