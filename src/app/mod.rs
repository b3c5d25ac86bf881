//! What each command does and says: a [`Request`] in, one transaction, a [`Reply`] out.

mod admin;
mod board;
mod challenge;
mod clocks;
mod computer;
mod context;
mod dispatch;
mod explore;
mod finder;
mod fresh_boards;
mod freshen;
mod game_option;
mod games;
mod help;
mod leaderboard;
mod lesson;
mod lifecycle;
mod offers;
mod outbox;
mod paging;
mod picker;
mod presence;
mod privacy;
mod profile;
pub mod protocol;
mod puzzle;
mod rate_limit;
mod replay;
mod resign;
mod rulebook;
mod seat;
mod settings;
mod suggest;
mod timers;
mod turn;
mod vacation;
pub mod wording;

use std::panic::{AssertUnwindSafe, catch_unwind};

use fastrand::Rng;

use crate::model::{
    ChallengeId, GameId, Language, MessageId, Moment, NoticeId, ServerId, Stopwatch, StoredGame,
    Timestamp, UserId,
};
use crate::rules::Board;
use crate::store::{Store, StoreError};
use context::{Context, HandlerError};
use lifecycle::Work;
use protocol::{Action, Control, Message, Reply, Request};
use rate_limit::RateLimit;
pub use replay::task;
use wording::{Words, say};

pub struct App {
    store: Store,
    /// The board of new games.
    board: Board,
    rng: Rng,
    stopwatch: Stopwatch,
    /// The stopwatch's reading in the database.
    saved_reading: Moment,
    /// While nobody's move could be saved, no clock runs.
    is_unwritable: bool,
    /// Whether the database's log may still hold something that was deleted.
    is_log_stale: bool,
    /// The newest notice that an earlier run may have sent.
    inherited: NoticeId,
    rate_limit: RateLimit,
}

impl App {
    /// No clock runs until [`Self::confirm_connection`].
    pub fn new(mut store: Store, board: Board, rng: Rng) -> Result<Self, StoreError> {
        let saved_reading = store.transact(|tx| tx.stopwatch())?;
        let inherited = store.transact(|tx| tx.newest_notice())?;
        Ok(Self {
            store,
            board,
            rng,
            stopwatch: Stopwatch::stopped_at(saved_reading),
            saved_reading,
            is_unwritable: false,
            is_log_stale: false,
            inherited,
            rate_limit: RateLimit::default(),
        })
    }

    /// Carries out `request`. A refusal or a fault changes nothing.
    pub fn handle(&mut self, request: &Request, now: Timestamp) -> Reply {
        // The request shows that the connection works, so whatever is due happens before it.
        let arrived_at = self.stopwatch.read(now).playing;
        self.handle_alarms(now, arrived_at);
        // This is apart from the request, so that a refusal does not undo it.
        if let Err(error) = self.in_transaction(now, |work| freshen::from_request(work, request)) {
            tracing::warn!(%error, "a change of name or language could not be saved");
        }
        let (rng, board) = (self.rng.fork(), self.board.clone());
        let mut rate_limit = std::mem::take(&mut self.rate_limit);
        let answer = self.in_transaction(now, |work| {
            contained(|| {
                presence::note_request(work, request)?;
                let cx = Context::new(work, request, &board, rng)?;
                rate_limit.limit(&cx, || dispatch::dispatch(&cx))
            })
        });
        self.rate_limit = rate_limit;
        match answer {
            Ok(reply) => {
                if let Action::Press(Control::Erase, _) = request.action {
                    self.empty_log();
                }
                reply
            }
            Err(HandlerError::Refusal(message)) => refusal(request, *message),
            Err(HandlerError::Fault(error)) => {
                tracing::error!(%error, "a request failed");
                self.note_failure(&error);
                match error.is_unwritable() {
                    true => refusal(request, say!(Words(request.language), "cannot-save").into()),
                    false => refusal(request, say!(Words(request.language), "fault").into()),
                }
            }
        }
    }

    /// If another program is in the way, each [`Self::tick`] tries again.
    pub fn empty_log(&mut self) {
        self.is_log_stale = !self.store.empty_log().unwrap_or_else(|error| {
            tracing::warn!(%error, "the database's log could not be emptied");
            false
        });
    }

    pub fn game(&mut self, id: GameId) -> Result<StoredGame, StoreError> {
        self.store.transact(|tx| tx.known_game(id))
    }

    pub fn running_games_of(&mut self, user: UserId) -> Result<Vec<StoredGame>, StoreError> {
        self.store.transact(|tx| tx.running_games_of(user, None))
    }

    pub fn server_ids(&mut self) -> Result<Vec<ServerId>, StoreError> {
        self.store.transact(|tx| tx.server_ids())
    }

    /// Notes which message a [`Reply::Challenge`] became, so that it can be edited later.
    pub fn challenge_posted(
        &mut self,
        id: ChallengeId,
        message: MessageId,
    ) -> Result<(), StoreError> {
        self.store.transact(|tx| {
            tx.set_challenge_message(id, message)?;
            // A game against the computer has begun already, and its thread waits for this.
            (tx.game_from(id)?).map_or(Ok(()), |game| tx.hurry_notices(game.id))
        })
    }

    /// One transaction. If it writes, it saves the stopwatch too, so that playing time never
    /// restarts from before something that has happened.
    fn in_transaction<T, E: From<StoreError>>(
        &mut self,
        now: Timestamp,
        job: impl FnOnce(Work<'_>) -> Result<T, E>,
    ) -> Result<T, E> {
        let now = self.stopwatch.read(now);
        let (value, has_written) = self.store.transact(|tx| {
            let writes = tx.writes();
            let value = job(Work { tx, now })?;
            let has_written = tx.writes() != writes;
            if has_written {
                tx.save_stopwatch(now.playing)?;
            }
            Ok::<_, E>((value, has_written))
        })?;
        if has_written {
            self.saved_reading = now.playing;
        }
        Ok(value)
    }
}

/// Makes a panic an error like any other, so that it costs only what was being done.
pub fn contained<T, E: From<StoreError>>(job: impl FnOnce() -> Result<T, E>) -> Result<T, E> {
    (catch_unwind(AssertUnwindSafe(job)))
        .unwrap_or_else(|_| Err(StoreError::Damaged("it caused a panic".to_owned()).into()))
}

/// The reply to a request that failed through no fault of its sender.
pub fn apology(language: Language) -> Reply {
    Reply::Private(say!(Words(language), "fault").into())
}

fn refusal(request: &Request, message: Message) -> Reply {
    match request.action {
        Action::Suggest(_) => Reply::Suggestions(Vec::new()),
        _ => Reply::Private(message),
    }
}
