//! `samurai serve`, `backup` and `restore`.

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result, anyhow, bail, ensure};
use tokio::sync::mpsc;

use super::health::{self, Alerts, Watch, systemd};
use super::settings::HostSettings;
use super::upkeep::{self, cannot_use};
use crate::app::App;
use crate::discord::{self, Credentials, Host, Vitals};
use crate::rules::Board;
use crate::store::{self, DatabaseLock, Displacement, Rescue, Store, StoreError};

/// How long a stop waits for a backup or a check to finish. The systemd unit allows a stop 20 s.
const TIME_FOR_READERS: Duration = Duration::from_secs(12);

pub fn serve(settings: &HostSettings, board: Option<Board>) -> Result<()> {
    let credentials = settings.credentials()?;
    let wants_dms = settings.wants_owner_dms()?;
    run(settings, &credentials, board).inspect_err(|error| {
        let is_in_use = matches!(error.downcast_ref(), Some(StoreError::InUse));
        if wants_dms && !is_in_use && !discord::is_a_bad_token(error) {
            Alerts::about(&settings.database_path()).tell_of_a_stop(&credentials, error);
        }
    })
}

fn run(settings: &HostSettings, credentials: &Credentials, board: Option<Board>) -> Result<()> {
    let (backups, heartbeat_url) = (settings.backups()?, settings.heartbeat_url()?);
    let (database, speed) = (&backups.database, credentials.speed());
    backups
        .refuse_if_the_database_is_lost()
        .with_context(|| cannot_use(database))?;
    let (_lock, mut app) = open(database, board)?;
    if app.lineage()?.restored_from.is_some() {
        app.recover(&backups.survivors()?, SystemTime::now().into())
            .with_context(|| cannot_use(database))?;
    }

    let (report, fatal_errors) = mpsc::unbounded_channel();
    let checkpoints = upkeep::Checkpoints::start(app.checkpointer()?, speed, report.clone())?;
    upkeep::examine_and_back_up(backups.clone(), speed, report)?;
    let vitals = Arc::new(Vitals::default());
    let watch = Watch::start(Arc::clone(&vitals), backups.clone(), speed)?;
    if let Some(url) = heartbeat_url {
        health::keep_beating(url, watch.latest.clone(), speed)?;
    }
    let alerts = settings.wants_owner_dms()?.then(|| Alerts::about(database));
    let host = Host {
        vitals: Arc::clone(&vitals),
        fatal_errors,
        owner_dms: alerts
            .map(|it| it.start(watch.latest.clone(), speed))
            .transpose()?,
        is_supervised: systemd::is_supervising(),
    };
    systemd::report_ready(vitals)?;

    discord::serve(credentials, app, host, |app, outcome| {
        watch.stop();
        checkpoints.stop();
        let store = app.into_store();
        if outcome.is_ok() {
            leave_one_file(&store);
        }
        let spare_folders = [backups.folder.clone(), std::env::temp_dir()];
        match store.close(&spare_folders, SystemTime::now().into()) {
            Some(rescue) => Err(explain(rescue).context(cannot_use(database))),
            None => outcome,
        }
    })
}

/// Whoever copies the stopped bot's file alone should get everything.
fn leave_one_file(store: &Store) {
    match store.empty_wal(TIME_FOR_READERS) {
        Ok(true) => {}
        Ok(false) => tracing::warn!(
            "the database is still being read, so its latest moves stay in its -wal file; copy it with `samurai backup`"
        ),
        Err(error) => tracing::warn!(%error, "the database's log could not be emptied"),
    }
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
            "{reason}. Nothing is lost, and the bot can be started again. A spare copy is in {file}; delete it once the bot runs"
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
        store.watch_for_copies();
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
    writeln!(
        out,
        "Restored {from} to {name}. The next start of this release tells the players of every running game."
    )?;
    if let Some(old) = set_aside {
        writeln!(
            out,
            "The old database is now {}. Leave it there: that start learns from it who has since been banned or deleted. It expires as the daily backups do.",
            old.display()
        )?;
    }
    Ok(())
}
