//! The state that outlives a request, and the transaction in which everything happens.

use std::cell::RefCell;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use fastrand::Rng;

use super::fault::{Fault, catch_panic};
use crate::app::dispatch::RateLimit;
use crate::app::interaction::Resources;
use crate::app::lifecycle::{Work, live_posts, restore};
use crate::app::protocol::FrontEnd;
use crate::model::{
    GameId, NoticeId, Now, PlayingTime, ServerId, Stopwatch, StoredGame, UserId, WallTime,
};
use crate::rules::Board;
use crate::store::{Checkpointer, Lineage, Store, StoreError};

pub struct App {
    pub(super) store: Store,
    pub(super) front_end: FrontEnd,
    pub(super) resources: Resources,
    pub(super) rng: RefCell<Rng>,
    pub(super) stopwatch: Stopwatch,
    /// The stopwatch's reading in the database.
    pub(super) saved_reading: PlayingTime,
    /// While nobody's move could be saved, no clock runs.
    pub(super) is_unwritable: bool,
    /// Whether the database's write-ahead log may still hold something that was deleted.
    pub(super) is_wal_stale: bool,
    /// The newest notice that an earlier run may have sent.
    pub(super) last_notice_of_earlier_run: NoticeId,
    /// The server whose notice was sent last.
    pub(super) outbox_turn: ServerId,
    pub(super) rate_limit: RateLimit,
    /// More alarms are due by this moment than one batch could handle.
    pub(super) alarm_backlog: Option<PlayingTime>,
    /// The instant at which the last check of the live posts began.
    pub(super) posts_checked: Option<Now>,
    /// What is left of that check.
    pub(super) post_check: Option<live_posts::Check>,
}

impl App {
    /// No clock runs until [`Self::confirm_connection`].
    pub fn new(mut store: Store, hosts_board: Option<Board>, rng: Rng) -> Result<Self, StoreError> {
        let saved = store.transact(|tx| tx.stopwatch())?;
        let last_notice_of_earlier_run = store.transact(|tx| tx.newest_notice())?;
        // A full disk must not keep the bot from starting, and the first session does this again.
        if let Err(error) = store.transact(|tx| tx.forget_who_sees_the_channels(None)) {
            tracing::warn!(%error, "the database could not be written");
        }
        Ok(Self {
            resources: Resources {
                hosts_board,
                exporter: store.exporter(),
                server_names: Arc::default(),
            },
            store,
            front_end: FrontEnd::Discord,
            rng: RefCell::new(rng),
            stopwatch: Stopwatch::stopped_at(saved),
            saved_reading: saved.playing,
            outbox_turn: ServerId(0),
            is_unwritable: false,
            is_wal_stale: false,
            last_notice_of_earlier_run,
            rate_limit: RateLimit::default(),
            alarm_backlog: None,
            posts_checked: None,
            post_check: None,
        })
    }

    /// It is behind Discord unless it is told otherwise.
    pub fn behind(self, front_end: FrontEnd) -> Self {
        Self { front_end, ..self }
    }

    /// Moves the database's write-ahead log into its file. If another program is in the way, each
    /// [`Self::tick`] tries again.
    pub fn empty_wal(&mut self) {
        if self.store.is_in_a_group() {
            self.is_wal_stale = true;
            return;
        }
        self.is_wal_stale = !self
            .store
            .empty_wal(Duration::ZERO)
            .unwrap_or_else(|error| {
                tracing::warn!(%error, "the database's log could not be emptied");
                false
            });
    }

    /// Call this first. If the database is a backup, it makes up for that as far as its other copies,
    /// the `survivors`, allow.
    pub fn recover(&mut self, survivors: &[PathBuf], now: WallTime) -> Result<(), StoreError> {
        self.in_transaction(now, |work| restore::put_right(work, survivors))
    }

    pub fn lineage(&mut self) -> Result<Lineage, StoreError> {
        self.store.transact(|tx| tx.lineage())
    }

    /// Either no earlier database was lost, or the owner has been told.
    pub fn set_not_new(&mut self) -> Result<(), StoreError> {
        self.store.transact(|tx| tx.set_not_new())
    }

    pub fn is_unwritable(&self) -> bool {
        self.is_unwritable
    }

    pub fn checkpointer(&self) -> Result<Checkpointer, StoreError> {
        self.store.checkpointer()
    }

    pub fn into_store(self) -> Store {
        self.store
    }

    pub fn game(&mut self, id: GameId) -> Result<StoredGame, StoreError> {
        self.store.transact(|tx| tx.known_game(id))
    }

    pub fn running_games_of(&mut self, user: UserId) -> Result<Vec<StoredGame>, StoreError> {
        self.store.transact(|tx| tx.running_games_of(user, None))
    }

    /// The one that was shown last comes first.
    pub fn unfinished_practice_of(&mut self, user: UserId) -> Result<Vec<StoredGame>, StoreError> {
        self.store.transact(|tx| {
            let games = tx.unfinished_practice_of(user)?;
            tx.sound_games(games.iter().map(|game| game.id))
        })
    }

    pub fn server_ids(&mut self) -> Result<Vec<ServerId>, StoreError> {
        self.store.transact(|tx| tx.server_ids())
    }

    /// A number that changes with every row that is written.
    #[cfg(test)]
    pub fn writes(&mut self) -> Result<u64, StoreError> {
        self.store.transact(|tx| Ok(tx.writes()))
    }

    /// Lets the transactions of `job` share one commit. If this fails, none of them is kept.
    pub(super) fn in_one_commit<T>(
        &mut self,
        job: impl FnOnce(&mut Self) -> T,
    ) -> Result<T, Fault> {
        if self.store.is_in_a_group() {
            return Ok(job(self));
        }
        self.store.begin_group()?;
        let value = catch_panic(|| job(self)).inspect_err(|_| self.store.drop_group())?;
        self.store.commit_group()?;
        Ok(value)
    }

    /// Runs `job` in one transaction. If that writes, the stopwatch is saved too, so that playing
    /// time never restarts from before something that has happened.
    pub(super) fn in_transaction<T, E: From<StoreError>>(
        &mut self,
        now: WallTime,
        job: impl FnOnce(Work<'_>) -> Result<T, E>,
    ) -> Result<T, E> {
        let now = self.stopwatch.read(now);
        let (value, has_written) = self.store.transact(|tx| {
            let writes = tx.writes();
            let value = job(Work::new(tx, now, self.front_end, &self.rng))?;
            let has_written = tx.writes() != writes;
            if has_written {
                tx.save_stopwatch(now)?;
            }
            Ok::<_, E>((value, has_written))
        })?;
        if has_written {
            self.saved_reading = now.playing;
        }
        Ok(value)
    }
}
