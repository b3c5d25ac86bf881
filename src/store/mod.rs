//! SQLite. Every query is a named method of [`Tx`], in the file of its table.

mod alarms;
mod attempts;
mod challenges;
mod columns;
mod erasure;
mod export;
mod file;
mod game_rows;
mod games;
mod lessons;
mod names;
mod offers;
mod outbox;
mod people;
mod plans;
mod results;
mod schema;
mod servers;
mod summaries;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod vacations;

use rusqlite::{Connection, ErrorCode, OptionalExtension, Params, Row, Transaction};

pub use alarms::AlarmOwner;
pub use file::{DatabaseLock, back_up, examine};
pub use games::NewGame;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("{0}")]
    Sqlite(rusqlite::Error),
    #[error(transparent)]
    File(#[from] std::io::Error),
    #[error("cannot open {}: {reason}. Its folder must exist, and this user must be able to write both", lock.display())]
    Lock {
        lock: std::path::PathBuf,
        reason: std::io::Error,
    },
    #[error("there is no database there; run this where the bot runs, or set DATABASE_PATH")]
    Blank,
    #[error(
        "it is missing or empty, but its -wal file is not; restore a backup, or move that file away to start afresh"
    )]
    OrphanedWal,
    #[error("another samurai is using it; stop that one first")]
    InUse,
    #[error(
        "it was written by a newer release of samurai; install that release, or restore a backup"
    )]
    TooNew,
    #[error("it belongs to another program; name a different file")]
    Foreign,
    #[error("it is damaged ({0}); restore a backup")]
    DamagedFile(String),
    #[error("it could not be upgraded: {0}")]
    Migration(rusqlite_migration::Error),
    /// The file is sound, but one of its rows makes no sense.
    #[error("damaged data: {0}")]
    InvalidRow(String),
}

impl StoreError {
    /// Whether the disk is full, failing or read-only, or another program holds the lock.
    pub fn is_unwritable(&self) -> bool {
        use ErrorCode::{
            CannotOpen, DatabaseBusy, DatabaseLocked, DiskFull, ReadOnly, SystemIoFailure,
        };
        let Self::Sqlite(error) = self else {
            return false;
        };
        matches!(
            error.sqlite_error_code(),
            Some(
                CannotOpen | DatabaseBusy | DatabaseLocked | DiskFull | ReadOnly | SystemIoFailure
            )
        )
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
                Self::DamagedFile(error.to_string())
            }
            _ => Self::Sqlite(error),
        }
    }
}

pub type StoreResult<T = ()> = Result<T, StoreError>;

pub struct Store(Connection);

impl Store {
    /// Commits all of `work`, or none of it if it fails.
    pub fn transact<T, E: From<StoreError>>(
        &mut self,
        work: impl FnOnce(&Tx<'_>) -> Result<T, E>,
    ) -> Result<T, E> {
        let tx = Tx(self.0.transaction().map_err(StoreError::from)?);
        let value = work(&tx)?;
        tx.0.commit().map_err(StoreError::from)?;
        Ok(value)
    }
}

/// One transaction.
pub struct Tx<'a>(Transaction<'a>);

impl Tx<'_> {
    /// A number that changes with every row that is written.
    pub fn writes(&self) -> u64 {
        self.0.total_changes()
    }

    fn run(&self, sql: &str, params: impl Params) -> StoreResult {
        self.0.prepare_cached(sql)?.execute(params)?;
        Ok(())
    }

    fn one<T>(&self, sql: &str, params: impl Params, read: impl Read<T>) -> StoreResult<T> {
        Ok(self.0.prepare_cached(sql)?.query_row(params, read)?)
    }

    fn first<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl Read<T>,
    ) -> StoreResult<Option<T>> {
        let mut statement = self.0.prepare_cached(sql)?;
        Ok(statement.query_row(params, read).optional()?)
    }

    fn all<T>(&self, sql: &str, params: impl Params, read: impl Read<T>) -> StoreResult<Vec<T>> {
        let mut statement = self.0.prepare_cached(sql)?;
        let rows = statement.query_map(params, read)?;
        Ok(rows.collect::<rusqlite::Result<_>>()?)
    }
}

/// Turns a row into a value.
trait Read<T>: FnMut(&Row<'_>) -> rusqlite::Result<T> {}

impl<T, F: FnMut(&Row<'_>) -> rusqlite::Result<T>> Read<T> for F {}
