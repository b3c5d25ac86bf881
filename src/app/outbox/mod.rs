//! What must be seen: queued with the change that causes it, worded when it is due, and struck off
//! once a courier reports on it.

mod compose;
mod receipts;

use std::time::Duration;

use crate::app::reply::Message;
use crate::app::{App, contained};
use crate::model::{ChannelId, MessageId, Post, Queued, Timestamp};
use crate::store::StoreResult;

pub const LONGEST_RETRY: Duration = Duration::from_secs(60);
/// How many moot notices are struck off in one go, while requests wait.
const MOST_SKIPPED: usize = 128;

/// A notice, ready to send.
#[derive(Debug)]
pub struct Delivery {
    pub queued: Queued,
    pub action: DeliveryAction,
    /// Whether an earlier try, before a failure or a restart, may have got through.
    pub is_in_doubt: bool,
}

/// One thing to do at the notice's address.
#[derive(Debug)]
pub enum DeliveryAction {
    OpenThread {
        from: MessageId,
        name: String,
    },
    RenameThread {
        name: String,
    },
    Post {
        message: Message,
        /// The same on every attempt, so that a repeat is recognised.
        nonce: String,
    },
    /// Changes the text and the controls, and leaves any picture.
    Edit(MessageId, Message),
    RemoveControls(MessageId),
    /// Fails if the channel is gone or locked.
    Inspect,
}

impl DeliveryAction {
    /// What it is, for the log.
    pub fn description(&self) -> &'static str {
        match self {
            Self::OpenThread { .. } => "opening a thread",
            Self::RenameThread { .. } => "renaming a thread",
            Self::Post { .. } => "posting",
            Self::Edit(..) | Self::RemoveControls(_) => "editing a post",
            Self::Inspect => "looking at a thread",
        }
    }
}

/// How an action went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Receipt {
    ThreadOpened(ChannelId),
    Posted(Post),
    Done,
    Failed(Failure),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// It may work later, and may even have worked.
    Passing,
    /// It did not work, and must not be tried again for this long.
    Limited(Duration),
    /// The channel is gone, or the bot's permissions in it are.
    Unreachable,
    /// Somebody has said no, as with a lock or closed DMs.
    Refused,
}

impl App {
    /// The next notice to send. Any that is not `is_free` to go is passed over.
    pub fn due(
        &mut self,
        now: Timestamp,
        is_free: impl Fn(&Queued) -> bool,
    ) -> StoreResult<Option<Delivery>> {
        let inherited = self.inherited;
        self.in_transaction(now, |work| {
            for _ in 0..MOST_SKIPPED {
                let Some(queued) = work.tx.next_notice(now, &is_free)? else {
                    break;
                };
                match contained(|| compose::action(work, &queued)) {
                    Ok(Some(action)) => {
                        let is_in_doubt = queued.attempts > 0 || queued.id <= inherited;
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
                        work.tx.retry_notice_at(queued.id, now + LONGEST_RETRY)?;
                    }
                }
            }
            Ok(None)
        })
    }

    /// Takes a courier's report on a notice.
    pub fn settle(&mut self, queued: &Queued, receipt: Receipt, now: Timestamp) -> StoreResult {
        self.in_transaction(now, |work| receipts::settle(work, queued, receipt))
    }
}
