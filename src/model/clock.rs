//! A game's clock. Its methods take the colour whose turn it is.

use std::time::Duration;

use super::time::{DAY, HOUR, Moment};
use super::time_control::TimeControl;
use crate::rules::Colour;
use crate::rules::colour::ByColour;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    pub control: TimeControl,
    /// Each side's time. That of the side to move is as of `running_since`.
    pub left: ByColour<Duration>,
    /// All the time that this turn has been given.
    pub allotted: Duration,
    pub running_since: Option<Moment>,
    /// How many reminders this turn has had.
    pub reminded: u8,
    pub awareness: Awareness,
}

/// Whether the player to move knows the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Awareness {
    /// The position has been posted where the player can see it.
    Presumed,
    /// The player has looked at the position.
    Confirmed,
    /// They could not be told, so the clock waits for them to look, or for a retry to get through.
    Unaware { since: Moment, retries: u8 },
}

impl Clock {
    /// How long a game may stand still when no clock runs in it.
    pub const LONGEST_IDLE: Duration = DAY.saturating_mul(90);

    /// A stopped clock, as it is before the first move.
    pub fn new(control: TimeControl) -> Self {
        let initial = control
            .initial()
            .map_or(Self::LONGEST_IDLE, |span| span.get());
        Self {
            control,
            left: ByColour::from([initial; 2]),
            allotted: initial,
            running_since: None,
            reminded: 0,
            awareness: Awareness::Presumed,
        }
    }

    pub fn deadline(&self, mover: Colour) -> Option<Moment> {
        Some(self.running_since? + self.left[mover])
    }

    pub fn is_player_unaware(&self) -> bool {
        matches!(self.awareness, Awareness::Unaware { .. })
    }

    pub fn start(&mut self, now: Moment) {
        self.running_since.get_or_insert(now);
    }

    pub fn stop(&mut self, mover: Colour, now: Moment) {
        if let Some(since) = self.running_since.take() {
            self.left[mover] = self.left[mover].saturating_sub(now.since(since));
        }
    }

    /// Stops the clock, and readies it for the other side.
    pub fn complete_turn(&mut self, mover: Colour, now: Moment) {
        self.stop(mover, now);
        if let TimeControl::Bank { increment, cap, .. } = self.control {
            let left = self.left[mover];
            let cap = cap.map_or(Duration::MAX, |cap| cap.get());
            // A gift can lift a bank over its cap, and is not taken away again.
            self.left[mover] = (left + increment.get()).min(cap).max(left);
        }
        self.hand_over(mover, !mover, now);
    }

    /// Stops the clock and readies it for `next`, with no increment earned.
    pub fn hand_over(&mut self, mover: Colour, next: Colour, now: Moment) {
        self.stop(mover, now);
        if !matches!(self.control, TimeControl::Bank { .. }) {
            let fresh = Self::new(self.control).allotted;
            self.left[mover] = if mover == next {
                fresh.max(self.left[mover])
            } else {
                fresh
            };
        }
        self.allotted = self.left[next];
        self.reminded = 0;
        self.awareness = Awareness::Presumed;
    }

    pub fn give(&mut self, to: Colour, gift: Duration, mover: Colour) {
        self.left[to] += gift;
        if to == mover {
            self.allotted += gift;
        }
    }

    /// Stops the clock, and gives back all that this turn has used.
    pub fn rewind_turn(&mut self, mover: Colour) {
        self.running_since = None;
        self.left[mover] = self.allotted;
    }

    /// When the next reminder is due: with a fifth of the turn left, and on a long turn again
    /// near the end.
    pub fn next_reminder(&self, mover: Colour) -> Option<Moment> {
        let notice = match self.reminded {
            0 => self.allotted / 5,
            1 if self.allotted >= DAY => (self.allotted / 20).min(6 * HOUR),
            _ => return None,
        };
        Some((self.deadline(mover)? - notice).max(self.running_since?))
    }

    /// When the game next needs looking at.
    pub fn alarm(&self, mover: Colour) -> Option<Moment> {
        match self.awareness {
            Awareness::Unaware { since, retries } => {
                let wait = HOUR.saturating_mul(2_u32.saturating_pow(retries.into()));
                Some(since + wait.min(Self::LONGEST_IDLE))
            }
            _ => self.next_reminder(mover).or(self.deadline(mover)),
        }
    }
}
