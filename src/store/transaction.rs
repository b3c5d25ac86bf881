//! One transaction, and the few ways in which its queries are run.

use std::cell::RefCell;
use std::collections::HashMap;

use rusqlite::{Connection, OptionalExtension, Params, Row};

use super::StoreResult;
use crate::rules::Board;

/// The boards that have been read, by their layout. Parsing one takes longer than replaying a game.
pub(super) type BoardCache = RefCell<HashMap<String, Board>>;

/// One transaction.
pub struct Tx<'a> {
    pub(super) connection: &'a Connection,
    pub(super) boards: &'a BoardCache,
    /// If this is set, any write fails.
    pub is_read_only: bool,
}

impl Tx<'_> {
    /// A number that changes with every row that is written.
    pub fn writes(&self) -> u64 {
        self.connection.total_changes()
    }

    pub(super) fn run(&self, sql: &str, params: impl Params) -> StoreResult {
        self.count_changes(sql, params).map(drop)
    }

    /// Runs a statement, and tells how many rows it changed.
    pub(super) fn count_changes(&self, sql: &str, params: impl Params) -> StoreResult<usize> {
        Ok(self.connection.prepare_cached(sql)?.execute(params)?)
    }

    pub(super) fn one<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl Read<T>,
    ) -> StoreResult<T> {
        Ok(self
            .connection
            .prepare_cached(sql)?
            .query_row(params, read)?)
    }

    pub(super) fn first<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl Read<T>,
    ) -> StoreResult<Option<T>> {
        let mut statement = self.connection.prepare_cached(sql)?;
        Ok(statement.query_row(params, read).optional()?)
    }

    pub(super) fn all<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl Read<T>,
    ) -> StoreResult<Vec<T>> {
        let mut statement = self.connection.prepare_cached(sql)?;
        let rows = statement.query_map(params, read)?;
        Ok(rows.collect::<rusqlite::Result<_>>()?)
    }
}

/// Turns a row into a value.
pub(super) trait Read<T>: FnMut(&Row<'_>) -> rusqlite::Result<T> {}

impl<T, F: FnMut(&Row<'_>) -> rusqlite::Result<T>> Read<T> for F {}
