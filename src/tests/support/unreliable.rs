//! A courier's round on a bad day.

use std::time::Duration;

use fastrand::Rng;

use super::World;
use crate::app::protocol::{Failure, Receipt};
use crate::model::MINUTE;

impl World {
    /// Some deliveries fail, some land with their answer lost, and some land just before a crash.
    /// Each of the last two befalls `one_in` so many.
    pub fn deliver_unreliably(&mut self, rng: &mut Rng, one_in: u32) {
        let mut has_retries = true;
        while std::mem::take(&mut has_retries) {
            self.failures
                .extend((rng.u32(0..10) == 0).then_some(Failure::Passing));
            while let Some((queued, mut receipt)) = self.send_next() {
                match rng.u32(0..one_in) {
                    0 => {
                        self.restart(Duration::ZERO);
                        continue;
                    }
                    1 if !matches!(receipt, Receipt::Failed(_)) => {
                        receipt = Receipt::Failed(Failure::Passing)
                    }
                    _ => {}
                }
                has_retries |= receipt == Receipt::Failed(Failure::Passing);
                self.app.settle(&queued, &receipt, self.now).unwrap();
            }
            self.failures.clear();
            if has_retries {
                self.outage(MINUTE);
            }
        }
        self.events.clear();
    }
}
