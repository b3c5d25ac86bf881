//! The names of the files that belong to a database.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use time::UtcDateTime;

use crate::model::WallTime;
use crate::store::{StoreError, StoreResult};

pub const WAL: &str = "-wal";
pub const SHM: &str = "-shm";
pub const LOCK: &str = ".lock";
pub const STAMP_NOTE: &str = ".stamp";
pub const REPLACED: &str = ".replaced-";
pub const RESCUE: &str = ".rescue-";
/// An empty file, which says that a rescue file holds moves that the database lacks.
pub const INCOMPLETE: &str = ".incomplete";

/// One file has one lock, by whichever link it is reached; and no name is read as a URI.
pub fn real_path(path: &Path) -> io::Result<PathBuf> {
    path.canonicalize().or_else(|_| match fs::read_link(path) {
        Ok(missing_target) => std::path::absolute(folder_of(path).join(missing_target)),
        Err(_) => std::path::absolute(path),
    })
}

pub fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

pub fn has_content(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| file.len() > 0)
}

/// Whether the file is missing or empty, with no sign that it once held games.
pub fn is_blank(path: &Path) -> StoreResult<bool> {
    let mark = beside(path, INCOMPLETE);
    if mark.exists() {
        Err(StoreError::Incomplete(mark))
    } else if has_content(path) {
        Ok(false)
    } else if let Some(rescue) = newest_rescue(path) {
        Err(StoreError::Unrestored(rescue))
    } else if has_content(&beside(path, WAL)) {
        // Beside an empty file, SQLite would throw the log away.
        Err(StoreError::OrphanedWal)
    } else {
        Ok(true)
    }
}

fn newest_rescue(database: &Path) -> Option<PathBuf> {
    let rescues = named_after(database, RESCUE, folder_of(database));
    rescues.into_iter().rfind(|it| is_a_database(it))
}

pub fn is_a_database(path: &Path) -> bool {
    path.extension()
        .is_some_and(|it| it == "db" || it == "backup")
}

/// The files in `folder` whose names begin with the database's and then `infix`, in order.
pub fn named_after(database: &Path, infix: &str, folder: &Path) -> Vec<PathBuf> {
    let prefix = beside(Path::new(database.file_name().unwrap_or_default()), infix);
    let prefix = prefix.as_os_str().as_encoded_bytes();
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let named = entries.filter(|it| it.file_name().as_encoded_bytes().starts_with(prefix));
    let mut files = Vec::from_iter(named.map(|it| it.path()));
    files.sort();
    files
}

/// Without this, a power cut could undo a rename. Only Unix can open a folder, or needs to.
pub fn sync_folder(folder: &Path) -> io::Result<()> {
    if cfg!(unix) {
        File::open(folder)?.sync_all()?;
    }
    Ok(())
}

/// The room on the disk that `path` is on, or would be. It is known only on Linux.
#[cfg(target_os = "linux")]
pub fn free_bytes(path: &Path) -> Option<u64> {
    let path = std::path::absolute(path).ok()?;
    let disk = path
        .ancestors()
        .find_map(|it| rustix::fs::statvfs(it).ok())?;
    Some(disk.f_bavail.saturating_mul(disk.f_frsize))
}

#[cfg(not(target_os = "linux"))]
pub fn free_bytes(_path: &Path) -> Option<u64> {
    None
}

/// The first of `STEM.db`, `STEM-2.db` and so on that no file has.
pub fn unused_name(stem: &Path) -> PathBuf {
    let mut name = beside(stem, ".db");
    let mut number = 1;
    while name.symlink_metadata().is_ok() {
        number += 1;
        name = beside(stem, &format!("-{number}.db"));
    }
    name
}

/// `2026-03-31`, in UTC.
pub fn date_tag(now: WallTime) -> String {
    utc(now).date().to_string()
}

/// `2026-03-31-235900`, in UTC.
pub fn time_tag(now: WallTime) -> String {
    let (hour, minute, second) = utc(now).as_hms();
    format!("{}-{hour:02}{minute:02}{second:02}", date_tag(now))
}

fn utc(now: WallTime) -> UtcDateTime {
    UtcDateTime::from_unix_timestamp(now.0 / 1000).unwrap_or(UtcDateTime::UNIX_EPOCH)
}

/// What tells a file from another that takes its name. Elsewhere than on Unix, a file that is open
/// cannot lose its name.
pub fn identity(path: &Path) -> io::Result<u64> {
    let metadata = fs::metadata(path)?;
    #[cfg(unix)]
    return Ok(std::os::unix::fs::MetadataExt::ino(&metadata));
    #[cfg(not(unix))]
    return Ok(metadata.is_file().into());
}
