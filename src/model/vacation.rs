//! Time off from all of a player's clocks.

use std::time::Duration;

use super::UserId;
use super::time::{DAY, PlayingTime};

#[derive(Clone, Copy, Debug)]
pub struct Vacation {
    pub player: UserId,
    pub start: PlayingTime,
    pub finish: PlayingTime,
}

impl Vacation {
    /// A vacation that is ended this soon uses up nothing.
    pub const TIME_TO_UNDO: Duration = Duration::from_secs(60);
    /// How much a player may take in any one [`Self::YEAR`].
    pub const ALLOWANCE: Duration = DAY.saturating_mul(30);
    pub const YEAR: Duration = DAY.saturating_mul(365);

    /// A day before the finish, or less on a short vacation.
    pub fn warning(&self) -> PlayingTime {
        self.finish - (self.finish.since(self.start) / 5).min(DAY)
    }
}
