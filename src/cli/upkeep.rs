//! The threads that look after a running bot's database.

use std::io;
use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant, SystemTime};

use anyhow::anyhow;
use tokio::sync::mpsc::UnboundedSender;

use crate::discord::{self, Speed};
use crate::store::{self, Backups, Checkpointer, StoreError};

/// How often to look at the files, and how often while the log is growing.
const ROUND: Duration = Duration::from_millis(250);
const BUSY_ROUND: Duration = Duration::from_millis(25);
/// The main file is brought up to date once it has been behind for this long, or by this much.
const LONGEST_LAG: Duration = Duration::from_secs(15);
const MOST_PAGES_BEHIND: u32 = 500;
/// The first backup lets the start go first.
const FIRST_BACKUP_AFTER: Duration = Duration::from_secs(2);
/// How often to see whether a backup is due, which is also how soon a failed one is tried again.
const BACKUP_ROUND: Duration = Duration::from_secs(300);

/// Where a fault goes that must stop the bot.
type FatalErrors = UnboundedSender<anyhow::Error>;

/// Keeps the main file close behind its log, and stops the bot if either is displaced.
pub struct Checkpoints {
    stop: mpsc::Sender<()>,
    thread: JoinHandle<()>,
}

impl Checkpoints {
    pub fn start(
        checkpointer: Checkpointer,
        speed: Speed,
        fatal_errors: FatalErrors,
    ) -> io::Result<Self> {
        let (stop, stopping) = mpsc::channel();
        let thread = thread::Builder::new()
            .name("checkpoints".to_owned())
            .spawn(move || {
                let mut caught_up_at = Instant::now();
                let mut was_behind = 0;
                let mut pause = ROUND;
                while stopping.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
                    pause = ROUND;
                    let is_late = caught_up_at.elapsed() >= speed.shorten(LONGEST_LAG);
                    match catch_up_if_due(&checkpointer, is_late) {
                        Ok(0) => (caught_up_at, was_behind) = (Instant::now(), 0),
                        Ok(behind) if behind != was_behind => {
                            (pause, was_behind) = (BUSY_ROUND, behind)
                        }
                        Ok(_) => {}
                        Err(error @ StoreError::Displaced(_)) => {
                            tracing::error!(%error, "nothing more is confirmed, and the bot stops");
                            return drop(fatal_errors.send(error.into()));
                        }
                        Err(error) => {
                            tracing::warn!(%error, "the database cannot catch up with its log")
                        }
                    }
                }
            })?;
        Ok(Self { stop, thread })
    }

    pub fn stop(self) {
        drop(self.stop);
        let _ = self.thread.join();
    }
}

/// Returns how many pages the main file was behind. After a checkpoint the next look is soon, and
/// finds out whether that was all.
fn catch_up_if_due(checkpointer: &Checkpointer, is_late: bool) -> Result<u32, StoreError> {
    let behind = checkpointer.pages_behind()?;
    if behind >= MOST_PAGES_BEHIND || (behind > 0 && is_late) {
        checkpointer.catch_up()?;
    }
    Ok(behind)
}

/// Opening checks only so much of a large database, so this reads the rest. Then it makes the
/// backups, for as long as the process lives.
pub fn examine_and_back_up(
    backups: Backups,
    speed: Speed,
    fatal_errors: FatalErrors,
) -> io::Result<()> {
    let work = move || {
        discord::lower_priority();
        let database = &backups.database;
        if let Err(damage @ StoreError::DamagedFile(_)) = store::examine(database) {
            return drop(fatal_errors.send(anyhow!(damage).context(cannot_use(database))));
        }
        thread::sleep(FIRST_BACKUP_AFTER);
        loop {
            match backups.bring_up_to_date(SystemTime::now().into()) {
                Ok(Some(file)) => tracing::info!(file = %file.display(), "made the daily backup"),
                Ok(None) => {}
                Err(error) => {
                    tracing::error!(%error, folder = %backups.folder.display(), "the backup failed");
                }
            }
            thread::sleep(speed.shorten(BACKUP_ROUND));
        }
    };
    thread::Builder::new()
        .name("backups".to_owned())
        .spawn(work)
        .map(drop)
}

pub fn cannot_use(database: &Path) -> String {
    format!("cannot use the database {}", database.display())
}
