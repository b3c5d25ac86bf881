//! The backups that the bot makes by itself: one a day, and one that is replaced every hour.

use std::fs::{self, DirBuilder};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, OpenFlags};

use super::connection::{CheckedCopy, PART, are_related, connect};
use super::copying::copy_into;
use super::lock::is_in_use;
use super::paths::{
    RESCUE, beside, date_tag, free_bytes, has_content, is_a_database, is_blank, real_path,
    unused_name,
};
use super::set_aside::{files_set_aside, in_either_folder, set_aside};
use crate::model::{DAY, MINUTE, WallTime};
use crate::store::{StoreError, StoreResult};

const ANY: &str = "samurai-";
const DAILY: &str = "samurai-daily-";
const HOURLY: &str = "samurai-hourly";
const UNFINISHED: &str = ".samurai-daily-";
/// This leaves time to look again, and to make the copy, within the hour.
const LONGEST_WITHOUT_A_COPY: Duration = MINUTE.saturating_mul(50);
/// A backup must leave the games this much room.
const SPARE_BYTES: u64 = 32 << 20;

#[derive(Clone)]
pub struct Backups {
    pub database: PathBuf,
    pub folder: PathBuf,
    /// How many daily ones are kept. With 0, none of either kind is made.
    pub days: u16,
}

/// A backup that the bot has made.
pub struct Backup {
    pub file: PathBuf,
    /// The oldest backups do not say.
    pub made_at: Option<WallTime>,
    name: String,
    /// It rises with each backup, whatever the machine takes the date to be.
    number: i64,
    history: String,
    /// Whether it is of the database that is there now.
    is_own: bool,
}

impl Backups {
    pub const USUAL_DAYS: u16 = 7;

    /// Makes the backups that are due, and deletes the copies that have expired. Returns the new
    /// daily backup. A failure is also noted for [`Self::last_failure`].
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

    /// The daily ones may be thousands, and none is newer than the hourly one.
    pub fn newest(&self) -> StoreResult<Option<Backup>> {
        match self.own(HOURLY)?.pop() {
            None => Ok(self.own(DAILY)?.pop()),
            hourly => Ok(hourly),
        }
    }

    /// The backups of the database that is there now, oldest first.
    fn own(&self, prefix: &str) -> StoreResult<Vec<Backup>> {
        let mut backups = self.of_any_database(prefix)?;
        backups.retain(|backup| backup.is_own);
        Ok(backups)
    }

    /// An empty database beside copies of another is most likely an accident, even if this user
    /// cannot read them.
    pub fn refuse_if_the_database_is_lost(&self) -> StoreResult {
        let (database, folder) = self.real_paths()?;
        if !is_blank(&database)? {
            return Ok(());
        }
        let names = match self.file_names() {
            Err(error) if error.kind() == ErrorKind::PermissionDenied => {
                return Err(StoreError::BackupsUnreadable(self.folder.clone()));
            }
            names => names.unwrap_or_default(),
        };
        let is_a_backup = |name: &String| name.starts_with(DAILY) || name.starts_with(HOURLY);
        let by_name = names
            .into_iter()
            .filter(is_a_backup)
            .max()
            .map(|it| self.folder.join(it));
        let mut set_aside = files_set_aside(&database, &folder);
        set_aside.retain(|(file, _)| is_a_database(file));
        let set_aside = set_aside
            .into_iter()
            .max_by_key(|&(_, since)| since)
            .map(|(file, _)| file);
        let newest = self
            .of_any_database(ANY)
            .unwrap_or_default()
            .pop()
            .map(|it| it.file);
        newest
            .or(by_name)
            .or(set_aside)
            .map_or(Ok(()), |it| Err(StoreError::Lost(it)))
    }

    pub fn rescue_files(&self) -> io::Result<Vec<PathBuf>> {
        let (database, folder) = self.real_paths()?;
        Ok(in_either_folder(&database, RESCUE, &folder))
    }

    /// Every copy that may know what happened after a backup that has been restored.
    pub fn survivors(&self) -> io::Result<Vec<PathBuf>> {
        let (database, folder) = self.real_paths()?;
        let mut files = self.rescue_files()?;
        files.extend(
            files_set_aside(&database, &folder)
                .into_iter()
                .map(|(file, _)| file),
        );
        let newest_first = self.own(ANY).unwrap_or_default().into_iter().rev();
        files.extend(
            newest_first
                .take(Self::USUAL_DAYS.into())
                .flat_map(|it| real_path(&it.file)),
        );
        files.retain(|file| is_a_database(file));
        Ok(files)
    }

    fn make_and_prune(&self, now: WallTime) -> StoreResult<Option<PathBuf>> {
        if self.days == 0 {
            return self.expire_what_was_set_aside(&[], now).map(|()| None);
        }
        let own = self.own(ANY)?;
        let number = own.last().map_or(0, |newest| newest.number) + 1;
        let hourly = own.iter().rfind(|it| it.name.starts_with(HOURLY));
        let hourly = self.renew_the_hourly(hourly, number, now);
        let today = format!("{DAILY}{}", date_tag(now));
        let is_due = !own.iter().any(|it| it.name.starts_with(&today));
        let daily = is_due.then(|| {
            let file = unused_name(&self.folder.join(&today));
            self.copy_for(&file, number + 1, now)?
                .save_as(&real_path(&file)?)?;
            StoreResult::Ok(file)
        });

        // Pruning goes on after a failure, since a host may have lowered the number to make room.
        let mut dailies = self.own(DAILY)?;
        let expired = dailies.len().saturating_sub(self.days.into());
        for backup in dailies.drain(..expired) {
            fs::remove_file(backup.file)?;
        }
        self.expire_what_was_set_aside(&dailies, now)?;
        hourly.and(daily.transpose())
    }

