//! The database as a file: claiming, checking, opening and copying it.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags};
use tempfile::NamedTempFile;

use super::{Store, StoreError, StoreResult, schema};

/// A file up to this size is read whole before it is used. A larger one would make start-up grow
/// with the data, so its owner should [`examine`] it in the background.
const LARGEST_TO_CHECK_FIRST: u64 = 4 << 20;

/// How long to wait for another program's lock.
const LOCK_TIMEOUT: Duration = Duration::from_secs(1);

/// The right to run games in a database. The system takes it back when the process ends.
pub struct DatabaseLock {
    _lock: File,
}

impl DatabaseLock {
    pub fn on(database: &Path) -> StoreResult<Self> {
        let lock = open_lock(&real_path(database)?, true)?;
        match lock.try_lock() {
            Ok(()) => Ok(Self { _lock: lock }),
            Err(TryLockError::WouldBlock) => Err(StoreError::InUse),
            Err(TryLockError::Error(error)) => Err(error.into()),
        }
    }
}

fn open_lock(database: &Path, creates: bool) -> StoreResult<File> {
    let lock = beside(database, ".lock");
    File::options()
        .create(creates)
        .append(true)
        .open(&lock)
        .map_err(|reason| StoreError::Lock { lock, reason })
}

impl Store {
    /// Opens the database, creating it or, after a backup, upgrading it. One that is refused is
    /// left as it was.
    pub fn open(path: &Path) -> StoreResult<Self> {
        let path = real_path(path)?;
        if is_blank(&path)? {
            create_private(&path)?;
        }
        let mut connection = connect(&path)?;
        let version = schema::version(&connection)?;
        if version < schema::LATEST || fs::metadata(&path)?.len() <= LARGEST_TO_CHECK_FIRST {
            check_pages(&connection, "quick_check")?;
        }
        if (1..schema::LATEST).contains(&version) {
            let backup = beside(&path, &format!(".v{version}.backup"));
            copy(&connection, &backup)?;
            tracing::info!(backup = %backup.display(), "upgrading the database");
        }
        if version < schema::LATEST {
            schema::migrate(&mut connection, schema::LATEST)?;
        }
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
        connection.set_prepared_statement_cache_capacity(128);
        // With FULL, a move that was acknowledged survives a power cut.
        connection.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;
             PRAGMA secure_delete = ON; PRAGMA journal_size_limit = 8000000;",
        )?;
        Ok(Self(connection))
    }

    /// Moves the log into the file, which overwrites whatever has been deleted. It waits for
    /// nobody, and is false if another program was in the way.
    pub fn empty_wal(&self) -> StoreResult<bool> {
        self.0.busy_timeout(Duration::ZERO)?;
        let is_busy = self
            .0
            .query_row("PRAGMA wal_checkpoint(TRUNCATE)", (), |row| {
                row.get::<_, bool>(0)
            });
        self.0.busy_timeout(LOCK_TIMEOUT)?;
        Ok(!is_busy?)
    }
}

/// What a sound database holds.
pub struct Report {
    pub is_outdated: bool,
    pub games: u32,
}

/// Reads every page, and changes nothing. The bot may be running. `None` if it is yet to be set up.
pub fn examine(path: &Path) -> StoreResult<Option<Report>> {
    let path = real_path(path)?;
    if beside(&path, ".lock").exists() {
        open_lock(&path, false)?;
    }
    if is_blank(&path)? {
        return Ok(None);
    }
    let connection = connect(&path)?;
    let version = schema::version(&connection)?;
    check_pages(&connection, "integrity_check")?;
    let count = || connection.query_row("SELECT count(*) FROM games", (), |row| row.get(0));
    Ok(Some(Report {
        is_outdated: (1..schema::LATEST).contains(&version),
        games: if version > 0 { count()? } else { 0 },
    }))
}

/// Copies the database as of one moment to a new file. The bot may be running.
pub fn back_up(path: &Path, to: &Path) -> StoreResult {
    let path = real_path(path)?;
    if is_blank(&path)? {
        return Err(StoreError::Blank);
    }
    let connection = connect(&path)?;
    schema::version(&connection)?;
    copy(&connection, &real_path(to)?)
}

/// `to` appears only once it is whole, sound and on the disk.
fn copy(connection: &Connection, to: &Path) -> StoreResult {
    // Like the database, a temporary file can be read by its owner only.
    let part = NamedTempFile::with_suffix_in(".part", to.parent().unwrap_or(to));
    // The error's own text names the temporary file, which means nothing to the host.
    let part = part.map_err(|error| io::Error::from(error.kind()))?;
    let name = part.path().to_str();
    let name = name.ok_or(io::Error::from(io::ErrorKind::InvalidFilename))?;
    connection.execute("VACUUM INTO ?", [name])?;
    check_pages(&connect(part.path())?, "quick_check")?;
    part.as_file().sync_all()?;
    part.persist(to).map_err(io::Error::from)?;
    Ok(())
}

/// Whether the file is missing or empty. Beside such a one, SQLite would throw a log away.
fn is_blank(path: &Path) -> StoreResult<bool> {
    match (has_content(path), has_content(&beside(path, "-wal"))) {
        (false, true) => Err(StoreError::OrphanedWal),
        (has_content, _) => Ok(!has_content),
    }
}

fn has_content(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| file.len() > 0)
}

/// Merely closing the connection will not write to the file.
fn connect(path: &Path) -> StoreResult<Connection> {
    let has_wal = has_content(&beside(path, "-wal"));
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let connection = Connection::open_with_flags(path, flags)?;
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, has_wal)?;
    connection.busy_timeout(LOCK_TIMEOUT)?;
    Ok(connection)
}

fn check_pages(connection: &Connection, pragma: &str) -> StoreResult {
    let verdict: String =
        connection.query_row(&format!("PRAGMA {pragma}(1)"), (), |row| row.get(0))?;
    match verdict.lines().last() {
        Some("ok") => Ok(()),
        flaw => Err(StoreError::DamagedFile(flaw.unwrap_or_default().to_owned())),
    }
}

/// Only its owner may read the file, because it will hold people's data.
fn create_private(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create(true).truncate(false).open(path)
}

/// One file has one lock, by whichever link it is reached; and no name is read as a URI.
fn real_path(path: &Path) -> io::Result<PathBuf> {
    path.canonicalize().or_else(|_| std::path::absolute(path))
}

fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}
