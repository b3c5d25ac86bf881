//! What must be seen: queued with the change that causes it, worded when it is due, and struck off
//! once a courier reports on it.

use super::app::App;
use super::compose;
use super::fault::catch_fault;
use crate::app::lifecycle;
use crate::app::protocol::{Delivery, Receipt};
use crate::model::{Queued, Timestamp};
use crate::store::StoreResult;

/// How many moot notices are struck off in one go, while requests wait.
const MOST_SKIPPED: usize = 128;

impl App {
    /// The next notice to send. Any that is not `is_free` to go is passed over.
    pub fn due(
        &mut self,
        now: Timestamp,
        is_free: impl Fn(&Queued) -> bool,
    ) -> StoreResult<Option<Delivery>> {
        let last_notice_of_earlier_run = self.last_notice_of_earlier_run;
        self.in_transaction(now, |work| {
            for _ in 0..MOST_SKIPPED {
                let Some(queued) = work.tx.next_notice(now, &is_free)? else {
                    break;
                };
                match catch_fault(|| compose::action(work, &queued)) {
                    Ok(Some(action)) => {
                        let is_in_doubt =
                            queued.attempts > 0 || queued.id <= last_notice_of_earlier_run;
                        return Ok(Some(Delivery {
                            queued,
                            action,
                            is_in_doubt,
                        }));
                    }
                    Ok(None) => work.tx.remove_notice(queued.id)?,
                    // One damaged game must not hold up the others.
                    Err(error) => {
                        tracing::error!(%error, notice = %queued.id, "a notice cannot be worded");
                        work.tx
                            .retry_notice_at(queued.id, now + lifecycle::receipts::LONGEST_RETRY)?;
                    }
                }
            }
            Ok(None)
        })
    }

    /// Takes a courier's report on a notice.
    pub fn settle(&mut self, queued: &Queued, receipt: Receipt, now: Timestamp) -> StoreResult {
        self.in_transaction(now, |work| {
            lifecycle::receipts::settle(work, queued, receipt)
        })
    }
}
