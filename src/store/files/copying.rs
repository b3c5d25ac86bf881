//! Copies a database that a bot may be using, or that cannot be written.

use std::fs;
use std::path::Path;

use rusqlite::Connection;

use super::connection::{CheckedCopy, connect};
use super::leftover_wal::refuse_a_leftover_wal;
use super::lock::is_in_use;
use super::paths::{WAL, beside, folder_of, has_content, is_blank, real_path};
use crate::store::{StoreError, StoreResult, schema};

/// Copies the database as of one moment to a new file.
pub fn back_up(path: &Path, to: &Path) -> StoreResult {
    let to = real_path(to)?;
    copy_into(path, folder_of(&to), ".")?.save_as(&to)
}

/// The copy holds every confirmed move, or is refused.
pub fn copy_into(path: &Path, folder: &Path, prefix: &str) -> StoreResult<CheckedCopy> {
    let path = real_path(path)?;
    let is_running = is_in_use(&path)?;
    if is_blank(&path)? {
        return Err(StoreError::Blank);
    }
    if !is_running {
        refuse_a_leftover_wal(&path)?;
    }
    let copy = match connect_to_ours(&path) {
        // SQLite reads a log only with an index, which it cannot make on a read-only mount.
        Err(error) if error.is_unwritable() && !is_running => {
            copy_by_way_of_scratch(&path, folder, prefix)?
        }
        connection => CheckedCopy::of(&connection?, folder, prefix)?,
    };
    // The files may have been displaced since the first look.
    is_in_use(&path)?;
    Ok(copy)
}

fn copy_by_way_of_scratch(path: &Path, folder: &Path, prefix: &str) -> StoreResult<CheckedCopy> {
    let scratch = tempfile::tempdir_in(folder)?;
    let database = scratch.path().join("database");
    fs::copy(path, &database)?;
    if has_content(&beside(path, WAL)) {
        fs::copy(beside(path, WAL), beside(&database, WAL))?;
    }
    if is_in_use(path)? {
        return Err(StoreError::InUse);
    }
    CheckedCopy::of(&connect_to_ours(&database)?, folder, prefix)
}

fn connect_to_ours(path: &Path) -> StoreResult<Connection> {
    let connection = connect(path)?;
    match schema::version(&connection)? {
        0 => Err(StoreError::Blank),
        _ => Ok(connection),
    }
}
