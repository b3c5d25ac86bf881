//! Settings, from the environment or else from `.env` in the current folder.

use std::collections::HashMap;
use std::path::{Path, PathBuf, is_separator};

use anyhow::{Context, Result, bail, ensure};
use reqwest::Url;

use super::env_file;
use crate::discord::{Credentials, Speed, StandIn};
use crate::model::Language;
use crate::store::Backups;

const NAMES: [&str; 10] = [
    "DISCORD_TOKEN",
    "DISCORD_API_URL",
    "STAND_IN_SPEED",
    "DATABASE_PATH",
    "BACKUP_DIR",
    "BACKUP_DAYS",
    "OWNER_DMS",
    "HEARTBEAT_URL",
    "BOARD_FILE",
    "RUST_LOG",
];
const MOST_BACKUP_DAYS: u16 = 3650;

const PATHS: [&str; 3] = ["DATABASE_PATH", "BACKUP_DIR", "BOARD_FILE"];
/// Editors give `.env` these names, and Windows then hides the `.txt`.
const MISNAMED: [&str; 4] = [".env.txt", "env.txt", ".env.rtf", ".env.env"];

pub struct HostSettings {
    /// None of these is empty.
    values: HashMap<&'static str, String>,
    /// A file that was probably meant to be `.env`.
    misnamed: Option<&'static str>,
}

impl HostSettings {
    pub fn load() -> Result<Self> {
        let file = env_file::read().and_then(|bytes| env_file::parse(&bytes, &NAMES));
        let mut file = file.context("cannot read .env")?;
        // A copy of the example may lie beside the file that was given the token.
        let may_be_elsewhere = !file.contains_key("DISCORD_TOKEN");
        let misnamed = MISNAMED
            .into_iter()
            .find(|name| may_be_elsewhere && Path::new(name).is_file());
        let mut values = HashMap::new();
        for name in NAMES {
            let Some(mut value) = from_environment(name)?.or(file.remove(name)) else {
                continue;
            };
            if PATHS.contains(&name) {
                value = with_home_folder(name, value)?;
            }
            values.insert(name, value);
        }
        Ok(Self { values, misnamed })
    }

    pub fn misnamed_file(&self) -> Option<String> {
        let name = self.misnamed?;
        Some(format!(
            "{name} is not read; rename it to .env, with nothing after that"
        ))
    }

    pub fn has_token(&self) -> bool {
        self.get("DISCORD_TOKEN").is_some()
    }

    pub fn credentials(&self) -> Result<Credentials> {
        let token = self
            .get("DISCORD_TOKEN")
            .with_context(|| match self.misnamed {
                Some(name) => {
                    format!("DISCORD_TOKEN is not set. If it is in {name}, rename that to .env")
                }
                None => "DISCORD_TOKEN is not set. Run `samurai setup`, which puts it in .env"
                    .to_owned(),
            })?;
        self.credentials_with(env_file::without_word(&token, "Bot"))
    }

    pub fn credentials_with(&self, token: &str) -> Result<Credentials> {
        let stand_in = self.get("DISCORD_API_URL").map(|url| self.stand_in(url));
        Ok(Credentials {
            token: token.to_owned(),
            stand_in: stand_in.transpose()?,
        })
    }

    fn stand_in(&self, url: String) -> Result<StandIn> {
        ensure!(
            url.starts_with("http://") || url.starts_with("https://"),
            "DISCORD_API_URL must start with http:// or https://"
        );
        let speed = match self.get("STAND_IN_SPEED") {
            None => Speed::USUAL,
            Some(text) => Speed(text.parse().ok().with_context(|| {
                format!("STAND_IN_SPEED is {text:?}, and must be a whole number from 1 to 255")
            })?),
        };
        Ok(StandIn { url, speed })
    }

    pub fn database_path(&self) -> PathBuf {
        self.get("DATABASE_PATH")
            .map_or("samurai.db".into(), Into::into)
    }

