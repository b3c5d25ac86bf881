//! Settings, from the environment or else from `.env` in the current folder.

use std::collections::HashMap;
use std::io::ErrorKind;
use std::num::NonZero;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::env_file;
use super::files::read_up_to;
use crate::discord::Credentials;
use crate::model::Language;
use crate::store::DailyBackups;

const NAMES: [&str; 7] = [
    "DISCORD_TOKEN",
    "DISCORD_API_URL",
    "DATABASE_PATH",
    "BACKUP_DIR",
    "BACKUP_DAYS",
    "BOARD_FILE",
    "RUST_LOG",
];
const MOST_FILE_BYTES: usize = 1 << 20;
const DEFAULT_BACKUP_DAYS: u16 = 7;
const MOST_BACKUP_DAYS: u16 = 3650;

pub struct HostSettings {
    file: HashMap<String, String>,
}

impl HostSettings {
    pub fn load() -> Result<Self> {
        let bytes = match read_up_to(Path::new(".env"), MOST_FILE_BYTES) {
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::IsADirectory) => {
                Vec::new()
            }
            read => read.context("cannot read .env")?,
        };
        ensure!(
            bytes.len() <= MOST_FILE_BYTES,
            "cannot read .env: it is larger than 1 MiB"
        );
        let file = env_file::parse(&bytes, &NAMES).context("cannot read .env")?;
        Ok(Self { file })
    }

    pub fn has_token(&self) -> bool {
        self.get("DISCORD_TOKEN").is_some()
    }

    pub fn credentials(&self) -> Result<Credentials> {
        let token = self.get("DISCORD_TOKEN").context(
            "DISCORD_TOKEN is not set. Create a bot at \
             https://discord.com/developers/applications and put its token in .env",
        )?;
        let token = env_file::without_word(&token, "Bot").to_owned();
        let api_url = self.get("DISCORD_API_URL");
        if api_url
            .as_deref()
            .is_some_and(|url| !url.starts_with("http://") && !url.starts_with("https://"))
        {
            bail!("DISCORD_API_URL must start with http:// or https://");
        }
        Ok(Credentials { token, api_url })
    }

    pub fn database_path(&self) -> PathBuf {
        self.get("DATABASE_PATH")
            .map_or("samurai.db".into(), Into::into)
    }

    pub fn backup_folder(&self) -> PathBuf {
        self.get("BACKUP_DIR").map_or_else(
            || self.database_path().with_file_name("backups"),
            Into::into,
        )
    }

    /// `None` if they are turned off.
    pub fn daily_backups(&self) -> Result<Option<DailyBackups>> {
        let days = match self.get("BACKUP_DAYS") {
            None => DEFAULT_BACKUP_DAYS,
            Some(text) => text.parse().ok().filter(|&days| days <= MOST_BACKUP_DAYS).with_context(|| {
                format!("BACKUP_DAYS is {text:?}, and must be a whole number from 0 to {MOST_BACKUP_DAYS}")
            })?,
        };
        Ok(NonZero::new(days).map(|days| DailyBackups {
            database: self.database_path(),
            folder: self.backup_folder(),
            days,
        }))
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
            .find_map(|name| self.get(name));
        Language::from_locale(&locale.unwrap_or_default())
    }

    /// An empty setting counts as none.
    fn get(&self, name: &str) -> Option<String> {
        // A container's --env-file keeps the quotes.
        let unquoted = |value: String| env_file::quoted(&value).map(str::to_owned).unwrap_or(value);
        let values = [
            std::env::var(name).ok().map(unquoted),
            self.file.get(name).cloned(),
        ];
        values
            .into_iter()
            .flatten()
            .map(|value| value.trim().to_owned())
            .find(|value| !value.is_empty())
    }
}
