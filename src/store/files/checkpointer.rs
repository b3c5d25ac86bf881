//! Copies the log into the main file on a connection of its own, so that no move waits for that.

use rusqlite::Connection;
use rusqlite::config::DbConfig;

use super::connection::connect;
use super::open_files::OpenFiles;
use crate::store::StoreResult;

pub struct Checkpointer {
    /// This must close before `files` does.
    connection: Connection,
    files: OpenFiles,
}

impl Checkpointer {
    pub(in crate::store) fn new(files: OpenFiles) -> StoreResult<Self> {
        let connection = connect(&files.database())?;
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
        Ok(Self { connection, files })
    }

    /// How many of the log's pages the main file lacks. This fails if a file has been displaced.
    pub fn pages_behind(&self) -> StoreResult<u32> {
        self.checkpoint("PRAGMA wal_checkpoint(NOOP)")
    }

    /// Copies as much as no reader still needs.
    pub fn catch_up(&self) -> StoreResult {
        self.checkpoint("PRAGMA wal_checkpoint(PASSIVE)").map(drop)
    }

    fn checkpoint(&self, sql: &str) -> StoreResult<u32> {
        self.files.check(&self.connection)?;
        let (_is_busy, in_log, copied): (bool, i64, i64) =
            self.connection.query_row(sql, (), |row| row.try_into())?;
        Ok(u32::try_from(in_log - copied).unwrap_or(0))
    }
}
