//! Spaces out new sessions, because Discord resets the token of a bot that starts 1,000 in a day.
//!
//! Each identify runs up a debt of two minutes, which passing time pays off. No more than 200 may
//! be owed, so a day holds at most those and 720 more.

use std::time::Duration;

use serde::Deserialize;
use tokio::time::Instant;

const COST: Duration = Duration::from_secs(120);
const MOST_OWED: u32 = 200;
/// Discord allows one identify in this time.
const SHORTEST_GAP: Duration = Duration::from_secs(5);
/// Once more than a few are owed, something is wrong, and identifies come this far apart.
const GAP_IN_A_FAULT: Duration = Duration::from_secs(15);
const FEW: u32 = 3;

/// Discord's own count, which includes the identifies of earlier runs.
#[derive(Deserialize)]
pub struct SessionStartLimit {
    total: u32,
    remaining: u32,
    /// The time until the count starts afresh, in milliseconds.
    reset_after: u32,
}

pub struct IdentifyLimit {
    debt: Duration,
    counted_at: Instant,
    pub next_at: Instant,
}

impl IdentifyLimit {
    pub fn new(limit: &SessionStartLimit, now: Instant) -> Self {
        let used = limit.total.saturating_sub(limit.remaining);
        let is_nearly_spent = limit.remaining <= limit.total / 50;
        let wait = if is_nearly_spent {
            Duration::from_millis(limit.reset_after.into())
        } else if used >= MOST_OWED {
            // A bot that is restarted in a loop gets no more identifies than one that stays up.
            COST
        } else {
            Duration::ZERO
        };
        Self {
            debt: COST * used.min(MOST_OWED),
            counted_at: now,
            next_at: now + wait,
        }
    }

    pub fn count(&mut self, now: Instant) {
        self.debt = self.debt.saturating_sub(now - self.counted_at) + COST;
        self.counted_at = now;
        let gap = if self.debt > COST * FEW {
            GAP_IN_A_FAULT
        } else {
            SHORTEST_GAP
        };
        self.next_at = now + gap.max(self.debt.saturating_sub(COST * MOST_OWED));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{DAY, HOUR};

    fn after_using(used: u32, now: Instant) -> IdentifyLimit {
        let limit = SessionStartLimit {
            total: 1000,
            remaining: 1000 - used,
            reset_after: 3_600_000,
        };
        IdentifyLimit::new(&limit, now)
    }

    #[test]
    fn a_fault_that_ends_every_session_cannot_spend_a_days_identifies() {
        let start = Instant::now();
        let mut limit = after_using(0, start);
        let mut times = Vec::new();
        while limit.next_at < start + 3 * DAY {
            times.push(limit.next_at);
            limit.count(limit.next_at);
        }
        assert!(times.windows(925).all(|run| run[924] - run[0] > DAY));
        let gaps = Vec::from_iter(times.windows(2).map(|pair| pair[1] - pair[0]));
        assert!(gaps.iter().all(|&gap| gap >= SHORTEST_GAP));
        assert!(gaps[..200].iter().all(|&gap| gap <= GAP_IN_A_FAULT));
    }

    #[test]
    fn nor_can_a_loop_of_restarts() {
        let start = Instant::now();
        let mut now = start;
        let mut used = 0;
        while now < start + DAY {
            now = after_using(used, now).next_at;
            used += 1;
        }
        assert_eq!(used, 920);
    }

    #[test]
    fn the_last_identifies_of_a_day_are_left_alone() {
        let now = Instant::now();
        assert_eq!(after_using(990, now).next_at, now + HOUR);
    }
}
