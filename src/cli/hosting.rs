//! The commands of whoever hosts the bot, but for `doctor`.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use tokio::sync::oneshot;

use super::settings::HostSettings;
use crate::app::App;
use crate::discord;
use crate::rules::Board;
use crate::store::{self, DatabaseLock, Store, StoreError};

pub fn serve(settings: &HostSettings, board: Board) -> Result<()> {
    let credentials = settings.credentials()?;
    let database = settings.database_path();
    let (_lock, app) = open(&database, board)?;
    let (report, fatal_error) = oneshot::channel();
    // Opening checks only so much of a large database.
    std::thread::spawn(move || {
        discord::lower_priority();
        if let Err(damage @ StoreError::DamagedFile(_)) = store::examine(&database) {
            let _ = report.send(anyhow!(damage).context(cannot_use(&database)));
        }
    });
    discord::serve(&credentials, app, fatal_error)
}

/// No other process can open the app while the lock is kept.
pub fn open(database: &Path, board: Board) -> Result<(DatabaseLock, App)> {
    let open = || -> Result<_, StoreError> {
        let claim = DatabaseLock::on(database)?;
        Ok((
            claim,
            App::new(Store::open(database)?, board, fastrand::Rng::new())?,
        ))
    };
    open().with_context(|| cannot_use(database))
}

pub fn back_up(database: &Path, to: &Path) -> Result<()> {
    let from = database.display();
    let name = to.display();
    ensure!(
        to.symlink_metadata().is_err(),
        "{name} exists already; name a new file"
    );
    store::back_up(database, to).with_context(|| format!("cannot copy {from} to {name}"))?;
    Ok(writeln!(io::stdout(), "Copied {from} to {name}.")?)
}

fn cannot_use(database: &Path) -> String {
    format!("cannot use the database {}", database.display())
}
