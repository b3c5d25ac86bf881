//! SQLite. Every query is a named method of [`Tx`], in the file of its table.

mod attempts;
mod challenges;
mod columns;
mod game_rows;
mod games;
mod lessons;
mod offers;
mod outbox;
mod people;
mod plans;
mod results;
mod timers;
mod vacations;

use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, OptionalExtension, Params, Row, Transaction};
use rusqlite_migration::{M, MigrationDefinitionError, Migrations};

pub use games::NewGame;
pub use timers::Timer;

/// Released migrations are never edited.
const MIGRATIONS: &[M<'_>] = &[
    M::up(include_str!("../../migrations/0001_games.sql")),
    M::up(include_str!("../../migrations/0002_plans_and_lessons.sql")),
];

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("{0}")]
    Sqlite(rusqlite::Error),
    #[error("it was written by a newer release of samurai")]
    TooNew,
    #[error("it could not be upgraded: {0}")]
    Migration(rusqlite_migration::Error),
    #[error("damaged data: {0}")]
    Damaged(String),
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        Self::Sqlite(error)
    }
}

type Result<T, E = StoreError> = std::result::Result<T, E>;

pub struct Store(Connection);

impl Store {
    /// Opens the database, creating or upgrading it as needed.
    pub fn open(path: &Path) -> Result<Self> {
        let mut connection = Connection::open(path)?;
        connection.busy_timeout(Duration::from_secs(1))?;
        connection.set_prepared_statement_cache_capacity(128);
        let migrated = Migrations::from_slice(MIGRATIONS).to_latest(&mut connection);
        migrated.map_err(|error| match error {
            rusqlite_migration::Error::MigrationDefinition(
                MigrationDefinitionError::DatabaseTooFarAhead,
            ) => StoreError::TooNew,
            rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
            other => StoreError::Migration(other),
        })?;
        // With FULL, a move that was acknowledged survives a power cut.
        connection.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;",
        )?;
        Ok(Self(connection))
    }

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

    fn run(&self, sql: &str, params: impl Params) -> Result<()> {
        self.0.prepare_cached(sql)?.execute(params)?;
        Ok(())
    }

    fn one<T>(&self, sql: &str, params: impl Params, read: impl Read<T>) -> Result<T> {
        Ok(self.0.prepare_cached(sql)?.query_row(params, read)?)
    }

    fn first<T>(&self, sql: &str, params: impl Params, read: impl Read<T>) -> Result<Option<T>> {
        let mut statement = self.0.prepare_cached(sql)?;
        Ok(statement.query_row(params, read).optional()?)
    }

    fn all<T>(&self, sql: &str, params: impl Params, read: impl Read<T>) -> Result<Vec<T>> {
        let mut statement = self.0.prepare_cached(sql)?;
        let rows = statement.query_map(params, read)?;
        Ok(rows.collect::<rusqlite::Result<_>>()?)
    }
}

/// Turns a row into a value.
trait Read<T>: FnMut(&Row<'_>) -> rusqlite::Result<T> {}

impl<T, F: FnMut(&Row<'_>) -> rusqlite::Result<T>> Read<T> for F {}

/// Changes a database behind the app's back, to stage a fault.
#[cfg(test)]
pub fn tamper(path: &Path, sql: &str) {
    Connection::open(path).unwrap().execute_batch(sql).unwrap();
}
