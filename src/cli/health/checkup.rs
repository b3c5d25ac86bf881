//! All that can need the host, each with its remedy. `status`, the DMs and the heartbeat share this.

use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::Serialize;

use super::report::{Connection, Report};
use crate::model::{HOUR, WallTime};
use crate::store::{self, Backlog, Backups, StoreResult};

/// The hourly backup has been missed twice by then.
const OLDEST_NEWEST_BACKUP: Duration = HOUR.saturating_mul(3);
/// A disk needs this much besides room for two more copies of the database.
const LEAST_FREE_BYTES: u64 = 200 << 20;

#[derive(Clone, Debug, Serialize)]
pub struct Fault {
    /// It stays the same for as long as the fault lasts, while the words may not.
    pub topic: String,
    pub problem: String,
    pub remedy: String,
}

pub enum Bot {
    Stopped,
    /// It holds the database, and has made no report lately.
    Silent,
    Running(Report),
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Checkup {
    pub is_running: bool,
    pub is_in_touch: bool,
    pub newest_backup: Option<NewestBackup>,
    pub outbox: Option<Backlog>,
    pub free_bytes: Option<u64>,
    pub faults: Vec<Fault>,
}

#[derive(Clone, Debug, Serialize)]
pub struct NewestBackup {
    pub file: PathBuf,
    pub age_seconds: u64,
}

impl Checkup {
    pub fn of(bot: &Bot, backups: &Backups, now: WallTime) -> Self {
        let mut checkup = Self::default();
        checkup.check_the_bot(bot);
        let has_just_started = matches!(bot, Bot::Running(report) if report.has_just_started);
        match checkup.check_the_database(backups) {
            Ok(()) if backups.days > 0 => checkup.check_backups(backups, has_just_started, now),
            Ok(()) => {}
            Err(error) => checkup.add(
                "database",
                format!("cannot use {}: {error}", backups.database.display()),
                "`samurai doctor` checks all of it",
            ),
        }
        checkup.check_the_disks(backups);
        checkup.check_for_rescue_files(backups);
        checkup
    }

    fn check_the_bot(&mut self, bot: &Bot) {
        let restart = "Restart it, and report the end of its log as a bug";
        self.is_running = !matches!(bot, Bot::Stopped);
        let report = match bot {
            Bot::Stopped => {
                let remedy = "Start it. If it has stopped by itself, the end of its log says why";
                return self.add("bot", "it is not running", remedy);
            }
            Bot::Silent => {
                let remedy = "Unless it is upgrading its database or its disk is full, restart it";
                return self.add(
                    "bot",
                    "it is running, but has stopped saying how it is",
                    remedy,
                );
            }
            Bot::Running(report) => report,
        };
        self.is_in_touch =
            report.connection == Connection::InTouch && report.stuck_worker.is_none();
        if let Some(worker) = &report.stuck_worker {
            self.add("bot", format!("{worker} has hung"), restart);
        }
        if report.connection == Connection::CutOff {
            self.add(
                "connection",
                "the bot is cut off from Discord, and the clocks are stopped",
                "If Discord itself is up, check this machine's network with `samurai doctor`",
            );
        }
        if report.is_unwritable {
            self.add(
                "writing",
                "the database cannot be written, so no move is taken and the clocks are stopped",
                "Free some space, or close the program that has locked it",
            );
        }
        if let Some(refusal) = &report.refusal_of_commands {
            self.add(
                "commands",
                format!(
                    "Discord refuses this release's commands, so the older ones stay: {refusal}"
                ),
                "The bot tries again every hour. If that does not help, install a newer release",
            );
        }
        for (game, server) in &report.damaged_games {
            self.add(
                &format!("game {game}"),
                format!(
                    "game {game}, on the server with the id {server}, is damaged and cannot go on"
                ),
                format!("Have a moderator there type `/samurai-admin end game:{game}`"),
            );
        }
    }

