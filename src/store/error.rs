//! What can go wrong with the database.

use std::path::PathBuf;

use rusqlite::ErrorCode;

use crate::model::GameId;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("{0}")]
    Sqlite(rusqlite::Error),
    #[error(transparent)]
    File(#[from] std::io::Error),
    #[error("cannot open {}: {reason}. Its folder must exist, and this user must be able to write both", lock.display())]
    Lock {
        lock: PathBuf,
        reason: std::io::Error,
    },
    #[error("there is no database there; run this where the bot runs, or set DATABASE_PATH")]
    Blank,
    #[error(
        "it is missing or empty, but its -wal file is not; restore a backup, or move that file away to start afresh"
    )]
    OrphanedWal,
    #[error(
        "it is missing or empty, but a rescue file is beside it; run `samurai restore {}`, or move that file away to start afresh",
        .0.display()
    )]
    Unrestored(PathBuf),
    #[error(
        "it lacks moves that are in the rescue file which the bot named when it stopped; run `samurai restore` on that file, or delete {} to go on without them",
        .0.display()
    )]
    Incomplete(PathBuf),
    #[error(
        "it is missing or empty, but there are copies of an earlier one. If its disk is not mounted or DATABASE_PATH is wrong, mend that; or run `samurai restore {}`; or move that file and its like away to start afresh",
        .0.display()
    )]
    Lost(PathBuf),
    #[error(
        "it is missing or empty, and this user cannot look for backups in the folder {}; give that to the bot's user",
        .0.display()
    )]
    BackupsUnreadable(PathBuf),
    #[error(
        "it is a copy, but {} is left from the database that it has replaced, and would damage it. Move that file away",
        .0.display()
    )]
    LeftoverWal(PathBuf),
    #[error("{0} while the bot had it open")]
    Displaced(Displacement),
    #[error("another samurai is using it; stop that one first")]
    InUse,
    #[error(
        "it was written by a newer release of samurai; install that release, or restore a backup"
    )]
    TooNew,
    #[error("it belongs to another program; name a different file")]
    Foreign,
    #[error("it is damaged ({0}); restore a backup")]
    DamagedFile(String),
    #[error("it could not be upgraded: {0}")]
    Migration(rusqlite_migration::Error),
    /// The file is sound, but one of its rows makes no sense.
    #[error("damaged data: {0}")]
    InvalidRow(String),
    #[error("game {0} is damaged; a moderator can end it")]
    DamagedGame(GameId),
    #[error("an earlier failure undid the changes that were to share this commit")]
    GroupUndone,
}

/// How one of the database's files has stopped being the one that was opened.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Displacement {
    #[error("{} was deleted or moved", .0.display())]
    Gone(PathBuf),
    #[error("{} was replaced", .0.display())]
    Replaced(PathBuf),
    /// It is the same file, with other contents.
    #[error("{} was overwritten", .0.display())]
    Overwritten(PathBuf),
}

impl StoreError {
    /// Whether the disk is full, failing or read-only, another program holds the lock, or the
    /// files are gone.
    pub fn is_unwritable(&self) -> bool {
        use ErrorCode::{
            CannotOpen, DatabaseBusy, DatabaseLocked, DiskFull, ReadOnly, SystemIoFailure,
        };
        let Self::Sqlite(error) = self else {
            return matches!(self, Self::Displaced(_) | Self::GroupUndone);
        };
        matches!(
            error.sqlite_error_code(),
            Some(
                CannotOpen | DatabaseBusy | DatabaseLocked | DiskFull | ReadOnly | SystemIoFailure
            )
        )
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
                Self::DamagedFile(error.to_string())
            }
            _ => Self::Sqlite(error),
        }
    }
}

pub type StoreResult<T = ()> = Result<T, StoreError>;
