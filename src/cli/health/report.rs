//! What only the running bot knows of itself. It keeps that in a file beside the database.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::note::Note;
use crate::discord::{Readings, Speed};
use crate::model::{GameId, MINUTE, ServerId, WallTime};

const STUCK_AFTER: Duration = MINUTE;
/// Discord's connections come and go in less time than this.
const CUT_OFF_AFTER: Duration = MINUTE.saturating_mul(2);
/// The first backup of a large database can take this long.
const STARTING_FOR: Duration = MINUTE.saturating_mul(15);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    pub has_just_started: bool,
    pub connection: Connection,
    pub stuck_worker: Option<String>,
    pub is_unwritable: bool,
    pub refusal_of_commands: Option<String>,
    pub damaged_games: BTreeMap<GameId, ServerId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Connection {
    InTouch,
    Connecting,
    CutOff,
}

impl Report {
    /// It is written this often even if nothing has changed.
    pub const RENEWED_AFTER: Duration = MINUTE;

    pub fn of(
        readings: Readings,
        uptime: Duration,
        damaged_games: BTreeMap<GameId, ServerId>,
        speed: Speed,
    ) -> Self {
        let stuck_worker = readings.stuck_worker(speed.shorten(STUCK_AFTER));
        Self {
            has_just_started: uptime < STARTING_FOR,
            connection: match readings.cut_off_since {
                None => Connection::InTouch,
                Some(since) if since.elapsed() < speed.shorten(CUT_OFF_AFTER) => {
                    Connection::Connecting
                }
                Some(_) => Connection::CutOff,
            },
            stuck_worker: stuck_worker.map(|worker| worker.to_string()),
            is_unwritable: readings.is_unwritable,
            refusal_of_commands: readings.refusal_of_commands,
            damaged_games,
        }
    }

    /// The last report, and when it was made.
    pub fn load(database: &Path) -> Option<(WallTime, Self)> {
        Note::beside(database, "status").load()
    }

    pub fn save(&self, database: &Path, now: WallTime) -> io::Result<()> {
        Note::beside(database, "status").save(&(now, self))
    }
}
