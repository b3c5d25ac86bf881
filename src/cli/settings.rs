//! Settings, from the environment or else from `.env` in the current folder.

use std::collections::HashMap;
use std::io::ErrorKind;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};

use super::env_file;
use crate::discord::Credentials;
use crate::model::Language;

const NAMES: [&str; 5] = [
    "DISCORD_TOKEN",
    "DISCORD_API_URL",
    "DATABASE_PATH",
    "BOARD_FILE",
    "RUST_LOG",
];

pub struct HostSettings {
    file: HashMap<String, String>,
}

impl HostSettings {
    pub fn load() -> Result<Self> {
        let bytes = match std::fs::read(".env") {
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::IsADirectory) => {
                Vec::new()
            }
            read => read.context("cannot read .env")?,
        };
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
