//! What must be seen: queued with the change that causes it, worded when it is due, and struck off
//! once a courier reports on it.

use std::sync::Arc;

use super::app::App;
use super::fault::{Fault, catch_fault};
use crate::app::dispatch::notices;
use crate::app::lifecycle::{Work, home_channels};
use crate::app::protocol::{Delivery, Doubt, Receipt};
use crate::model::{Address, ChannelId, Queued, UnreadableNotice, UserId, WallTime};
use crate::store::StoreResult;

/// How many notices are struck off or parked in one go, while requests wait.
const MOST_SKIPPED: usize = 64;

impl App {
    /// The next notice to send. Any that is not `is_free` to go is passed over.
    pub fn due(
        &mut self,
        now: WallTime,
        is_free: impl Fn(&Queued) -> bool,
    ) -> StoreResult<Option<Delivery>> {
        let last_notice_of_earlier_run = self.last_notice_of_earlier_run;
        let last_served = self.outbox_turn;
        let names = Arc::clone(&self.resources.server_names);
        let delivery = self.in_transaction(now, |work| {
            for _ in 0..MOST_SKIPPED {
                let queued = match work
                    .tx
                    .next_notice(work.now.steady, last_served, &is_free)?
                {
                    Some(Ok(queued)) => queued,
                    Some(Err(UnreadableNotice { id, game })) => {
                        tracing::error!(notice = %id, "a notice cannot be read");
                        notices::discard(work, id, game, None)?;
                        continue;
                    }
                    None => break,
                };
                if home_channels::must_wait(work, &queued)? {
                    work.tx.park_notice(queued.id)?;
                    continue;
                }
                match catch_fault(|| notices::compose(work, &queued, &names)) {
                    Ok(Some(action)) => {
                        let is_in_doubt =
                            queued.attempts > 0 || queued.id <= last_notice_of_earlier_run;
                        let doubt = is_in_doubt.then(|| doubt(work, &queued)).transpose()?;
                        let dm_channel = match queued.address {
                            Address::Dm(user) => work.tx.dm_channel(user)?,
                            Address::Channel(_) => None,
                        };
                        return Ok(Some(Delivery {
                            dm_channel,
                            queued,
                            action,
                            doubt,
                        }));
                    }
                    Ok(None) => work.tx.remove_notice(queued.id)?,
                    Err(Fault::Store(error)) if error.is_unwritable() => return Err(error),
                    Err(error) => {
                        tracing::error!(%error, notice = %queued.id, "a notice cannot be worded");
                        notices::discard(
                            work,
                            queued.id,
                            queued.notice.game(),
                            Some(&queued.notice),
                        )?;
                    }
                }
            }
            Ok(None)
        })?;
        if let Some(delivery) = &delivery {
            self.outbox_turn = delivery.queued.server;
        }
        Ok(delivery)
    }

    /// A courier has opened a DM, which is done once for each person.
    pub fn note_dm_channel(&mut self, user: UserId, channel: ChannelId) -> StoreResult {
        self.store
            .transact(|tx| tx.set_dm_channel(user, Some(channel)))
    }

    /// Takes a courier's report on a notice.
    pub fn settle(&mut self, queued: &Queued, receipt: &Receipt, now: WallTime) -> StoreResult {
        self.in_transaction(now, |work| notices::settle(work, queued, receipt))
    }
}

fn doubt(work: Work<'_>, queued: &Queued) -> StoreResult<Doubt> {
    Ok(Doubt {
        since: work.now.wall_at(queued.created_at),
        others: work.tx.text_posts_since(queued.created_at)?,
    })
}
