//! Reads and writes the files that the tools are given.

use std::fs::{File, Metadata};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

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

/// The same, with a file that does not exist read as an empty one.
pub fn read_if_there(path: &Path, allowed: usize) -> io::Result<Vec<u8>> {
    match read_up_to(path, allowed) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
        read => read,
    }
}

/// Whether [`replace`] will be able to write `path`.
pub fn check_writable(path: &Path) -> Result<()> {
    let name = path.display();
    let found = path.metadata().ok();
    let names_a_folder = path.to_string_lossy().ends_with(std::path::is_separator);
    ensure!(
        !names_a_folder && found.as_ref().is_none_or(Metadata::is_file),
        "cannot write {name}: it is not an ordinary file"
    );
    ensure!(
        found.is_none_or(|file| !file.permissions().readonly()),
        "cannot write {name}: it is read-only"
    );
    draft_of(path).with_context(|| format!("cannot write {name}"))?;
    Ok(())
}

/// Writes the whole file or none of it, even if the program is stopped halfway.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || -> io::Result<()> {
        let (mut draft, target) = draft_of(path)?;
        draft.write_all(bytes)?;
        draft.as_file().sync_all()?;
        Ok(draft.persist(target).map(drop)?)
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// A draft, and the file that it is to replace, which is what any link leads to. The draft is made
/// like any other file, since a temporary one could be read by its owner alone.
fn draft_of(path: &Path) -> io::Result<(NamedTempFile, PathBuf)> {
    let target = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let folder = target.parent().unwrap_or(&target);
    let draft = tempfile::Builder::new().make_in(folder, |draft| File::create_new(draft))?;
    Ok((draft, target))
}