    fn backup_folder(&self) -> PathBuf {
        self.get("BACKUP_DIR").map_or_else(
            || self.database_path().with_file_name("backups"),
            Into::into,
        )
    }

    pub fn backups(&self) -> Result<Backups> {
        let days = match self.get("BACKUP_DAYS") {
            None => Backups::USUAL_DAYS,
            Some(text) => text.parse().ok().filter(|&days| days <= MOST_BACKUP_DAYS).with_context(|| {
                format!("BACKUP_DAYS is {text:?}, and must be a whole number from 0 to {MOST_BACKUP_DAYS}")
            })?,
        };
        Ok(Backups {
            database: self.database_path(),
            folder: self.backup_folder(),
            days,
        })
    }

    pub fn wants_owner_dms(&self) -> Result<bool> {
        match self.get("OWNER_DMS").map(|it| it.to_lowercase()).as_deref() {
            None | Some("true" | "on" | "yes" | "1") => Ok(true),
            Some("false" | "off" | "no" | "0") => Ok(false),
            Some(other) => bail!("OWNER_DMS is {other:?}, and must be true or false"),
        }
    }

    /// The address is a secret, so no error quotes it.
    pub fn heartbeat_url(&self) -> Result<Option<Url>> {
        let parse = |text: String| {
            let url = Url::parse(&text)
                .ok()
                .filter(|it| matches!(it.scheme(), "http" | "https"));
            url.context("HEARTBEAT_URL must be an address that starts with http:// or https://")
        };
        self.get("HEARTBEAT_URL").map(parse).transpose()
    }

    pub fn board_file(&self) -> Option<PathBuf> {
        self.get("BOARD_FILE").map(Into::into)
    }

    pub fn log_filter(&self) -> Option<String> {
        self.get("RUST_LOG")
    }

    pub fn terminal_language(&self) -> Language {
        let locale = ["LC_ALL", "LC_MESSAGES", "LANG"]
            .into_iter()
            .find_map(|name| std::env::var(name).ok().filter(|it| !it.is_empty()));
        Language::from_locale(&locale.unwrap_or_default())
    }

    fn get(&self, name: &str) -> Option<String> {
        self.values.get(name).cloned()
    }
}

/// Docker's `--env-file` leaves quotes and comments in a value. An empty one counts as none.
fn from_environment(name: &str) -> Result<Option<String>> {
    let whole = std::env::var(name).unwrap_or_default();
    let has_a_comment = |path: &Path| env_file::before_comment(&path.to_string_lossy()).is_some();
    let value = match (env_file::quoted(&whole), env_file::before_comment(&whole)) {
        (Some(quoted), _) => quoted,
        (None, Some(before)) if !PATHS.contains(&name) || before.trim().is_empty() => before,
        (None, Some(_)) => {
            // A folder's name can have a `#`, so only the disk can tell.
            let mut places = Path::new(whole.trim()).ancestors();
            ensure!(
                places.any(|place| has_a_comment(place) && place.exists()),
                "{name} is {whole:?}, which seems to end in a comment, as Docker's --env-file \
                 leaves one. Move the comment to a line of its own, or put the path in quotes"
            );
            &whole
        }
        (None, None) => &whole,
    };
    Ok(Some(value.trim().to_owned()).filter(|value| !value.is_empty()))
}

/// Only a shell expands `~`. A file that really lies under that name stays in use.
fn with_home_folder(name: &str, path: String) -> Result<String> {
    let rest = path
        .strip_prefix('~')
        .filter(|_| !Path::new(&path).exists());
    let Some(rest) = rest.filter(|rest| rest.is_empty() || rest.contains(is_separator)) else {
        return Ok(path);
    };
    let is_own = rest.is_empty() || rest.starts_with(is_separator);
    let home = std::env::home_dir().filter(|_| is_own).with_context(|| {
        format!("{name} begins with ~, and that home folder is not known here; give the whole path")
    })?;
    Ok(format!("{}{rest}", home.display()))
}
