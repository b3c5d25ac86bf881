//! Puts a backup in the database's place.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::backup::copy_into;
use super::lock::DatabaseLock;
use super::paths::{INCOMPLETE, SHM, WAL, beside, folder_of, real_path, time_tag, unused_name};
use crate::model::WallTime;
use crate::store::StoreResult;

/// Returns where the old database was set aside, if there was one. Nothing is moved until the
/// backup has been copied and checked.
pub fn restore(path: &Path, backup: &Path, now: WallTime) -> StoreResult<Option<PathBuf>> {
    let path = real_path(path)?;
    let _lock = DatabaseLock::on(&path)?;
    let copy = copy_into(backup, folder_of(&path), ".")?;
    hand_to_the_bots_user(copy.path(), &path);
    // The slow step, which may fail, comes while the old database is still in its place.
    copy.sync()?;

    let aside = unused_name(&beside(&path, &format!(".replaced-{}", time_tag(now))));
    let mut has_set_aside = false;
    // Left behind, the old log would damage the restored file.
    for suffix in ["", WAL, SHM, INCOMPLETE] {
        match fs::rename(beside(&path, suffix), beside(&aside, suffix)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            moved => {
                moved?;
                has_set_aside |= suffix.is_empty() || suffix == WAL;
            }
        }
    }
    copy.save_as(&path)?;
    Ok(has_set_aside.then_some(aside))
}

/// Files that root restores would otherwise be closed to the bot. Nobody but root needs this, or is
/// allowed it.
#[cfg(unix)]
fn hand_to_the_bots_user(copy: &Path, database: &Path) {
    use std::os::unix::fs::{MetadataExt, chown};

    if let Ok(old) = fs::metadata(database).or_else(|_| fs::metadata(folder_of(database))) {
        for file in [copy, &beside(database, super::paths::LOCK)] {
            let _ = chown(file, Some(old.uid()), Some(old.gid()));
        }
    }
}

#[cfg(not(unix))]
fn hand_to_the_bots_user(_copy: &Path, _database: &Path) {}
