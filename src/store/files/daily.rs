//! The backups that the bot makes by itself, one a day.

use std::fs::{self, DirBuilder};
use std::io::{self, ErrorKind};
use std::num::NonZero;
use std::path::{Path, PathBuf};

use rusqlite::{Connection, OpenFlags};

use super::backup::copy_into;
use super::connection::{PART, connect};
use super::paths::{beside, date_tag, real_path, unused_name};
use crate::model::WallTime;
use crate::store::StoreResult;

const PREFIX: &str = "samurai-daily-";
const UNFINISHED_PREFIX: &str = ".samurai-daily-";
/// A backup must leave the games this much room.
#[cfg(target_os = "linux")]
const SPARE_BYTES: u64 = 32 << 20;

#[derive(Clone)]
pub struct DailyBackups {
    pub database: PathBuf,
    pub folder: PathBuf,
    /// How many are kept.
    pub days: NonZero<u16>,
}

impl DailyBackups {
    pub const USUAL_DAYS: u16 = 7;

    /// Makes today's backup unless there is one, and then deletes those past the number to keep.
    /// Returns the new file. A failure is also noted for [`Self::last_failure`].
    pub fn bring_up_to_date(&self, now: WallTime) -> StoreResult<Option<PathBuf>> {
        let outcome = self.make_and_prune(now);
        // The note lies beside the database, since the backups' folder may be what fails.
        let _ = match &outcome {
            Ok(_) => fs::remove_file(self.failure_note()),
            Err(error) => fs::write(
                self.failure_note(),
                format!("on {}: {error}", date_tag(now)),
            ),
        };
        outcome
    }

    /// When and why the last try failed, if it did.
    pub fn last_failure(&self) -> Option<String> {
        fs::read_to_string(self.failure_note()).ok()
    }

    /// The names of the backups that the bot has made, oldest first.
    pub fn list(&self) -> io::Result<Vec<String>> {
        let mut names = self.names_starting_with(PREFIX)?;
        names.retain(|name| name_within(&self.folder.join(name)).as_ref() == Some(name));
        names.sort();
        Ok(names)
    }

    fn make_and_prune(&self, now: WallTime) -> StoreResult<Option<PathBuf>> {
        let today = format!("{PREFIX}{}", date_tag(now));
        let (todays, others): (Vec<_>, Vec<_>) = self
            .list()?
            .into_iter()
            .partition(|name| name.starts_with(&today));
        let made = todays.is_empty().then(|| self.make(&today)).transpose();
        // Pruning goes on after a failure, since a host may have lowered the number to make room.
        let others_kept = usize::from(self.days.get()) - usize::from(made.is_ok());
        for name in others.iter().rev().skip(others_kept) {
            fs::remove_file(self.folder.join(name))?;
        }
        made
    }

    fn make(&self, stem: &str) -> StoreResult<PathBuf> {
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(&self.folder)?;
        let folder = real_path(&self.folder)?;
        // A bot that was killed during a backup has left these.
        for name in self.names_starting_with(UNFINISHED_PREFIX)? {
            if name.trim_end_matches("-journal").ends_with(PART) {
                fs::remove_file(folder.join(name))?;
            }
        }
        #[cfg(target_os = "linux")]
        self.check_room()?;

        let copy = copy_into(&self.database, &folder, UNFINISHED_PREFIX)?;
        let file = unused_name(&folder.join(stem));
        let name = file.file_name().and_then(|name| name.to_str());
        connect(copy.path())?.execute("UPDATE stopwatch SET backup_name = ?", [name])?;
        copy.save_as(&file)?;
        Ok(file)
    }

    #[cfg(target_os = "linux")]
    fn check_room(&self) -> io::Result<()> {
        let disk = rustix::fs::statvfs(&self.folder)?;
        let needed = fs::metadata(&self.database)?.len() + SPARE_BYTES;
        if disk.f_bavail.saturating_mul(disk.f_frsize) < needed {
            return Err(ErrorKind::StorageFull.into());
        }
        Ok(())
    }

    fn names_starting_with(&self, prefix: &str) -> io::Result<Vec<String>> {
        let entries = match fs::read_dir(&self.folder) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries?,
        };
        let files = entries
            .flatten()
            .filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_file()));
        let names = files.filter_map(|entry| entry.file_name().into_string().ok());
        Ok(names.filter(|name| name.starts_with(prefix)).collect())
    }

    fn failure_note(&self) -> PathBuf {
        beside(&self.database, ".backup-failure")
    }
}

/// A daily backup holds its own name. A host's file, or a host's copy of a backup, does not.
fn name_within(path: &Path) -> Option<String> {
    let path = real_path(path).ok()?;
    let connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY).ok()?;
    let sql = "SELECT backup_name FROM stopwatch";
    connection.query_row(sql, (), |row| row.get(0)).ok()
}
