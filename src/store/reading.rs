//! Reading the database on a connection of one's own, so that no move waits for it.

use std::path::Path;

use rusqlite::Connection;

use super::transaction::BoardCache;
use super::{StoreResult, Tx, files};

/// Reads a database that a bot may be using. `None` if it is yet to be set up or upgraded.
pub fn look_into<T>(
    path: &Path,
    query: impl FnOnce(&Tx<'_>) -> StoreResult<T>,
) -> StoreResult<Option<T>> {
    let connection = files::connect_if_current(path)?;
    connection.map(|it| read_snapshot(it, query)).transpose()
}

pub(super) fn read_snapshot<T>(
    mut connection: Connection,
    query: impl FnOnce(&Tx<'_>) -> StoreResult<T>,
) -> StoreResult<T> {
    let snapshot = connection.transaction()?;
    query(&Tx {
        connection: &snapshot,
        boards: &BoardCache::default(),
        is_read_only: true,
    })
}
