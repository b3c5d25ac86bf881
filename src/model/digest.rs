//! The one DM a day that a player can have in place of pings.

use std::time::Duration;

use super::{DAY, HOUR, PlayingTime, UserId, WallTime};

#[derive(Clone, Copy, Debug)]
pub struct Digest {
    pub player: UserId,
    /// The next one is due then, which is the same time of every day.
    pub due_at: WallTime,
    /// The same moment, unless there has just been an outage.
    pub next: PlayingTime,
    pub last_at: WallTime,
    /// Whether Discord turned the last one away.
    pub is_refused: bool,
}

impl Digest {
    /// A digest that comes closer than this to a deadline leaves too little time to move.
    const LEAST_WARNING: Duration = HOUR.saturating_mul(4);

    /// The first moment after `now` that is the same time of day as `like`.
    pub fn due_after(now: WallTime, like: WallTime) -> WallTime {
        let since_the_last = (now.0 - like.0).rem_euclid(DAY.as_millis() as i64);
        WallTime(now.0 - since_the_last) + DAY
    }

    /// Whether the player can be left to hear of a turn from the next digest.
    pub fn comes_in_time_for(&self, deadline: Option<PlayingTime>) -> bool {
        !self.is_refused && deadline.is_none_or(|it| self.next + Self::LEAST_WARNING <= it)
    }
}
