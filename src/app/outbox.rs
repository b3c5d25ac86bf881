//! What must be seen in public: queued with the change that causes it, worded when it is due, and
//! struck off once a courier reports on it.

use std::time::Duration;

use super::context::server_words;
use super::reply::Message;
use super::{App, board, challenge};
use crate::model::{
    ChannelId, Match, MessageId, Notice, Post, Queued, Snapshot, Timestamp, UserId,
};
use crate::store::{StoreError, Tx};

type Result<T> = std::result::Result<T, StoreError>;

const FIRST_RETRY: Duration = Duration::from_millis(500);
const LONGEST_RETRY: Duration = Duration::from_secs(60);
/// How many games are looked at in one go.
const BATCH: u32 = 256;

/// A notice, ready to send.
#[derive(Debug)]
pub struct Delivery {
    pub queued: Queued,
    pub errand: Errand,
}

/// One request to make in the notice's channel.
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
    Edit(MessageId, Message),
    RemoveControls(MessageId),
}

/// How an errand went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Receipt {
    ThreadOpened(ChannelId),
    Posted(MessageId),
    Edited,
    Failed(Failure),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// It may work later, and may even have worked.
    Passing,
    /// The channel is gone, or closed to the bot.
    Unreachable,
    /// Trying again would get the same answer.
    Refused,
}

impl App {
    /// The notices that can be sent now, in order: at most one for a game and one for a channel,
    /// counting those `in_flight`, and at most `limit`.
    pub fn due(
        &mut self,
        now: Timestamp,
        in_flight: &[Queued],
        limit: usize,
    ) -> Result<Vec<Delivery>> {
        self.store.transact(|tx| {
            let mut due: Vec<Delivery> = Vec::new();
            for queued in tx.due_notices(now, BATCH)? {
                let mut busy = in_flight
                    .iter()
                    .chain(due.iter().map(|other| &other.queued));
                if due.len() == limit {
                    break;
                } else if busy.any(|it| it.game == queued.game || it.channel == queued.channel) {
                    continue;
                }
                match errand(tx, &queued) {
                    Ok(errand) => due.push(Delivery { queued, errand }),
                    // One damaged game must not hold up the others.
                    Err(error) => {
                        tracing::error!(%error, game = %queued.game, "a notice cannot be worded");
                        tx.postpone_notice(queued.id, now + LONGEST_RETRY)?;
                    }
                }
            }
            Ok(due)
        })
    }

    /// Takes a courier's report on a notice.
    pub fn settle(&mut self, queued: &Queued, receipt: Receipt, now: Timestamp) -> Result<()> {
        self.store.transact(|tx| {
            match receipt {
                Receipt::Failed(Failure::Passing) => {
                    let wait = FIRST_RETRY.saturating_mul(2_u32.saturating_pow(queued.attempts));
                    return tx.postpone_notice(queued.id, now + wait.min(LONGEST_RETRY));
                }
                Receipt::Failed(Failure::Unreachable) if !queued.notice.is_tidying() => {
                    let game = tx.known_game(queued.game)?;
                    if game.channel != game.origin {
                        return tx.move_game_to(game.id, game.origin);
                    }
                }
                Receipt::ThreadOpened(thread) => tx.move_game_to(queued.game, thread)?,
                Receipt::Posted(message) => {
                    remove_controls(tx, &tx.known_game(queued.game)?, now)?;
                    let channel = queued.channel;
                    tx.set_last_post(queued.game, Post { channel, message })?;
                }
                Receipt::Edited | Receipt::Failed(_) => {}
            }
            tx.remove_notice(queued.id)
        })
    }
}

pub(super) fn post_board(
    tx: &Tx<'_>,
    game: &Match,
    ping: Option<UserId>,
    now: Timestamp,
) -> Result<()> {
    let snapshot = Snapshot::of(game);
    tx.enqueue(game.id, None, &Notice::Board { snapshot, ping }, now)
}

/// Takes the buttons off the game's newest post.
pub(super) fn remove_controls(tx: &Tx<'_>, game: &Match, now: Timestamp) -> Result<()> {
    let Some(Post { channel, message }) = game.last_post else {
        return Ok(());
    };
    tx.enqueue(
        game.id,
        Some(channel),
        &Notice::RemoveControls { message },
        now,
    )
}

pub(super) fn refresh_challenge(tx: &Tx<'_>, game: &Match, now: Timestamp) -> Result<()> {
    let challenge = game.challenge;
    let Some(post) = tx.challenge(challenge)?.and_then(|found| found.post()) else {
        return Ok(());
    };
    tx.enqueue(
        game.id,
        Some(post.channel),
        &Notice::RefreshChallenge { challenge },
        now,
    )
}

fn errand(tx: &Tx<'_>, queued: &Queued) -> Result<Errand> {
    let damaged = || StoreError::Damaged(format!("notice {} makes no sense", queued.id));
    Ok(match &queued.notice {
        Notice::OpenThread { from } => {
            let game = tx.known_game(queued.game)?;
            let name = server_words(tx, game.server)?.thread_name(&game);
            Errand::OpenThread { from: *from, name }
        }
        Notice::Board { snapshot, ping } => {
            let game = (snapshot.restore(tx.known_game(queued.game)?)).ok_or_else(damaged)?;
            Errand::Post {
                message: board::post(server_words(tx, game.server)?, &game).pinging(*ping),
                // The time keeps a fresh database from repeating the nonces of an old one.
                nonce: format!("{:x}-{:x}", queued.created_at.0, queued.id.0),
            }
        }
        Notice::RemoveControls { message } => Errand::RemoveControls(*message),
        Notice::RefreshChallenge { challenge } => {
            let challenge = tx.challenge(*challenge)?.ok_or_else(damaged)?;
            let message = challenge.message.ok_or_else(damaged)?;
            Errand::Edit(message, challenge::post(tx, &challenge)?)
        }
    })
}
