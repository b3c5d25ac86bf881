//! Settings, from the environment or else from `.env` in the current folder.

use std::collections::HashMap;
use std::io::ErrorKind;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, bail};

use crate::discord::Connection;
use crate::model::Language;

pub struct Settings {
    file: HashMap<String, String>,
}

impl Settings {
    pub fn load() -> Result<Self> {
        let text = match std::fs::read_to_string(".env") {
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::IsADirectory) => {
                String::new()
            }
            read => read.context("cannot read .env")?,
        };
        let entries = dotenvy::from_read_iter(text.trim_start_matches('\u{feff}').as_bytes());
        // dotenvy's own message quotes the line, which may hold the token.
        let file = entries.collect::<Result<_, _>>().map_err(|_| {
            anyhow!(
                "cannot read .env: write NAME=value, with 'quotes' around spaces or backslashes"
            )
        })?;
        Ok(Self { file })
    }

    pub fn has_token(&self) -> bool {
        self.get("DISCORD_TOKEN").is_some()
    }

    pub fn connection(&self) -> Result<Connection> {
        let token = self.get("DISCORD_TOKEN").context(
            "DISCORD_TOKEN is not set. Create a bot at \
             https://discord.com/developers/applications and put its token in .env",
        )?;
        let api_url = self.get("DISCORD_API_URL");
        if (api_url.as_deref())
            .is_some_and(|url| !url.starts_with("http://") && !url.starts_with("https://"))
        {
            bail!("DISCORD_API_URL must start with http:// or https://");
        }
        Ok(Connection { token, api_url })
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
        let values = [std::env::var(name).ok(), self.file.get(name).cloned()];
        (values
            .into_iter()
            .flatten()
            .map(|value| value.trim().to_owned()))
        .find(|value| !value.is_empty())
    }
}
