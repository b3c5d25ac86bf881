//! Reads and writes the files that the tools are given.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

/// One byte more than is allowed tells a file that is too large, however large.
pub fn read_up_to(path: &Path, allowed: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take(allowed as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Whether [`replace`] will be able to write `path`.
pub fn check_writable(path: &Path) -> Result<()> {
    let name = path.display();
    let is_ordinary = path.metadata().map_or(true, |found| found.is_file());
    ensure!(
        is_ordinary,
        "cannot write {name}: it is not an ordinary file"
    );
    draft_of(path).with_context(|| format!("cannot write {name}"))?;
    Ok(())
}

/// Writes the whole file or none of it, even if the program is stopped halfway.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || -> io::Result<()> {
        let mut draft = draft_of(path)?;
        draft.write_all(bytes)?;
        draft.as_file().sync_all()?;
        Ok(draft.persist(path).map(drop)?)
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// It is made like any other file, since a temporary one could be read by its owner alone.
fn draft_of(path: &Path) -> io::Result<NamedTempFile> {
    let path = std::path::absolute(path)?;
    tempfile::Builder::new().make_in(path.parent().unwrap_or(&path), |draft| {
        File::create_new(draft)
    })
}
