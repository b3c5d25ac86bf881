//! A number in the database's header, by which its file is told from any copy of it.
//!
//! The first write after each checkpoint raises the stamp by one. So the stamp in the file never
//! falls, and is never ahead of the one in the log.

use std::ops::Range;
use std::time::Duration;

use rusqlite::Connection;

use super::connection::empty_wal;
use crate::store::StoreResult;

/// SQLite leaves this field of the header to the program.
const PRAGMA: &str = "application_id";
/// The shortest is further than months of play would take the stamp.
const JUMP: Range<i32> = 1 << 19..1 << 20;

/// The stamp in the log, if that has one.
pub fn latest(connection: &Connection) -> StoreResult<i32> {
    let mut statement = connection.prepare_cached("PRAGMA application_id")?;
    Ok(statement.query_row((), |row| row.get(0))?)
}

pub fn raise(connection: &Connection) -> StoreResult {
    let raised = latest(connection)?.saturating_add(1);
    Ok(connection.pragma_update(None, PRAGMA, raised)?)
}

/// Takes the stamp far beyond `other`, so that no other database or history has the same.
pub fn jump(connection: &Connection, other: i32) -> StoreResult {
    // After a crash, this step shows that the log is the file's own.
    raise(connection)?;
    let from = latest(connection)?.max(other);
    connection.pragma_update(None, PRAGMA, from.saturating_add(fastrand::i32(JUMP)))?;
    empty_wal(connection, Duration::ZERO).map(drop)
}
