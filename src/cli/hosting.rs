//! The commands of whoever hosts the bot, but for `doctor`.

use std::io::{self, Write};
use std::path::Path;
use std::time::SystemTime;

use anyhow::{Context, Result, anyhow, bail, ensure};
use tokio::sync::mpsc;

use super::settings::HostSettings;
use super::upkeep::{self, cannot_use};
use crate::app::App;
use crate::discord;
use crate::rules::Board;
use crate::store::{self, DatabaseLock, Displacement, Rescue, Store, StoreError};

pub fn serve(settings: &HostSettings, board: Option<Board>) -> Result<()> {
    let credentials = settings.credentials()?;
    let database = settings.database_path();
    let backups = settings.daily_backups()?;
    let (_lock, app) = open(&database, board)?;
    let (report, fatal_errors) = mpsc::unbounded_channel();
    let checkpoints =
        upkeep::Checkpoints::start(app.checkpointer()?, credentials.speed(), report.clone())?;
    upkeep::examine_and_back_up(database.clone(), backups, report)?;
    discord::serve(&credentials, app, fatal_errors, |mut app, outcome| {
        checkpoints.stop();
        if outcome.is_ok() {
            // Whoever copies the stopped bot's file alone should get everything.
            app.empty_wal();
        }
        let spare_folders = [settings.backup_folder(), std::env::temp_dir()];
        match app
            .into_store()
            .close(&spare_folders, SystemTime::now().into())
        {
            Some(rescue) => Err(explain(rescue).context(cannot_use(&database))),
            None => outcome,
        }
    })
}

fn explain(rescue: Rescue) -> anyhow::Error {
    let reason = StoreError::Displaced(rescue.reason.clone());
    let file = match rescue.file {
        Ok(file) => file,
        Err(error) => {
            return anyhow!(
                "{reason}, and what it had open could not be saved: {error}. Run `samurai doctor` before the next start"
            );
        }
    };
    let file = file.display();
    if rescue.is_database_whole {
        anyhow!(
            "{reason}. Nothing is lost, and the bot can be started again. A spare copy is in {file}"
        )
    } else if let Displacement::Overwritten(_) = rescue.reason {
        anyhow!(
            "{reason}. What could still be read is in {file}, and may be mixed with the new contents"
        )
    } else {
        anyhow!(
            "{reason}. Every confirmed move is in {file}; to go on from there, run `samurai restore {file}`"
        )
    }
}

/// No other process can open the app while the lock is kept.
pub fn open(database: &Path, board: Option<Board>) -> Result<(DatabaseLock, App)> {
    let open = || -> Result<_, StoreError> {
        let mut lock = DatabaseLock::on(database)?;
        let store = Store::open(database)?;
        lock.list_open_files();
        Ok((lock, App::new(store, board, fastrand::Rng::new())?))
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

pub fn restore(database: &Path, backup: &Path) -> Result<()> {
    let name = database.display();
    let from = backup.display();
    ensure!(backup.is_file(), "{from} is not a file; name a backup");
    let is_same = backup.canonicalize().is_ok_and(|backup| {
        database
            .canonicalize()
            .is_ok_and(|database| backup == database)
    });
    ensure!(!is_same, "{from} is the database itself; name a backup");
    let set_aside = match store::restore(database, backup, SystemTime::now().into()) {
        Err(StoreError::Blank) => bail!("cannot restore {from}: it is empty"),
        Err(StoreError::DamagedFile(flaw)) => {
            bail!("cannot restore {from}: it is damaged ({flaw}); try an older backup")
        }
        Err(StoreError::InUse) => {
            bail!("cannot restore {name} while the bot is running; stop it first")
        }
        outcome => outcome.with_context(|| format!("cannot restore {from} to {name}"))?,
    };
    let mut out = io::stdout();
    writeln!(out, "Restored {from} to {name}.")?;
    if let Some(old) = set_aside {
        writeln!(
            out,
            "The old database is now {}. Delete it once you are sure.",
            old.display()
        )?;
    }
    Ok(())
}
