//! What must be seen: queued with the change that causes it, worded when it is due, and struck off
//! once a courier reports on it.

mod errands;
mod receipts;

use std::time::Duration;

use super::App;
use super::desk::Done;
use super::reply::Message;
use crate::model::{ChannelId, MessageId, Post, Queued, Timestamp};

const LONGEST_RETRY: Duration = Duration::from_secs(60);
/// How many games are looked at in one go.
const BATCH: u32 = 256;

/// A notice, ready to send.
#[derive(Debug)]
pub struct Delivery {
    pub queued: Queued,
    pub errand: Errand,
}

/// One thing to do at the notice's address.
#[derive(Debug)]
pub enum Errand {
    OpenThread {
        from: MessageId,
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
    /// The channel is gone, or the bot's permissions in it are.
    Unreachable,
    /// Somebody has said no, as with a lock or closed DMs.
    Refused,
}

impl App {
    /// The notices that can be sent now, in order: at most one for a game and one for an address,
    /// counting those `in_flight`, and at most `limit`.
    pub fn due(
        &mut self,
        now: Timestamp,
        in_flight: &[Queued],
        limit: usize,
    ) -> Done<Vec<Delivery>> {
        self.at_desk(now, |desk| {
            let mut due: Vec<Delivery> = Vec::new();
            // Striking off a moot notice uncovers the next of its game.
            let mut has_uncovered = true;
            while std::mem::take(&mut has_uncovered) {
                for queued in desk.tx.due_notices(now, BATCH)? {
                    let mut busy = in_flight.iter().chain(due.iter().map(|other| &other.queued));
                    if due.len() == limit {
                        return Ok(due);
                    } else if busy.any(|other| share_a_lane(other, &queued)) {
                        continue;
                    }
                    match errands::errand(desk, &queued) {
                        Ok(Some(errand)) => due.push(Delivery { queued, errand }),
                        Ok(None) => {
                            desk.tx.remove_notice(queued.id)?;
                            has_uncovered = true;
                        }
                        // One damaged game must not hold up the others.
                        Err(error) => {
                            tracing::error!(%error, notice = %queued.id, "a notice cannot be worded");
                            desk.tx.postpone_notice(queued.id, now + LONGEST_RETRY)?;
                        }
                    }
                }
            }
            Ok(due)
        })
    }

    /// Takes a courier's report on a notice.
    pub fn settle(&mut self, queued: &Queued, receipt: Receipt, now: Timestamp) -> Done {
        self.at_desk(now, |desk| receipts::settle(desk, queued, receipt))
    }
}

fn share_a_lane(a: &Queued, b: &Queued) -> bool {
    a.address == b.address || (a.game.is_some() && a.game == b.game)
}
