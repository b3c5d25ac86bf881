//! The right to run games in a database.
//!
//! The lock's file also says which files its holder has open. By that another process can tell
//! whether the files that it sees hold the bot's latest moves.

use std::fs::{File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use super::paths::{LOCK, SHM, WAL, beside, identity, real_path};
use crate::store::error::Displacement;
use crate::store::{StoreError, StoreResult};

const SUFFIXES: [&str; 3] = ["", WAL, SHM];

/// The system takes the right back when the process ends.
pub struct DatabaseLock {
    lock: File,
    database: PathBuf,
}

impl DatabaseLock {
    pub fn on(database: &Path) -> StoreResult<Self> {
        let database = real_path(database)?;
        let lock = open_lock(&database, true)?;
        // `status` holds the lock for a moment, to see whether it is free.
        let locked = lock.try_lock().or_else(|_| {
            thread::sleep(Duration::from_millis(50));
            lock.try_lock()
        });
        match locked {
            Ok(()) => lock.set_len(0)?,
            Err(TryLockError::WouldBlock) => return Err(StoreError::InUse),
            Err(TryLockError::Error(error)) => return Err(error.into()),
        }
        Ok(Self { lock, database })
    }

    /// Call this once the database is open. A full disk must not keep the bot from starting.
    pub fn list_open_files(&mut self) {
        let line = |suffix| Ok(format!("{}\n", identity(&beside(&self.database, suffix))?));
        let list: io::Result<String> = SUFFIXES.into_iter().map(line).collect();
        if let Err(error) = list.and_then(|list| self.lock.write_all(list.as_bytes())) {
            tracing::warn!(%error, "the lock file cannot say which files are open");
        }
    }
}

pub fn open_lock(database: &Path, creates: bool) -> StoreResult<File> {
    let lock = beside(database, LOCK);
    // On Windows, a file that is opened only to append can be neither locked nor emptied.
    File::options()
        .create(creates)
        .write(true)
        .truncate(false)
        .open(&lock)
        .map_err(|reason| StoreError::Lock { lock, reason })
}

/// The same as [`is_in_use`], by whichever link the database is named.
pub fn is_running(database: &Path) -> StoreResult<bool> {
    is_in_use(&real_path(database)?)
}

/// Whether a bot is running. It is an error if one is, on other files than those that are there.
pub fn is_in_use(database: &Path) -> StoreResult<bool> {
    let mut lock = match File::open(beside(database, LOCK)) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(false),
        opened => opened?,
    };
    if !matches!(lock.try_lock_shared(), Err(TryLockError::WouldBlock)) {
        return Ok(false);
    }
    // Windows lets nobody read a locked file, nor delete an open one, so there the list stays empty.
    let mut list = String::new();
    let _ = lock.read_to_string(&mut list);
    for (suffix, opened) in SUFFIXES.into_iter().zip(list.lines()) {
        let path = beside(database, suffix);
        match identity(&path) {
            Ok(found) if found.to_string() == opened => {}
            Ok(_) => return Err(StoreError::Displaced(Displacement::Replaced(path))),
            Err(_) => return Err(StoreError::Displaced(Displacement::Gone(path))),
        }
    }
    Ok(true)
}
