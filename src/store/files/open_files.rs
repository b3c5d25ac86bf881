//! Notices when the files under an open database are no longer the ones that the host sees.
//!
//! A file that is deleted, moved or replaced is known by its identity. One that is overwritten in
//! place, as by `cp`, keeps that. So the database's header carries a stamp, which rises after each
//! checkpoint. The stamp in the file never falls, and is never ahead of the one in the log.

use std::fs::File;
use std::io::{ErrorKind, Seek};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use rusqlite::Connection;

use super::header::Header;
use super::open::empty_wal;
use super::paths::{LOCK, SHM, WAL, beside, identity, real_path};
use crate::store::error::Displacement;
use crate::store::{StoreError, StoreResult};

/// The stamp is kept in this field of the header, which SQLite leaves to the program.
const STAMP_PRAGMA: &str = "application_id";

#[derive(Clone)]
pub struct OpenFiles(Arc<Mutex<Watch>>);

struct Watch {
    database: PathBuf,
    identities: Vec<(PathBuf, u64)>,
    /// Closing this would release SQLite's locks on the file, so it outlives the connections.
    file: File,
    stamp_in_file: i32,
    /// Once it is set, it stays.
    displacement: Option<Displacement>,
}

impl OpenFiles {
    pub fn of(path: &Path, connection: &Connection) -> StoreResult<Self> {
        if latest_stamp(connection)? == 0 {
            // Another database's stamps should lie far from this one's. The step to 1 shows, after
            // a crash, that the log is this file's.
            for stamp in [1, fastrand::i32(1..1 << 30)] {
                connection.pragma_update(None, STAMP_PRAGMA, stamp)?;
            }
            empty_wal(connection, Duration::ZERO)?;
        }
        let database = real_path(path)?;
        let mut identities = Vec::new();
        // The name that the host gave may be a link, which can be changed by itself.
        let link = Some(std::path::absolute(path)?).filter(|given| *given != database);
        let files = ["", WAL, SHM, LOCK].map(|suffix| beside(&database, suffix));
        for path in files.into_iter().chain(link) {
            identities.extend(identity(&path).ok().map(|identity| (path, identity)));
        }
        Ok(Self(Arc::new(Mutex::new(Watch {
            file: File::open(&database)?,
            database,
            identities,
            stamp_in_file: i32::MIN,
            displacement: None,
        }))))
    }

    pub fn database(&self) -> PathBuf {
        self.watch().database.clone()
    }

    /// Fails if any of the files has been displaced. Call it outside a transaction.
    pub fn check(&self, connection: &Connection) -> StoreResult {
        let mut watch = self.watch();
        if watch.displacement.is_none() {
            watch.displacement = watch.find_displacement(connection)?;
        }
        match &watch.displacement {
            Some(displacement) => Err(StoreError::Displaced(displacement.clone())),
            None => Ok(()),
        }
    }

    /// Raises the stamp if the file has caught up with it. Call it in a transaction that writes.
    pub fn stamp(&self, connection: &Connection) -> StoreResult {
        let latest = latest_stamp(connection)?;
        if latest == self.watch().stamp_in_file {
            connection.pragma_update(None, STAMP_PRAGMA, latest.saturating_add(1))?;
        }
        Ok(())
    }

    /// Whether the file that was opened still has its own contents, wherever it is now.
    pub fn is_intact(&self, connection: &Connection) -> bool {
        self.watch().is_intact(connection).unwrap_or(false)
    }

    /// Whether `path` is one of the files that were opened, and is still in its place.
    pub fn is_in_place(&self, path: &Path) -> bool {
        let found = identity(path).map(|identity| (path.to_owned(), identity));
        found.is_ok_and(|found| self.watch().identities.contains(&found))
    }

    fn watch(&self) -> MutexGuard<'_, Watch> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Watch {
    fn find_displacement(&mut self, connection: &Connection) -> StoreResult<Option<Displacement>> {
        for (path, opened) in &self.identities {
            match identity(path) {
                Ok(found) if found != *opened => {
                    return Ok(Some(Displacement::Replaced(path.clone())));
                }
                Err(error) if error.kind() == ErrorKind::NotFound => {
                    return Ok(Some(Displacement::Gone(path.clone())));
                }
                _ => {}
            }
        }
        let is_intact = self.is_intact(connection)?;
        Ok((!is_intact).then(|| Displacement::Overwritten(self.database.clone())))
    }

    fn is_intact(&mut self, connection: &Connection) -> StoreResult<bool> {
        self.file.rewind()?;
        let Some(stamp) = Header::read(&self.file)?.stamp() else {
            return Ok(false);
        };
        if stamp < self.stamp_in_file || stamp > latest_stamp(connection)? {
            return Ok(false);
        }
        self.stamp_in_file = stamp;
        Ok(true)
    }
}

fn latest_stamp(connection: &Connection) -> StoreResult<i32> {
    let mut statement = connection.prepare_cached("PRAGMA application_id")?;
    Ok(statement.query_row((), |row| row.get(0))?)
}
