//! When a connection sends its next heartbeat, and when it is given up for silent.

use std::time::Duration;

use tokio::time::Instant;

use crate::discord::speed::Speed;

/// Discord allows an early heartbeat where one is necessary. This gap keeps them rare.
const SHORTEST_GAP: Duration = Duration::from_secs(8);
/// A connection is silent once nothing at all has come for this long after a heartbeat.
const SILENCE: Duration = Duration::from_secs(10);
/// An answer can be queued behind many events, but not for longer than this.
const SLOWEST_ANSWER: Duration = Duration::from_secs(40);

pub struct Heartbeat {
    interval: Duration,
    speed: Speed,
    pub due_at: Instant,
    sent_at: Option<Instant>,
    pub unanswered_since: Option<Instant>,
}

impl Heartbeat {
    /// Discord wants the first one at a random point of the interval.
    pub fn new(interval: Duration, speed: Speed) -> Self {
        Self {
            interval,
            speed,
            due_at: Instant::now() + interval.mul_f64(fastrand::f64()),
            sent_at: None,
            unanswered_since: None,
        }
    }

    pub fn note_sent(&mut self) {
        let now = Instant::now();
        self.due_at = now + self.interval;
        self.sent_at = Some(now);
        self.unanswered_since.get_or_insert(now);
    }

    pub fn note_answered(&mut self) {
        self.unanswered_since = None;
    }

    pub fn bring_forward(&mut self) {
        if self.unanswered_since.is_none() {
            let gap = self.speed.shorten(SHORTEST_GAP);
            let earliest = self.sent_at.map(|sent_at| sent_at + gap);
            self.due_at = self.due_at.min(earliest.unwrap_or_else(Instant::now));
        }
    }

    /// `heard_at` is when anything last came from Discord.
    pub fn give_up_at(&self, heard_at: Instant) -> Option<Instant> {
        let sent_at = self.unanswered_since?;
        let silence = self.speed.shorten(SILENCE);
        Some((sent_at.max(heard_at) + silence).min(sent_at + SLOWEST_ANSWER))
    }
}
