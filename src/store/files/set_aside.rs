//! The copies that an upgrade or a restore leaves, which expire, and rescue files, which do not.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use super::paths::{
    INCOMPLETE, REPLACED, SHM, WAL, beside, folder_of, named_after, time_tag, unused_name,
};
use crate::model::WallTime;

/// Moves `file`, with its log, to a name in `folder` that expires. Returns that name, unless there
/// was nothing to move.
pub fn set_aside(
    file: &Path,
    database: &Path,
    folder: &Path,
    now: WallTime,
) -> io::Result<Option<PathBuf>> {
    let stem = folder.join(database.file_name().unwrap_or_default());
    let aside = unused_name(&beside(&stem, &format!("{REPLACED}{}", time_tag(now))));
    let mut has_moved = false;
    // Left behind, the old log would damage the next file of that name.
    for suffix in ["", WAL, SHM, INCOMPLETE] {
        let moved = beside(&aside, suffix);
        match fs::rename(beside(file, suffix), &moved) {
            Err(error) if error.kind() == ErrorKind::NotFound => continue,
            renamed => renamed?,
        }
        has_moved |= suffix.is_empty() || suffix == WAL;
        // Its days are counted from now. A file that cannot be opened is still out of the way.
        let time = UNIX_EPOCH + now.since(WallTime(0));
        let _ = File::options()
            .write(true)
            .open(moved)
            .and_then(|it| it.set_modified(time));
    }
    Ok(has_moved.then_some(aside))
}

/// Each file that has been set aside, beside the database or among the backups, and when that was.
pub fn files_set_aside(database: &Path, backups: &Path) -> Vec<(PathBuf, WallTime)> {
    let is_from_an_upgrade = |file: &PathBuf| {
        let version = file.file_stem().map(Path::new).and_then(Path::extension);
        let version = version.and_then(|it| it.to_str()?.strip_prefix('v')?.parse::<u32>().ok());
        version.is_some_and(|it| *file == beside(database, &format!(".v{it}.backup")))
    };
    let mut files = named_after(database, ".v", folder_of(database));
    files.retain(is_from_an_upgrade);
    files.extend(in_either_folder(database, REPLACED, backups));
    let with_time = |file: PathBuf| {
        let time = file.metadata().ok()?.modified().ok()?;
        Some((file, WallTime::from(time)))
    };
    files.into_iter().filter_map(with_time).collect()
}

/// The files that are named after the database and then `infix`, beside it or among the backups.
pub fn in_either_folder(database: &Path, infix: &str, backups: &Path) -> Vec<PathBuf> {
    let mut files = named_after(database, infix, folder_of(database));
    if backups != folder_of(database) {
        files.extend(named_after(database, infix, backups));
    }
    files
}