    fn check_the_database(&mut self, backups: &Backups) -> StoreResult {
        backups.refuse_if_the_database_is_lost()?;
        self.outbox = store::look_into(&backups.database, |tx| tx.backlog())?;
        let Some(backlog) = self.outbox else {
            return Ok(());
        };
        if backlog.failing > 0 {
            self.add(
                "outbox",
                format!(
                    "Discord keeps failing to take some posts ({})",
                    backlog.failing
                ),
                "The bot keeps trying. If Discord itself is up, the log says what it answers",
            );
        }
        if backlog.failing_jobs > 0 {
            self.add(
                "long work",
                "some long work, such as a deletion or an annulment, keeps failing",
                "The bot keeps trying. Report the errors in its log as a bug",
            );
        }
        Ok(())
    }

    fn check_backups(&mut self, backups: &Backups, has_just_started: bool, now: WallTime) {
        let folder = backups.folder.display();
        self.newest_backup = backups.newest().ok().flatten().and_then(|backup| {
            let modified = || Some(backup.file.metadata().ok()?.modified().ok()?.into());
            let age_seconds = now.since(backup.made_at.or_else(modified)?).as_secs();
            Some(NewestBackup {
                file: backup.file,
                age_seconds,
            })
        });
        let age = self
            .newest_backup
            .as_ref()
            .map(|it| Duration::from_secs(it.age_seconds));
        let when_due = "The running bot makes one every hour";
        match (backups.last_failure(), age) {
            (Some(failure), _) => self.add(
                "backups",
                format!("the backup into {folder} failed {failure}"),
                "Let the bot's user write there, free some space, or set BACKUP_DIR. The running bot tries again every five minutes",
            ),
            (None, _) if has_just_started || !backups.database.exists() => {}
            (None, None) => self.add("backups", format!("there is none in {folder}"), when_due),
            (None, Some(age)) if age > OLDEST_NEWEST_BACKUP => {
                self.add("backups", format!("the newest is {} old", in_words(age)), when_due)
            }
            (None, Some(_)) => {}
        }
    }

    fn check_the_disks(&mut self, backups: &Backups) {
        self.free_bytes = store::free_bytes(&backups.database);
        let size = backups.database.metadata().map_or(0, |it| it.len());
        let mut places = vec![backups.database.as_path()];
        places.extend((backups.days > 0).then_some(backups.folder.as_path()));
        let room = |place: &Path| Some((store::free_bytes(place)?, place.display().to_string()));
        let needed = LEAST_FREE_BYTES + 2 * size;
        if let Some((free, place)) = places.into_iter().filter_map(room).min()
            && free < needed
        {
            self.add(
                "disk",
                format!(
                    "the disk that holds {place} is nearly full, with {} MiB left",
                    free >> 20
                ),
                format!(
                    "Make sure of at least {} MiB, or lower BACKUP_DAYS",
                    needed >> 20
                ),
            );
        }
    }

    fn check_for_rescue_files(&mut self, backups: &Backups) {
        let files = backups.rescue_files().unwrap_or_default();
        if !files.is_empty() {
            let names = Vec::from_iter(files.iter().map(|file| file.display().to_string()));
            self.add(
                "rescue file",
                format!(
                    "the bot once lost hold of its files, and saved {}",
                    names.join(" and ")
                ),
                "If games are missing, stop the bot and `samurai restore` that. If not, delete it",
            );
        }
    }

    fn add(&mut self, topic: &str, problem: impl Into<String>, remedy: impl Into<String>) {
        self.faults.push(Fault {
            topic: topic.to_owned(),
            problem: problem.into(),
            remedy: remedy.into(),
        });
    }
}

/// It is rounded down, in a unit that leaves at least two.
pub fn in_words(span: Duration) -> String {
    match span.as_secs() / 60 {
        0..2 => "under 2 minutes".to_owned(),
        minutes @ ..120 => format!("{minutes} minutes"),
        minutes @ ..2880 => format!("{} hours", minutes / 60),
        minutes => format!("{} days", minutes / 1440),
    }
}