    fn renew_the_hourly(&self, last: Option<&Backup>, number: i64, now: WallTime) -> StoreResult {
        let (database, folder) = self.real_paths()?;
        let history = history_of(&connect(&database)?);
        let file = match last {
            None => unused_name(&folder.join(HOURLY)),
            Some(last) if last.history != history => {
                // It may hold what a restore has undone, and the host may yet want that back.
                set_aside(&last.file, &database, &folder, now)?;
                folder.join(&last.name)
            }
            Some(last)
                if last
                    .made_at
                    .is_some_and(|it| it.distance_to(now) < LONGEST_WITHOUT_A_COPY) =>
            {
                return Ok(());
            }
            Some(last) => folder.join(&last.name),
        };
        self.copy_for(&file, number, now)?.save_as(&file)
    }

    /// Days alone would not do, since the machine's date can jump, or its backups fail.
    fn expire_what_was_set_aside(&self, dailies: &[Backup], now: WallTime) -> StoreResult {
        let (database, folder) = self.real_paths()?;
        let lifetime = DAY * self.days.max(Self::USUAL_DAYS).into();
        for (file, since) in files_set_aside(&database, &folder) {
            let later = dailies.iter().filter(|it| it.made_at > Some(since));
            if now.since(since) >= lifetime && later.count() >= self.days.into() {
                fs::remove_file(&file)?;
                tracing::info!(file = %file.display(), "deleted a copy that has expired");
            }
        }
        Ok(())
    }

    /// A copy that knows that it is to be the backup `file`.
    fn copy_for(&self, file: &Path, number: i64, now: WallTime) -> StoreResult<CheckedCopy> {
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(&self.folder)?;
        let folder = real_path(&self.folder)?;
        // A bot that was killed during a backup has left these.
        for name in self.file_names()? {
            if name.starts_with(UNFINISHED) && name.trim_end_matches("-journal").ends_with(PART) {
                fs::remove_file(folder.join(name))?;
            }
        }
        let needed = fs::metadata(&self.database)?.len() + SPARE_BYTES;
        if free_bytes(&folder).is_some_and(|free| free < needed) {
            return Err(io::Error::from(ErrorKind::StorageFull).into());
        }

        let copy = copy_into(&self.database, &folder, UNFINISHED)?;
        let name = file.file_name().and_then(|name| name.to_str());
        let connection = connect(copy.path())?;
        connection.execute("UPDATE stopwatch SET backup_name = ?", [name])?;
        connection.execute(
            "UPDATE lineage SET backup_number = ?, backed_up_at = ?",
            (number, now),
        )?;
        Ok(copy)
    }

    /// Those whose names begin with `prefix`, oldest first.
    fn of_any_database(&self, prefix: &str) -> StoreResult<Vec<Backup>> {
        let path = real_path(&self.database)?;
        let mut names = self.file_names()?;
        names.retain(|name| name.starts_with(prefix));
        is_in_use(&path)?;
        let database = has_content(&path).then(|| connect(&path)).transpose()?;
        let read = |name| self.read_backup(name, database.as_ref());
        let mut backups = Vec::from_iter(names.into_iter().filter_map(read));
        backups.sort_by(|a, b| (a.number, &a.name).cmp(&(b.number, &b.name)));
        Ok(backups)
    }

    /// The bot's backup holds its own name. A host's file, or a host's copy of a backup, does not.
    fn read_backup(&self, name: String, database: Option<&Connection>) -> Option<Backup> {
        let file = self.folder.join(&name);
        let copy =
            Connection::open_with_flags(real_path(&file).ok()?, OpenFlags::SQLITE_OPEN_READ_ONLY)
                .ok()?;
        let sql = "SELECT 1 FROM stopwatch WHERE backup_name = ?";
        copy.query_row(sql, [&name], |_| Ok(())).ok()?;
        let sql = "SELECT backup_number, backed_up_at FROM lineage";
        let (number, made_at) = copy
            .query_row(sql, (), |row| row.try_into())
            .unwrap_or((0, None));
        // With neither an id nor a game, nothing says whose it is, and nothing is lost with it.
        let is_nobodys = made_at.is_none()
            && copy.query_row("SELECT 1 FROM games", (), |_| Ok(()))
                == Err(rusqlite::Error::QueryReturnedNoRows);
        Some(Backup {
            is_own: database.is_some_and(|it| is_nobodys || are_related(it, &copy)),
            history: history_of(&copy),
            file,
            made_at,
            name,
            number,
        })
    }

    fn file_names(&self) -> io::Result<Vec<String>> {
        let entries = match fs::read_dir(&self.folder) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries?,
        };
        let files = entries
            .flatten()
            .filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_file()));
        Ok(files
            .filter_map(|entry| entry.file_name().into_string().ok())
            .collect())
    }

    fn real_paths(&self) -> io::Result<(PathBuf, PathBuf)> {
        Ok((real_path(&self.database)?, real_path(&self.folder)?))
    }

    fn failure_note(&self) -> PathBuf {
        beside(&self.database, ".backup-failure")
    }
}

fn history_of(connection: &Connection) -> String {
    let history = connection.query_row("SELECT history FROM lineage", (), |row| row.get(0));
    history.unwrap_or_default()
}
