//! `samurai setup`: from the developer portal to an invite link.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use anyhow::{Context, Result, bail, ensure};

use super::env_file;
use super::settings::HostSettings;
use crate::discord::{Portal, is_a_bad_token};

const STEPS: &str = "\
1. Open https://discord.com/developers/applications, and choose New Application.
2. Under Bot, choose Reset Token, and copy the token. No privileged intent is needed.
3. Paste it here. It will not be shown.";
const TRIES: usize = 3;
/// A token has about 70 characters.
const MOST_LINE_BYTES: u64 = 1024;

pub fn run(settings: &HostSettings) -> Result<()> {
    let mut out = io::stdout();
    let portal = match keep_the_token(settings)? {
        Some(portal) => {
            env_file::make_private().context("cannot keep .env from other users")?;
            portal
        }
        None => {
            writeln!(out, "{STEPS}")?;
            let (token, portal) = ask_for_a_token(settings)?;
            env_file::set("DISCORD_TOKEN", &token).context("cannot write .env")?;
            let file = std::path::absolute(env_file::NAME)?;
            let name = &portal.application.name;
            writeln!(
                out,
                "That is the token of {name:?}. It is now in {}, which only this user can read.",
                file.display()
            )?;
            if std::env::var_os("DISCORD_TOKEN").is_some_and(|it| !it.is_empty()) {
                writeln!(
                    out,
                    "Unset DISCORD_TOKEN in the environment, or it wins over that file."
                )?;
            }
            portal
        }
    };
    complete_install_settings(&portal)?;
    writeln!(
        out,
        "\nOpen this link, and pick your server:\n{}\n",
        portal.invite_link()
    )?;
    writeln!(
        out,
        "Then start the bot, and type /samurai-admin panel in the channel where people should play."
    )?;
    Ok(())
}

/// There is none if there is no token yet, or if the host wants another.
fn keep_the_token(settings: &HostSettings) -> Result<Option<Portal>> {
    if !settings.has_token() {
        return Ok(None);
    }
    match Portal::open(&settings.credentials()?) {
        Ok(portal) => {
            let question = format!(
                "The token of {:?} is set, and works. Replace it?",
                portal.application.name
            );
            Ok((!agrees(&question)?).then_some(portal))
        }
        Err(error) if is_a_bad_token(&error) => {
            ensure!(
                agrees("A token is set, but Discord refuses it. Replace it?")?,
                "nothing was changed"
            );
            Ok(None)
        }
        Err(error) => Err(error),
    }
}

fn ask_for_a_token(settings: &HostSettings) -> Result<(String, Portal)> {
    for _ in 0..TRIES {
        let typed = match io::stdin().is_terminal() {
            true => rpassword::prompt_password("Token: ")?,
            false => read_line()?.context("no token was given, and nothing was changed")?,
        };
        let token = env_file::without_word(env_file::quoted(&typed).unwrap_or(typed.trim()), "Bot");
        let is_part_of_one = |c: char| c.is_ascii_alphanumeric() || "._-".contains(c);
        if token.is_empty() || !token.chars().all(is_part_of_one) {
            writeln!(
                io::stdout(),
                "That is no token: one has only letters, digits, dots, _ and -."
            )?;
            continue;
        }
        match Portal::open(&settings.credentials_with(token)?) {
            Ok(portal) => return Ok((token.to_owned(), portal)),
            Err(error) if is_a_bad_token(&error) => writeln!(
                io::stdout(),
                "Discord refuses that. The token is under Bot, and is neither the client secret nor the public key."
            )?,
            Err(error) => {
                return Err(
                    error.context("the token could not be checked, and nothing was changed")
                );
            }
        }
    }
    bail!("no token worked, and nothing was changed")
}

/// These decide what Discord's own Add App button installs. The invite link works without them.
fn complete_install_settings(portal: &Portal) -> Result<()> {
    let application = &portal.application;
    let mut out = io::stdout();
    match application.check_install_settings() {
        Ok(()) if application.has_install_settings() => return Ok(()),
        Ok(()) => {}
        Err(fault) => {
            writeln!(out, "As the application is set up, {fault}.")?;
            if !agrees("Shall I do that for you? Nothing is taken away.")? {
                return Ok(());
            }
        }
    }
    match portal.complete_install_settings() {
        Ok(()) => writeln!(
            out,
            "Discord's Add App button now asks for all that the bot needs."
        )?,
        Err(error) => writeln!(
            out,
            "The install settings could not be set: {error:#}. The link below works without them."
        )?,
    }
    Ok(())
}

/// No answer is a no.
fn agrees(question: &str) -> Result<bool> {
    loop {
        write!(io::stdout(), "{question} [y/N] ")?;
        io::stdout().flush()?;
        match read_line()?
            .unwrap_or_default()
            .trim()
            .to_lowercase()
            .as_str()
        {
            "y" | "yes" => return Ok(true),
            "" | "n" | "no" => return Ok(false),
            _ => writeln!(io::stdout(), "Type y or n.")?,
        }
    }
}

/// There is none once the input has ended.
fn read_line() -> Result<Option<String>> {
    let mut line = String::new();
    let bytes = io::stdin()
        .lock()
        .take(MOST_LINE_BYTES)
        .read_line(&mut line)?;
    ensure!((bytes as u64) < MOST_LINE_BYTES, "that line is too long");
    Ok((bytes > 0).then_some(line))
}
