//! `samurai doctor`: checks what `serve` needs, changes nothing, and says how to mend each fault.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};

use super::findings::Findings;
use super::health::status::Status;
use super::settings::HostSettings;
use super::tools;
use crate::discord::Portal;
use crate::store::{self, Backups, StoreError};

/// Fails if anything is wrong. `board` is the flag's.
pub fn run(settings: Result<HostSettings>, board: Option<PathBuf>) -> Result<()> {
    let mut findings = Findings::default();
    let checked = settings.and_then(|settings| {
        settings.wants_owner_dms()?;
        settings.heartbeat_url()?;
        Ok((settings.backups()?, settings))
    });
    if let Some((backups, settings)) = findings.note("settings", checked, |_| "read".to_owned())? {
        if let Some(path) = board.or_else(|| settings.board_file()) {
            let read = tools::read_board(&path)
                .map_err(|error| anyhow!("{error:#}. Mend it, or unset BOARD_FILE"));
            findings.note("board", read, |_| path.display().to_string())?;
        }
        let sound = findings.note("database", database(&backups), String::clone)?;
        if backups.days > 0 {
            let folder = &backups.folder;
            findings.note("backup folder", backup_folder(folder), |()| {
                format!("{} can be written", folder.display())
            })?;
        }
        if let Ok(Some(newest)) = backups.newest() {
            let name = newest.file.display();
            let checked = store::examine(&newest.file).map_err(|error| match error {
                StoreError::DamagedFile(flaw) => {
                    anyhow!("{name} is damaged ({flaw}). Delete it, and check the disk")
                }
                other => anyhow!("{name}: {other}"),
            });
            findings.note("newest backup", checked, |_| format!("{name} is sound"))?;
        }
        check_discord(&settings, &mut findings)?;
        Status::find(&backups).print(&mut findings, sound.is_none().then_some("database"))?;
    }
    findings.verdict()
}

fn database(backups: &Backups) -> Result<String> {
    let path = &backups.database;
    let name = path.display();
    ensure!(
        !path.is_dir(),
        "{name} is a folder. Set DATABASE_PATH to a file in it"
    );
    has_room_beside(path).map_err(|error| {
        anyhow!("cannot write beside {name}: {error}. Create its folder, let this user write there, free some space, or set DATABASE_PATH")
    })?;
    if path.exists() {
        File::options().append(true).open(path).map_err(|error| {
            anyhow!("cannot write {name}: {error}. Give it to the user that the bot runs as")
        })?;
    }
    backups
        .refuse_if_the_database_is_lost()
        .with_context(|| name.to_string())?;
    let Some(report) = store::examine(path).with_context(|| name.to_string())? else {
        return Ok(format!("{name} will be created at the first start"));
    };
    let upgrade = if report.is_outdated {
        ". The next start will back it up and upgrade it"
    } else {
        ""
    };
    Ok(format!(
        "{name} is sound; games in it: {}{upgrade}",
        report.games
    ))
}

fn backup_folder(folder: &Path) -> Result<()> {
    // The bot makes the folder when it first needs it.
    let absolute = std::path::absolute(folder)?;
    let nearest = absolute.ancestors().find(|path| path.exists());
    nearest.map_or(Ok(()), has_room_in).map_err(|error| {
        anyhow!("cannot write in {}: {error}. Let the bot's user write there, free some space, or set BACKUP_DIR", folder.display())
    })
}

/// SQLite keeps its log beside the database.
fn has_room_beside(database: &Path) -> io::Result<()> {
    let database = std::path::absolute(database)?;
    has_room_in(database.parent().unwrap_or(&database))
}

fn has_room_in(folder: &Path) -> io::Result<()> {
    let mut probe = tempfile::tempfile_in(folder)?;
    probe.write_all(&vec![1; 1 << 20])?;
    probe.sync_all()
}

fn check_discord(settings: &HostSettings, findings: &mut Findings) -> io::Result<()> {
    let portal = settings.credentials().and_then(|it| Portal::open(&it));
    let describe = |it: &Portal| {
        format!(
            "accepted for {:?}. Invite it with {}",
            it.application.name,
            it.invite_link()
        )
    };
    let Some(portal) = findings.note("token", portal, describe)? else {
        return Ok(());
    };
    let found = portal.diagnose();
    for (part, finding, when_sound) in [
        ("commands", found.commands, "registered and up to date"),
        (
            "install settings",
            found.install_settings,
            "nothing is missing",
        ),
        ("gateway", found.gateway, "it answers"),
    ] {
        findings.note(part, finding, |()| when_sound.to_owned())?;
    }
    Ok(())
}
