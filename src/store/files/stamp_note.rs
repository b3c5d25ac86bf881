//! Notices a plain copy of the database that has been put back in its place.
//!
//! A file beside the database keeps its latest [`stamp`]. An older copy is behind that.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use rusqlite::Connection;

use super::open::begin_another_history;
use super::paths::{STAMP_NOTE, beside};
use super::stamp;
use crate::store::StoreResult;

pub struct StampNote {
    file: PathBuf,
    database_id: i64,
    noted: Option<i32>,
}

impl StampNote {
    /// A database that turns out to be a copy is marked as restored.
    pub fn take_over(connection: &Connection, database: &Path) -> StoreResult<Self> {
        let file = beside(database, STAMP_NOTE);
        let noted: Option<(i64, i32)> = fs::read(&file)
            .ok()
            .and_then(|it| serde_json::from_slice(&it).ok());
        let sql = "SELECT database_id, is_new FROM lineage";
        let (database_id, is_new): (i64, bool) =
            connection.query_row(sql, (), |row| row.try_into())?;
        if let Some((noted_id, noted)) = noted {
            let is_a_copy = match noted_id == database_id {
                true => noted > stamp::latest(connection)?,
                false => !is_new,
            };
            if is_a_copy {
                begin_another_history(connection, noted)?;
            }
        }
        Ok(Self {
            file,
            database_id,
            noted: None,
        })
    }

    /// Call it outside a transaction, so that the note is never ahead of its own database.
    pub fn keep_up(&mut self, connection: &Connection) -> StoreResult {
        let latest = stamp::latest(connection)?;
        if self.noted.replace(latest) == Some(latest) {
            return Ok(());
        }
        // The note has one length, since emptying a file first can wait for the disk.
        let text = format!("[{:20}, {latest:11}]", self.database_id);
        let mut options = File::options();
        let file = options
            .write(true)
            .create(true)
            .truncate(false)
            .open(&self.file);
        if let Err(error) = file.and_then(|mut file| file.write_all(text.as_bytes())) {
            tracing::warn!(%error, file = %self.file.display(), "cannot note the database's stamp");
        }
        Ok(())
    }
}
