//! `samurai doctor`: checks what `serve` needs, changes nothing, and says how to mend each fault.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::settings::Settings;
use super::tools;
use crate::discord::checkup::{self, Account};
use crate::store;

/// Fails if anything is wrong. `board` is the flag's.
pub fn run(settings: Result<Settings>, board: Option<PathBuf>) -> Result<()> {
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
        let account = settings.connection().and_then(|connection| {
            checkup::account(&connection).map_err(|error| match error.to_string() {
                text if text.contains("DISCORD_TOKEN") => error,
                text => anyhow!(
                    "{text}. Check this machine's network and DISCORD_API_URL, or try again later"
                ),
            })
        });
        let describe = |it: &Account| {
            format!(
                "accepted for {:?}. Invite it with {}",
                it.name, it.invite_link
            )
        };
        if let Some(account) = findings.note("token", account, describe)? {
            findings.note("commands", commands(account), |()| {
                "registered and up to date".to_owned()
            })?;
        }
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
        (File::options().append(true).open(path)).map_err(|error| {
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

/// SQLite keeps its log beside the database.
fn has_room_beside(database: &Path) -> io::Result<()> {
    let path = database.with_added_extension(format!("{}.probe", std::process::id()));
    let mut probe = File::create_new(&path)?;
    let written = probe
        .write_all(&vec![1; 1 << 20])
        .and_then(|()| probe.sync_all());
    std::fs::remove_file(path).and(written)
}

fn commands(account: Account) -> Result<()> {
    ensure!(
        !account.has_endpoint,
        "Discord sends them to a web address. Clear Interactions Endpoint URL, under General Information in the developer portal"
    );
    let differences = account
        .differences
        .map_err(|trouble| anyhow!("{trouble}. Try again later"))?;
    differences.first().map_or(Ok(()), |first| {
        bail!("Discord's list differs from this release's, as in {first:?}. Start `samurai serve`, which registers them")
    })
}
