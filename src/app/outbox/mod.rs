//! What must be seen: queued with the change that causes it, worded when it is due, and struck off
//! once a courier reports on it.

mod errands;
mod receipts;

use std::time::Duration;

use super::desk::Done;
use super::reply::Message;
use super::{App, contained};
use crate::model::{ChannelId, MessageId, Post, Queued, Timestamp};

const LONGEST_RETRY: Duration = Duration::from_secs(60);
/// How many moot notices are struck off in one go, while requests wait.
const MOST_SKIPPED: usize = 128;

/// A notice, ready to send.
#[derive(Debug)]
pub struct Delivery {
    pub queued: Queued,
    pub errand: Errand,
    /// Whether an earlier try, before a failure or a restart, may have got through.
    pub is_in_doubt: bool,
}

/// One thing to do at the notice's address.
#[derive(Debug)]
pub enum Errand {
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

impl Errand {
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

/// How an errand went.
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
    ) -> Done<Option<Delivery>> {
        let inherited = self.inherited;
        self.at_desk(now, |desk| {
            for _ in 0..MOST_SKIPPED {
                let Some(queued) = desk.tx.next_notice(now, &is_free)? else {
                    break;
                };
                match contained(|| errands::errand(desk, &queued)) {
                    Ok(Some(errand)) => {
                        let is_in_doubt = queued.attempts > 0 || queued.id <= inherited;
                        return Ok(Some(Delivery {
                            queued,
                            errand,
                            is_in_doubt,
                        }));
                    }
                    Ok(None) => desk.tx.remove_notice(queued.id)?,
                    // One damaged game must not hold up the others.
                    Err(error) => {
                        tracing::error!(%error, notice = %queued.id, "a notice cannot be worded");
                        desk.tx.postpone_notice(queued.id, now + LONGEST_RETRY)?;
                    }
                }
            }
            Ok(None)
        })
    }

    /// Takes a courier's report on a notice.
    pub fn settle(&mut self, queued: &Queued, receipt: Receipt, now: Timestamp) -> Done {
        self.at_desk(now, |desk| receipts::settle(desk, queued, receipt))
    }
}
