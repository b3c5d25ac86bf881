//! A game as a list shows it.

use std::time::Duration;

use super::{
    ChannelId, GameId, GameRevision, PlayingTime, Post, ServerId, Side, SteadyTime, UserId,
};
use crate::rules::Colour;
use crate::rules::colour::ByColour;

/// As much of a game as it takes to list it, sort it, and make a control for it.
#[derive(Clone, Copy, Debug)]
pub struct GameSummary {
    pub id: GameId,
    pub server: ServerId,
    pub sides: ByColour<Side<UserId>>,
    pub is_running: bool,
    /// This means something only while the game is running.
    pub mover: Colour,
    pub revision: u32,
    pub is_rated: bool,
    /// What it counts for, besides any rating.
    pub competition: Option<Competition>,
    pub has_clock: bool,
    /// Each side's time. That of the side to move is as of `running_since`.
    pub left: ByColour<Duration>,
    pub running_since: Option<PlayingTime>,
    pub began_in: ChannelId,
    /// Where its posts go.
    pub channel: ChannelId,
    pub last_post: Option<Post>,
    /// Whether it has been neither aborted nor annulled.
    pub can_count: bool,
    /// When the player to move last skipped it in their round.
    pub skipped: Option<SteadyTime>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Competition {
    League,
    Ladder,
}

impl GameSummary {
    pub fn user(&self, colour: Colour) -> UserId {
        self.sides[colour].user()
    }

    pub fn is_practice(&self) -> bool {
        self.server == ServerId::NONE
    }

    pub fn is_by_vote(&self) -> bool {
        Colour::ALL
            .into_iter()
            .any(|colour| matches!(self.sides[colour], Side::Server(_)))
    }

    pub fn colour_of(&self, user: UserId) -> Option<Colour> {
        Colour::ALL
            .into_iter()
            .find(|&colour| self.user(colour) == user)
    }

    pub fn has_player(&self, user: UserId) -> bool {
        self.colour_of(user).is_some()
    }

    pub fn waits_for(&self, user: UserId) -> bool {
        self.is_running && self.user(self.mover) == user
    }

    /// There is no deadline while the clock is stopped.
    pub fn deadline(&self) -> Option<PlayingTime> {
        Some(self.running_since? + self.left[self.mover])
    }

    pub fn current_revision(&self) -> GameRevision {
        GameRevision {
            game: self.id,
            revision: self.revision,
        }
    }
}
