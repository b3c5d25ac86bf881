//! A small JSON file beside the database, whose loss costs nothing.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::cli::files::read_up_to;

const MOST_FILE_BYTES: usize = 1 << 20;

#[derive(Clone)]
pub struct Note(PathBuf);

impl Note {
    pub fn beside(database: &Path, extension: &str) -> Self {
        let database = database
            .canonicalize()
            .unwrap_or_else(|_| database.to_owned());
        Self(database.with_added_extension(extension))
    }

    pub fn load<T: DeserializeOwned>(&self) -> Option<T> {
        serde_json::from_slice(&read_up_to(&self.0, MOST_FILE_BYTES).ok()?).ok()
    }

    /// A reader finds the old contents or the new. Nothing waits for the disk.
    pub fn save(&self, value: &impl Serialize) -> io::Result<()> {
        let draft = self.0.with_added_extension("part");
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let mut file = options
            .write(true)
            .create(true)
            .truncate(true)
            .open(&draft)?;
        file.write_all(&serde_json::to_vec(value)?)?;
        fs::rename(draft, &self.0)
    }
}
