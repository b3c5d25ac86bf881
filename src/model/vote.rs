//! The server's game against the computer, in which each move is chosen by vote.

use super::Span;
use crate::engine::Level;
use crate::rules::Move;

/// How the vote on a game's next move stands. In any other game nobody has voted.
#[derive(Clone, Copy, Debug, Default)]
pub struct Voting {
    pub voters: u32,
    /// Whether a moderator has turned playing together off.
    pub is_off: bool,
}

impl Voting {
    /// What the server's side is called. Like an opponent's name, it is the same in every language.
    pub const SIDE_NAME: &str = "Club";
    pub const USUAL_WINDOW: Span = Span::hours(12);
    pub const LONGEST_WINDOW: Span = Span::days(3);
    /// One message has room for this many pings beside a turn's news.
    pub const MOST_FOLLOWERS: usize = 50;
    /// A follower who lets this many windows close without voting is pinged no more.
    pub const MOST_SAT_OUT: u32 = 3;

    /// The window opens with the first vote.
    pub fn is_open(self) -> bool {
        self.voters > 0 && !self.is_off
    }
}

/// A move with its votes. In a list, the first would be played.
#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub mv: Move,
    pub votes: u32,
}

/// The opponents of a server's finished games, the latest first. Each comes with whether the server
/// won, unless it was a draw.
#[derive(Clone, Debug)]
pub struct ServerRecord(pub Vec<(Level, Option<bool>)>);

impl ServerRecord {
    pub fn next_opponent(&self) -> Level {
        match self.0.first() {
            None => Level::FIRST,
            Some(&(level, None)) => level,
            Some(&(level, Some(true))) => level.above().unwrap_or(level),
            Some(&(level, Some(false))) => level.below().unwrap_or(level),
        }
    }

    pub fn best_beaten(&self) -> Option<Level> {
        let wins = self.0.iter().filter(|&&(_, has_won)| has_won == Some(true));
        wins.map(|&(level, _)| level).max()
    }
}
