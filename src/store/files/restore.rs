//! Puts a backup in the database's place.

use std::path::{Path, PathBuf};

use super::copying::copy_into;
use super::lock::DatabaseLock;
use super::paths::{RESCUE, STAMP_NOTE, WAL, beside, folder_of, named_after, real_path};
use super::set_aside::set_aside;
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

    let aside = set_aside(&path, &path, folder_of(&path), now)?;
    copy.save_as(&path)?;
    // The backup is known for what it is without this, and an older release would not keep it up.
    let _ = std::fs::remove_file(beside(&path, STAMP_NOTE));
    // A rescue file has now been dealt with, and may expire as the old database does.
    let backup = real_path(backup)?;
    let folder = folder_of(&backup);
    if named_after(&path, RESCUE, folder).contains(&backup) {
        let old_wal = beside(&backup.with_extension(""), WAL);
        for file in [&backup, &old_wal] {
            if let Err(error) = set_aside(file, &path, folder, now) {
                tracing::warn!(%error, file = %file.display(), "delete this by hand");
            }
        }
    }
    Ok(aside)
}

/// Files that root restores would otherwise be closed to the bot. Nobody but root needs this, or is
/// allowed it.
#[cfg(unix)]
fn hand_to_the_bots_user(copy: &Path, database: &Path) {
    use std::os::unix::fs::{MetadataExt, chown};

    if let Ok(old) = database
        .metadata()
        .or_else(|_| folder_of(database).metadata())
    {
        for file in [copy, &beside(database, super::paths::LOCK)] {
            let _ = chown(file, Some(old.uid()), Some(old.gid()));
        }
    }
}

#[cfg(not(unix))]
fn hand_to_the_bots_user(_copy: &Path, _database: &Path) {}
