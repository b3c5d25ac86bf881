//! An open database, and its commits.

use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::Connection;

use super::files::{self, Checkpointer, OpenFiles, Rescue};
use super::transaction::BoardCache;
use super::{Exporter, StoreError, StoreResult, Tx};
use crate::model::WallTime;

pub struct Store {
    /// This must close before `files` does.
    connection: Connection,
    files: OpenFiles,
    boards: BoardCache,
    /// While transactions share a commit, this is the count of writes before the first of them.
    group: Option<u64>,
    is_read_only: bool,
}

impl Store {
    /// Opens the database, creating it or, after a backup, upgrading it. One that is refused is
    /// left as it was.
    pub fn open(path: &Path) -> StoreResult<Self> {
        let connection = files::open(path)?;
        Ok(Self {
            files: OpenFiles::of(path, &connection)?,
            connection,
            boards: BoardCache::default(),
            group: None,
            is_read_only: false,
        })
    }

    /// Commits all of `work`, or none of it if it fails. In a group, the commit is the group's.
    pub fn transact<T, E: From<StoreError>>(
        &mut self,
        work: impl FnOnce(&Tx<'_>) -> Result<T, E>,
    ) -> Result<T, E> {
        let is_alone = !self.is_in_a_group();
        if is_alone {
            self.files.check(&self.connection)?;
        } else if self.connection.is_autocommit() {
            return Err(StoreError::GroupUndone.into());
        }
        let writes = self.connection.total_changes();
        let savepoint = self.connection.savepoint().map_err(StoreError::from)?;
        let value = work(&Tx {
            connection: &savepoint,
            boards: &self.boards,
            is_read_only: self.is_read_only,
        })?;
        let is_a_commit = is_alone && savepoint.total_changes() != writes;
        if is_a_commit {
            self.files.stamp(&savepoint)?;
        }
        savepoint.commit().map_err(StoreError::from)?;
        if is_a_commit {
            self.files.check(&self.connection)?;
        }
        Ok(value)
    }

    pub fn is_in_a_group(&self) -> bool {
        self.group.is_some()
    }

    /// The transactions that follow share one commit, and so one wait for the disk. Each can still
    /// fail by itself. None of them is saved until [`Self::commit_group`] has succeeded.
    pub fn begin_group(&mut self) -> StoreResult {
        self.files.check(&self.connection)?;
        self.connection.execute_batch("BEGIN")?;
        self.group = Some(self.connection.total_changes());
        Ok(())
    }

    /// If this fails, nothing of the group is kept.
    pub fn commit_group(&mut self) -> StoreResult {
        let has_written = self.group != Some(self.connection.total_changes());
        let commit = || {
            if self.connection.is_autocommit() {
                return Err(StoreError::GroupUndone);
            } else if !has_written {
                return Ok(self.connection.execute_batch("COMMIT")?);
            }
            self.files.stamp(&self.connection)?;
            self.connection.execute_batch("COMMIT")?;
            self.files.check(&self.connection)
        };
        let outcome = commit();
        self.drop_group();
        outcome
    }

    /// Undoes whatever the group has not committed.
    pub fn drop_group(&mut self) {
        self.group = None;
        if !self.connection.is_autocommit()
            && let Err(error) = self.connection.execute_batch("ROLLBACK")
        {
            tracing::error!(%error, "a transaction could not be rolled back");
        }
    }

    /// While this is set, any write fails at once.
    pub fn set_read_only(&mut self, is_read_only: bool) -> StoreResult {
        self.is_read_only = is_read_only;
        Ok(self
            .connection
            .pragma_update(None, "query_only", is_read_only)?)
    }

    /// Moves the log into the file, which overwrites whatever has been deleted. It is false if
    /// another connection was in the way for longer than `patience`.
    pub fn empty_wal(&self, patience: Duration) -> StoreResult<bool> {
        self.files.check(&self.connection)?;
        files::empty_wal(&self.connection, patience)
    }

    /// Call this before any write. A database that turns out to be an older copy is marked as
    /// restored. A full disk must not keep the bot from starting.
    pub fn watch_for_copies(&self) {
        if let Err(error) = self.files.take_over_the_note(&self.connection) {
            tracing::warn!(%error, "cannot tell whether the database is a copy");
        }
    }

    pub fn checkpointer(&self) -> StoreResult<Checkpointer> {
        Checkpointer::new(self.files.clone())
    }

    pub fn exporter(&self) -> Exporter {
        Exporter::of(self.files.database())
    }

    /// Closes the database. If its files have been displaced, what it still has open is saved, in
    /// the database's folder or else in the first of `spare_folders` that will take it.
    pub fn close(self, spare_folders: &[PathBuf], now: WallTime) -> Option<Rescue> {
        let Err(StoreError::Displaced(reason)) = self.files.check(&self.connection) else {
            return None;
        };
        Some(Rescue::run(
            &self.connection,
            &self.files,
            reason,
            spare_folders,
            now,
        ))
    }
}
