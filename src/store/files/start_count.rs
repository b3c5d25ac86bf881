//! Notices a plain copy of the database that has been put back in its place.
//!
//! The database and a file beside it both count the bot's starts and stops. An older copy is behind.

use std::fs;

use rusqlite::Connection;

use super::open::begin_another_history;
use super::open_files::OpenFiles;
use super::paths::{START_COUNT, beside};
use crate::store::StoreResult;

/// The file is written last, so it is never ahead of its own database.
pub fn count_a_start_or_stop(connection: &Connection, files: &OpenFiles) -> StoreResult {
    files.check(connection)?;
    let file = beside(&files.database(), START_COUNT);
    let noted: Option<(i64, i64)> = fs::read(&file)
        .ok()
        .and_then(|it| serde_json::from_slice(&it).ok());
    let sql = "SELECT database_id, starts_and_stops, is_new FROM lineage";
    let (id, own, is_new): (i64, i64, bool) =
        connection.query_row(sql, (), |row| row.try_into())?;
    let (noted_id, noted) = noted.unwrap_or((id, own));
    let is_a_copy = if noted_id == id { noted > own } else { !is_new };

    let count = own.max(noted).saturating_add(1);
    let transaction = connection.unchecked_transaction()?;
    if is_a_copy {
        begin_another_history(&transaction)?;
    }
    transaction.execute("UPDATE lineage SET starts_and_stops = ?", [count])?;
    files.stamp(&transaction)?;
    transaction.commit()?;
    Ok(fs::write(file, format!("[{id}, {count}]"))?)
}
