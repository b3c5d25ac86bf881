//! Saves a database whose files have been taken from under it.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::Connection;
use rusqlite::config::DbConfig;

use super::connection::{CheckedCopy, empty_wal};
use super::open_files::OpenFiles;
use super::paths::{
    INCOMPLETE, RESCUE, WAL, beside, folder_of, has_content, time_tag, unused_name,
};
use crate::model::WallTime;
use crate::store::StoreResult;
use crate::store::error::Displacement;

pub struct Rescue {
    pub reason: Displacement,
    pub file: StoreResult<PathBuf>,
    /// Whether the main file is in its place and now holds everything too.
    pub is_database_whole: bool,
}

impl Rescue {
    pub(in crate::store) fn run(
        connection: &Connection,
        files: &OpenFiles,
        reason: Displacement,
        spare_folders: &[PathBuf],
        now: WallTime,
    ) -> Self {
        let database = files.database();
        let name = Path::new(database.file_name().unwrap_or_default());
        let name = beside(name, &format!("{RESCUE}{}", time_tag(now)));
        let save_in = |folder: &Path| -> StoreResult<PathBuf> {
            fs::create_dir_all(folder)?;
            let file = unused_name(&folder.join(&name));
            CheckedCopy::of(connection, folder, ".")?.save_as(&file)?;
            Ok(file)
        };
        let file = save_in(folder_of(&database)).or_else(|error| {
            let saved = spare_folders.iter().find_map(|folder| save_in(folder).ok());
            saved.ok_or(error)
        });

        // The log must reach no file but its own, and none that another program has written since.
        let _ = connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true);
        let wal = beside(&database, WAL);
        let has_foreign_wal = has_content(&wal) && !files.is_in_place(&wal);
        let has_caught_up = !has_foreign_wal
            && files.is_intact(connection)
            && empty_wal(connection, Duration::ZERO).unwrap_or(false);
        let is_in_place = files.is_in_place(&database) && files.is_intact(connection);
        if !has_caught_up && !is_in_place && files.is_in_place(&wal) {
            let aside = folder_of(&database).join(beside(&name, WAL));
            if let Err(error) = fs::rename(&wal, aside) {
                tracing::error!(%error, "the old -wal file must be moved away before the next start");
            }
        }
        let is_database_whole = has_caught_up && is_in_place;
        // The next start notices only a missing database that has its rescue file beside it.
        if let Ok(file) = &file
            && !is_database_whole
            && (is_in_place || folder_of(file) != folder_of(&database))
            && let Err(error) = fs::write(beside(&database, INCOMPLETE), "")
        {
            tracing::error!(%error, "the rescue file must be restored before the next start");
        }
        Self {
            reason,
            file,
            is_database_whole,
        }
    }
}
