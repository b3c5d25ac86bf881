//! The state that outlives a request, and the transaction in which everything happens.

use fastrand::Rng;

use crate::app::dispatch::RateLimit;
use crate::app::lifecycle::Work;
use crate::model::{GameId, Moment, NoticeId, ServerId, Stopwatch, StoredGame, Timestamp, UserId};
use crate::rules::Board;
use crate::store::{Store, StoreError};

pub struct App {
    pub(super) store: Store,
    /// The board of new games.
    pub(super) board: Board,
    pub(super) rng: Rng,
    pub(super) stopwatch: Stopwatch,
    /// The stopwatch's reading in the database.
    pub(super) saved_reading: Moment,
    /// While nobody's move could be saved, no clock runs.
    pub(super) is_unwritable: bool,
    /// Whether the database's write-ahead log may still hold something that was deleted.
    pub(super) is_wal_stale: bool,
    /// The newest notice that an earlier run may have sent.
    pub(super) last_notice_of_earlier_run: NoticeId,
    pub(super) rate_limit: RateLimit,
}

impl App {
    /// No clock runs until [`Self::confirm_connection`].
    pub fn new(mut store: Store, board: Board, rng: Rng) -> Result<Self, StoreError> {
        let saved_reading = store.transact(|tx| tx.stopwatch())?;
        let last_notice_of_earlier_run = store.transact(|tx| tx.newest_notice())?;
        Ok(Self {
            store,
            board,
            rng,
            stopwatch: Stopwatch::stopped_at(saved_reading),
            saved_reading,
            is_unwritable: false,
            is_wal_stale: false,
            last_notice_of_earlier_run,
            rate_limit: RateLimit::default(),
        })
    }

    /// Moves the database's write-ahead log into its file. If another program is in the way, each
    /// [`Self::tick`] tries again.
    pub fn empty_wal(&mut self) {
        self.is_wal_stale = !self.store.empty_wal().unwrap_or_else(|error| {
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

    /// Runs `job` in one transaction. If that writes, the stopwatch is saved too, so that playing
    /// time never restarts from before something that has happened.
    pub(super) fn in_transaction<T, E: From<StoreError>>(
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
