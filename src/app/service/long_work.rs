//! Work that takes many transactions. A front end does a batch whenever nobody is waiting.

use super::app::App;
use super::fault::{Fault, catch_fault};
use crate::app::lifecycle::{self, Work, live_posts};
use crate::model::{Job, MINUTE, Urgency, WallTime};
use crate::store::StoreError;

impl App {
    /// Does one batch of whatever long work there is, and tells whether there was any.
    pub fn do_batch(&mut self, now: WallTime) -> bool {
        if self.is_unwritable {
            return false;
        }
        if let Some(until) = self.alarm_backlog {
            self.handle_alarms(now, until);
            return true;
        }
        let outcome = match (self.carry_on_a_job(now), self.post_check) {
            (Ok(false), Some(check)) => self.check_posts(check, now).map(|()| true),
            (outcome, _) => outcome,
        };
        outcome.unwrap_or_else(|fault| {
            tracing::error!(error = %fault, "a batch of long work failed");
            self.note_fault(&fault);
            false
        })
    }

    fn carry_on_a_job(&mut self, now: WallTime) -> Result<bool, Fault> {
        let Some((id, job)) = self.in_transaction(now, |work| work.tx.next_job(work.now.steady))?
        else {
            return Ok(false);
        };
        let outcome = catch_fault(|| {
            let job =
                job.ok_or_else(|| StoreError::InvalidRow(format!("job {id} makes no sense")))?;
            self.in_transaction(now, |work| {
                let rest = lifecycle::jobs::do_batch(work.with_urgency(Urgency::Timed), job)?;
                work.tx.save_job(id, rest)?;
                Ok(rest.is_none())
            })
        });
        if outcome.as_ref().is_err_and(|fault| !fault.is_unwritable()) {
            self.in_transaction(now, |work: Work<'_>| {
                work.tx.delay_job(id, work.now.steady + MINUTE)
            })?;
        }
        let is_done = outcome?;
        if is_done && matches!(job, Some(Job::EraseServer { .. } | Job::ErasePlayer { .. })) {
            self.empty_wal();
        }
        Ok(true)
    }

    fn check_posts(&mut self, check: live_posts::Check, now: WallTime) -> Result<(), Fault> {
        self.post_check = None;
        self.post_check =
            catch_fault(|| self.in_transaction(now, |work| live_posts::check(work, check)))?;
        Ok(())
    }
}
