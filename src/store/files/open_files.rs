//! Notices when the files under an open database are no longer the ones that the host sees.
//!
//! A file that is deleted, moved or replaced is known by its identity. One that is overwritten in
//! place, as by `cp`, keeps that, and is known by its [`stamp`].

use std::fs::File;
use std::io::{ErrorKind, Seek};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rusqlite::Connection;

use super::header::Header;
use super::paths::{LOCK, SHM, WAL, beside, identity, real_path};
use super::stamp;
use super::stamp_note::StampNote;
use crate::store::error::Displacement;
use crate::store::{StoreError, StoreResult};

#[derive(Clone)]
pub struct OpenFiles(Arc<Mutex<Watch>>);

struct Watch {
    database: PathBuf,
    identities: Vec<(PathBuf, u64)>,
    /// Closing this would release SQLite's locks on the file, so it outlives the connections.
    file: File,
    stamp_in_file: i32,
    note: Option<StampNote>,
    /// Once it is set, it stays.
    displacement: Option<Displacement>,
}

impl OpenFiles {
    pub fn of(path: &Path, connection: &Connection) -> StoreResult<Self> {
        if stamp::latest(connection)? == 0 {
            stamp::jump(connection, 0)?;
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
            note: None,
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
        if let Some(displacement) = &watch.displacement {
            return Err(StoreError::Displaced(displacement.clone()));
        }
        let note = watch.note.as_mut();
        note.map_or(Ok(()), |note| note.keep_up(connection))
    }

    /// From now on, each check keeps the note up to date.
    pub fn take_over_the_note(&self, connection: &Connection) -> StoreResult {
        let note = StampNote::take_over(connection, &self.database())?;
        self.watch().note = Some(note);
        self.check(connection)
    }

    /// Raises the stamp if the file has caught up with it. Call it in a transaction that writes.
    pub fn stamp(&self, connection: &Connection) -> StoreResult {
        if stamp::latest(connection)? == self.watch().stamp_in_file {
            stamp::raise(connection)?;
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
        let Some(in_file) = Header::read(&self.file)?.stamp() else {
            return Ok(false);
        };
        if in_file < self.stamp_in_file || in_file > stamp::latest(connection)? {
            return Ok(false);
        }
        self.stamp_in_file = in_file;
        Ok(true)
    }
}
