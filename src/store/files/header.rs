//! The first bytes of a database, read without SQLite, which would lay the log over them.

use std::io::{self, ErrorKind, Read};

const BYTES: usize = 72;
/// These two bytes are both 2 in a database that has a log, and 1 in a backup.
const FORMAT_OFFSET: usize = 18;

pub enum Header {
    Backup,
    /// It has a log, and a [`super::stamp`].
    Live {
        stamp: i32,
    },
    /// The bytes are too few, or are no database's.
    Unknown,
}

impl Header {
    pub fn read(mut from: impl Read) -> io::Result<Self> {
        let mut bytes = [0; BYTES];
        match from.read_exact(&mut bytes) {
            Err(error) if error.kind() == ErrorKind::UnexpectedEof => return Ok(Self::Unknown),
            read => read?,
        }
        let [.., a, b, c, d] = bytes;
        Ok(match bytes[FORMAT_OFFSET..] {
            [1, 1, ..] => Self::Backup,
            [2, 2, ..] => Self::Live {
                stamp: i32::from_be_bytes([a, b, c, d]),
            },
            _ => Self::Unknown,
        })
    }

    pub fn stamp(self) -> Option<i32> {
        match self {
            Self::Live { stamp } => Some(stamp),
            Self::Backup | Self::Unknown => None,
        }
    }
}
