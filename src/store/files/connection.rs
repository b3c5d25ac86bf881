//! Connects to a database, checks it, and copies it.

use std::io;
use std::path::Path;
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags};
use tempfile::{Builder, NamedTempFile};

use super::paths::{WAL, beside, folder_of, has_content, sync_folder};
use crate::store::{StoreError, StoreResult};

/// How long to wait for another program's lock.
const LOCK_TIMEOUT: Duration = Duration::from_secs(1);
/// A copy's name ends in this until it is whole.
pub const PART: &str = ".part";

/// Merely closing the connection will not write to the file.
pub fn connect(path: &Path) -> StoreResult<Connection> {
    let has_wal = has_content(&beside(path, WAL));
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let connection = Connection::open_with_flags(path, flags)?;
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, has_wal)?;
    connection.busy_timeout(LOCK_TIMEOUT)?;
    // A copy or a check reads each page once, and its thread would keep a larger cache's memory.
    connection.pragma_update(None, "cache_size", -256)?;
    Ok(connection)
}

/// Moves the whole log into the file. It is false if somebody was in the way for longer than
/// `patience`.
pub fn empty_wal(connection: &Connection, patience: Duration) -> StoreResult<bool> {
    connection.busy_timeout(patience)?;
    let sql = "PRAGMA wal_checkpoint(TRUNCATE)";
    let is_busy = connection.query_row(sql, (), |row| row.get::<_, bool>(0));
    connection.busy_timeout(LOCK_TIMEOUT)?;
    Ok(!is_busy?)
}

/// Whether `copy` was made of `database`, or both of a third. Before they had ids, only a game that
/// both have could tell.
pub fn are_related(database: &Connection, copy: &Connection) -> bool {
    let id = |connection: &Connection| {
        let sql = "SELECT database_id FROM lineage";
        connection
            .query_row(sql, (), |row| row.get::<_, i64>(0))
            .ok()
    };
    let share_a_game = || -> rusqlite::Result<bool> {
        let mut oldest = copy.prepare("SELECT id, started_at FROM games ORDER BY id LIMIT 100")?;
        let mut same = database.prepare("SELECT 1 FROM games WHERE id = ? AND started_at = ?")?;
        for game in oldest.query_map((), |row| <(i64, i64)>::try_from(row))? {
            if same.exists(game?)? {
                return Ok(true);
            }
        }
        Ok(false)
    };
    id(copy).is_some_and(|it| id(database) == Some(it)) || share_a_game().unwrap_or(false)
}

pub fn check_pages(connection: &Connection, pragma: &str) -> StoreResult {
    let verdict: String =
        connection.query_row(&format!("PRAGMA {pragma}(1)"), (), |row| row.get(0))?;
    match verdict.lines().last() {
        Some("ok") => Ok(()),
        flaw => Err(StoreError::DamagedFile(flaw.unwrap_or_default().to_owned())),
    }
}

/// A copy of a database as of one moment, which has been checked and has yet to be given its name.
pub struct CheckedCopy(NamedTempFile);

impl CheckedCopy {
    /// The copy is made in `folder`, under a name that begins with `prefix`.
    pub fn of(connection: &Connection, folder: &Path, prefix: &str) -> StoreResult<Self> {
        // Like the database, a temporary file can be read by its owner only.
        let part = Builder::new()
            .prefix(prefix)
            .suffix(PART)
            .tempfile_in(folder);
        // The error's own text names the temporary file, which means nothing to the host.
        let part = part.map_err(|error| io::Error::from(error.kind()))?;
        let name = part.path().to_str();
        let name = name.ok_or(io::Error::from(io::ErrorKind::InvalidFilename))?;
        connection.execute("VACUUM INTO ?", [name])?;
        check_pages(&connect(part.path())?, "integrity_check")?;
        Ok(Self(part))
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn sync(&self) -> io::Result<()> {
        self.0.as_file().sync_all()
    }

    /// `to` appears only once it is whole and on the disk.
    pub fn save_as(self, to: &Path) -> StoreResult {
        self.sync()?;
        self.0.persist(to).map_err(io::Error::from)?;
        Ok(sync_folder(folder_of(to))?)
    }
}
