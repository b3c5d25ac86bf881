//! Tells which interactions may have come too late to be answered, as after a resume.
//!
//! An interaction's id holds the time at which Discord made it. This machine's clock may be wrong,
//! so that is only a suspicion, and Discord's answer to an acknowledgement settles it.

use std::sync::atomic::{AtomicI64, Ordering};
use std::time::SystemTime;

use serenity::all::InteractionId;

use crate::model::WallTime;

/// Discord's ids count milliseconds from 2015, above 22 bits that keep them apart.
const DISCORD_EPOCH_MS: i64 = 1_420_070_400_000;
const TIME_SHIFT: u32 = 22;
/// An interaction of this age leaves too little of Discord's three seconds to count on.
const LATE_MS: i64 = 1500;
/// No session can be resumed after a day, so a greater age only means a wrong clock.
const IMPOSSIBLE_MS: i64 = 24 * 3600 * 1000;

/// How long before its arrival an interaction was made, by this machine's clock.
#[derive(Clone, Copy)]
pub struct Age(i64);

impl Age {
    pub fn of(id: InteractionId) -> Self {
        let now = WallTime::from(SystemTime::now());
        Self(now.0 - DISCORD_EPOCH_MS - (id.get() >> TIME_SHIFT).cast_signed())
    }
}

/// The age that a punctual interaction seems to have, which is how far this machine's clock is ahead.
#[derive(Default)]
pub struct Lateness(AtomicI64);

impl Lateness {
    pub fn is_suspect(&self, Age(age): Age) -> bool {
        let usual = self.0.fetch_min(age, Ordering::Relaxed);
        (LATE_MS..IMPOSSIBLE_MS).contains(&(age - usual))
    }

    /// Discord has accepted the acknowledgement of a suspect, so an interaction of its age is in time.
    pub fn clear(&self, Age(age): Age) {
        self.0.store(age, Ordering::Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_that_is_ahead_or_behind_is_learned() {
        let lateness = Lateness::default();
        assert!(!lateness.is_suspect(Age(80)) && lateness.is_suspect(Age(60_000)));
        lateness.clear(Age(60_000));
        assert!(!lateness.is_suspect(Age(60_100)) && lateness.is_suspect(Age(64_000)));
        assert!(!lateness.is_suspect(Age(-9000)) && lateness.is_suspect(Age(-5000)));
    }
}
