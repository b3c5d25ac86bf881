//! Notices a log that belongs to another file than the one beside it.
//!
//! SQLite applies any log to whatever file has been copied into the database's place, and the mix of
//! the two is neither. The log's layout is in <https://sqlite.org/fileformat2.html#walformat>.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

use super::header::Header;
use super::paths::{WAL, beside, has_content};
use crate::store::{StoreError, StoreResult};

const WAL_HEADER_WORDS: usize = 8;
const FRAME_HEADER_WORDS: usize = 6;

/// Closing a file releases the process's locks on it, so this is not for a database that is running.
pub fn refuse_a_leftover_wal(database: &Path) -> StoreResult {
    let wal = beside(database, WAL);
    if !has_content(&wal) {
        return Ok(());
    }
    let is_leftover = match Header::read(File::open(database)?)? {
        Header::Backup => true,
        Header::Live { stamp } => !fits(stamp, &frames_of(&File::open(&wal)?)?),
        Header::Unknown => false,
    };
    if is_leftover {
        return Err(StoreError::LeftoverWal(wal));
    }
    Ok(())
}

/// A log's first write raises the stamp by one, and the file is never ahead of its log.
fn fits(in_file: i32, frames: &[Option<i32>]) -> bool {
    let stamps = || frames.iter().flatten().copied();
    let (Some(first), Some(last)) = (stamps().min(), stamps().max()) else {
        return true;
    };
    // Up to schema 14, a file got its first stamp in one jump, which was then all of its log.
    let is_the_first_stamp = in_file == 0 && frames.len() == 1;
    is_the_first_stamp || (first.saturating_sub(1)..=last).contains(&in_file)
}

/// An entry for each page in the log. Those of the database's first page have its stamp.
fn frames_of(mut wal: &File) -> io::Result<Vec<Option<i32>>> {
    let mut frames = Vec::new();
    let Some([_, _, page_bytes, _, salt @ .., _, _]) = read_words::<WAL_HEADER_WORDS>(wal) else {
        return Ok(frames);
    };
    // A frame with another salt is from before the log last started over.
    while let Some([page, _, frames_salt @ .., _, _]) = read_words::<FRAME_HEADER_WORDS>(wal)
        && frames_salt == salt
    {
        let next_frame = wal.stream_position()? + u64::from(page_bytes);
        frames.push(match page {
            1 => Header::read(wal)?.stamp(),
            _ => None,
        });
        wal.seek(SeekFrom::Start(next_frame))?;
    }
    Ok(frames)
}

/// `None` where the log ends, which a crash may have cut anywhere.
fn read_words<const N: usize>(mut wal: &File) -> Option<[u32; N]> {
    let mut words = [[0; 4]; N];
    wal.read_exact(words.as_flattened_mut()).ok()?;
    Some(words.map(u32::from_be_bytes))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use rusqlite::Connection;
    use tempfile::TempDir;

    use super::*;

    /// Whether the file as it was at stamp `file` is refused beside a log that has 11, 12 and 13,
    /// written over an earlier log that had 1 to 10.
    fn is_refused(file: i32, log_bytes: usize) -> bool {
        let folder = TempDir::new().unwrap();
        let (live, copy) = (folder.path().join("live"), folder.path().join("copy"));
        let connection = Connection::open(&live).unwrap();
        let run = |sql: &str| connection.execute_batch(sql).unwrap();
        run("PRAGMA journal_mode = WAL; CREATE TABLE moves (n)");
        for stamp in 1..=14 {
            run(&format!(
                "PRAGMA application_id = {stamp}; INSERT INTO moves VALUES (1)"
            ));
            if stamp == 10 {
                run("PRAGMA wal_checkpoint(PASSIVE)");
            } else if stamp == 13 {
                let log = fs::read(beside(&live, WAL)).unwrap();
                fs::write(beside(&copy, WAL), &log[..log_bytes.min(log.len())]).unwrap();
            }
        }
        run(&format!(
            "PRAGMA application_id = {file}; PRAGMA wal_checkpoint(TRUNCATE)"
        ));
        fs::copy(&live, &copy).unwrap();
        match refuse_a_leftover_wal(&copy) {
            Err(StoreError::LeftoverWal(_)) => true,
            outcome => outcome.map(|()| false).unwrap(),
        }
    }

    #[test]
    fn a_log_fits_the_file_that_it_began_on_however_much_of_it_has_been_copied_there() {
        let fitting = (8..=15).filter(|&file| !is_refused(file, usize::MAX));
        assert_eq!(Vec::from_iter(fitting), [10, 11, 12, 13]);
    }

    #[test]
    fn a_file_without_a_stamp_fits_a_log_that_only_gives_it_one() {
        assert!(fits(0, &[Some(700_000)]));
        assert!(!fits(0, &[Some(700_000), None]));
        assert!(!fits(10, &[Some(700_000)]));
    }

    #[test]
    fn a_log_that_is_cut_short_still_fits_its_file() {
        for bytes in [1, 31, 32, 40, 56, 100, 128, 5000] {
            assert!(!is_refused(10, bytes), "{bytes}");
        }
    }
}
