//! What a shard's connection lets the timekeeper know.

use std::time::Duration;

use tokio::sync::{Notify, watch};
use tokio::time::Instant;

/// A heartbeat that goes unanswered for this long puts its connection in doubt.
const SLOW_ANSWER: Duration = Duration::from_millis(2500);

#[derive(Default)]
pub struct Health {
    report: watch::Sender<Report>,
    pub proof_wanted: Notify,
}

#[derive(Clone, Copy, Default)]
pub struct Report {
    /// When Discord last answered on a connection that carries events.
    pub answered_at: Option<Instant>,
    pub unanswered_since: Option<Instant>,
}

impl Health {
    pub fn publish(&self, report: Report) {
        self.report.send_replace(report);
    }

    pub fn proved_at(&self) -> Option<Instant> {
        let report = *self.report.borrow();
        let is_in_doubt = report
            .unanswered_since
            .is_some_and(|sent_at| sent_at.elapsed() > SLOW_ANSWER);
        report.answered_at.filter(|_| !is_in_doubt)
    }
}
