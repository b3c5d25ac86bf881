//! Opens a database for the bot, or only examines it.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use rusqlite::Connection;
use rusqlite::config::DbConfig;

use super::connection::{CheckedCopy, check_pages, connect};
use super::leftover_wal::refuse_a_leftover_wal;
use super::lock::{is_in_use, open_lock};
use super::paths::{LOCK, beside, folder_of, is_blank, real_path};
use super::stamp;
use crate::store::{StoreResult, schema};

/// A file up to this size is read whole before it is used. A larger one would make start-up grow
/// with the data, so its owner should [`examine`] it in the background.
const LARGEST_TO_CHECK_FIRST: u64 = 4 << 20;
const BEGIN_ANOTHER_HISTORY: &str = "
    UPDATE stopwatch SET backup_name = NULL;
    UPDATE lineage SET parent_history = iif(is_restored, parent_history, history),
                       parent_until = (SELECT steady FROM stopwatch),
                       history = substr(hex(randomblob(3)), 2) || '@',
                       is_restored = 1, is_new = 0, backup_number = 0, backed_up_at = NULL";

/// The database has turned out to be a copy, which is to go on in its original's place. The
/// original's stamp has come at least as far as `originals_stamp`.
pub fn begin_another_history(connection: &Connection, originals_stamp: i32) -> StoreResult {
    let transaction = connection.unchecked_transaction()?;
    transaction.execute_batch(BEGIN_ANOTHER_HISTORY)?;
    transaction.commit()?;
    stamp::jump(connection, originals_stamp)
}

pub fn open(path: &Path) -> StoreResult<Connection> {
    let path = real_path(path)?;
    if is_blank(&path)? {
        create_private(&path)?;
    }
    refuse_a_leftover_wal(&path)?;
    let mut connection = connect(&path)?;
    let version = schema::version(&connection)?;
    if version < schema::LATEST || fs::metadata(&path)?.len() <= LARGEST_TO_CHECK_FIRST {
        check_pages(&connection, "quick_check")?;
    }
    let is_an_upgrade = (1..schema::LATEST).contains(&version);
    if is_an_upgrade {
        let backup = beside(&path, &format!(".v{version}.backup"));
        CheckedCopy::of(&connection, folder_of(&path), ".")?.save_as(&backup)?;
        tracing::info!(backup = %backup.display(), "upgrading the database");
    }
    // This comes before the migrations, whose leftovers a later deletion would not reach.
    connection.pragma_update(None, "secure_delete", true)?;
    if version < schema::LATEST {
        schema::migrate(&mut connection, schema::LATEST)?;
    }
    // Only a backup has no log, however it got here.
    let mode: String = connection.pragma_query_value(None, "journal_mode", |row| row.get(0))?;
    if version > 0 && mode != "wal" {
        begin_another_history(&connection, stamp::latest(&connection)?)?;
    }
    if is_an_upgrade {
        // Rows that have grown leave copies in their old pages, which no deletion would wipe.
        if let Err(error) = connection.execute_batch("VACUUM") {
            tracing::warn!(%error, "the upgraded database could not be compacted");
        }
    }
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
    // Without this, a statement is compiled anew each time that its LIMIT is bound.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
    connection.set_prepared_statement_cache_capacity(256);
    // With FULL, a move that was acknowledged survives a power cut. A commit has to checkpoint only
    // if writes come so thick that the log never gets to start over.
    connection.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;
         PRAGMA journal_size_limit = 20000000;
         PRAGMA wal_autocheckpoint = 4000; PRAGMA cache_size = -4000;",
    )?;
    Ok(connection)
}

/// What a sound database holds.
pub struct Report {
    pub is_outdated: bool,
    pub games: u32,
}

/// Reads every page, and changes nothing. The bot may be running. `None` if it is yet to be set up.
pub fn examine(path: &Path) -> StoreResult<Option<Report>> {
    let path = real_path(path)?;
    if beside(&path, LOCK).exists() {
        open_lock(&path, false)?;
    }
    let Some(connection) = connect_unless_blank(&path)? else {
        return Ok(None);
    };
    let version = schema::version(&connection)?;
    check_pages(&connection, "integrity_check")?;
    let count = || connection.query_row("SELECT count(*) FROM games", (), |row| row.get(0));
    Ok(Some(Report {
        is_outdated: (1..schema::LATEST).contains(&version),
        games: if version > 0 { count()? } else { 0 },
    }))
}

/// The bot may be running. `None` if the database is yet to be set up or upgraded.
pub fn connect_if_current(path: &Path) -> StoreResult<Option<Connection>> {
    let Some(connection) = connect_unless_blank(&real_path(path)?)? else {
        return Ok(None);
    };
    let claimed: u32 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    if claimed as usize != schema::LATEST {
        return schema::version(&connection).map(|_| None);
    }
    Ok(Some(connection))
}

fn connect_unless_blank(path: &Path) -> StoreResult<Option<Connection>> {
    let is_running = is_in_use(path)?;
    if is_blank(path)? {
        return Ok(None);
    } else if !is_running {
        refuse_a_leftover_wal(path)?;
    }
    connect(path).map(Some)
}

/// Only its owner may read the file, because it will hold people's data.
fn create_private(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create(true).truncate(false).open(path)
}
