//! `samurai doctor`: checks what `serve` needs, changes nothing, and says how to mend each fault.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::settings::HostSettings;
use super::tools;
use crate::discord::{self, Diagnosis};
use crate::store;

/// Fails if anything is wrong. `board` is the flag's.
pub fn run(settings: Result<HostSettings>, board: Option<PathBuf>) -> Result<()> {
    let mut findings = Findings { faults: 0 };
    if let Some(settings) = findings.note("settings", settings, |_| "read".to_owned())? {
        if let Some(path) = board.or_else(|| settings.board_file()) {
            let read = tools::read_board(&path)
                .map_err(|error| anyhow!("{error:#}. Mend it, or unset BOARD_FILE"));
            findings.note("board", read, |_| path.display().to_string())?;
        }
        findings.note(
            "database",
            database(&settings.database_path()),
            String::clone,
        )?;
        findings.note("backups", backups(&settings), String::clone)?;
        check_discord(&settings, &mut findings)?;
    }
    match findings.faults {
        0 => Ok(()),
        1 => bail!("1 fault"),
        faults => bail!("{faults} faults"),
    }
}

struct Findings {
    faults: u32,
}

impl Findings {
    fn note<T>(
        &mut self,
        part: &str,
        finding: Result<T>,
        describe: impl Fn(&T) -> String,
    ) -> io::Result<Option<T>> {
        match &finding {
            Ok(sound) => writeln!(io::stdout(), "ok     {part}: {}", describe(sound))?,
            Err(error) => writeln!(io::stdout(), "FAULT  {part}: {error:#}")?,
        }
        self.faults += u32::from(finding.is_err());
        Ok(finding.ok())
    }
}

fn database(path: &Path) -> Result<String> {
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

fn backups(settings: &HostSettings) -> Result<String> {
    let Some(backups) = settings.daily_backups()? else {
        return Ok("none are made, as BACKUP_DAYS is 0".to_owned());
    };
    let folder = backups.folder.display();
    let cure = "Let the bot's user write there, free some space, or set BACKUP_DIR";
    if let Some(failure) = backups.last_failure() {
        bail!(
            "the daily backup into {folder} failed {failure}. {cure}. The running bot tries again every ten minutes"
        );
    }
    // The bot makes the folder when it first needs it.
    let absolute = std::path::absolute(&backups.folder)?;
    let nearest = absolute.ancestors().find(|path| path.exists());
    let names = nearest
        .map_or(Ok(()), has_room_in)
        .and_then(|()| backups.list())
        .map_err(|error| anyhow!("cannot write in {folder}: {error}. {cure}"))?;
    Ok(match names.last() {
        Some(newest) => format!("{} in {folder}; the newest is {newest}", names.len()),
        None => format!("the bot will make one a day in {folder}"),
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
    let diagnosis = settings
        .credentials()
        .and_then(|credentials| discord::diagnose(&credentials));
    let describe = |found: &Diagnosis| {
        format!(
            "accepted for {:?}. Invite it with {}",
            found.name, found.invite_link
        )
    };
    let Some(found) = findings.note("token", diagnosis, describe)? else {
        return Ok(());
    };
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
