//! How the running bot is doing, for other threads to read without waiting for any of its own.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use strum::Display;

/// Each of these goes round a loop, whatever Discord does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display)]
pub enum Worker {
    #[strum(to_string = "the app's thread")]
    App,
    #[strum(to_string = "the courier")]
    Courier,
    #[strum(to_string = "the timekeeper")]
    Timekeeper,
}

pub struct Vitals(Mutex<Readings>);

#[derive(Clone)]
pub struct Readings {
    /// When each worker last went round. There are none until Discord has been reached.
    turned_at: BTreeMap<Worker, Instant>,
    pub cut_off_since: Option<Instant>,
    pub is_unwritable: bool,
    /// What Discord has said against this release's commands.
    pub refusal_of_commands: Option<String>,
}

impl Default for Vitals {
    fn default() -> Self {
        Self(Mutex::new(Readings {
            turned_at: BTreeMap::new(),
            cut_off_since: Some(Instant::now()),
            is_unwritable: false,
            refusal_of_commands: None,
        }))
    }
}

impl Vitals {
    pub fn read(&self) -> Readings {
        self.readings().clone()
    }

    pub(super) fn note_turn(&self, worker: Worker) {
        self.readings().turned_at.insert(worker, Instant::now());
    }

    pub(super) fn note_connection(&self, is_in_touch: bool) {
        let since = &mut self.readings().cut_off_since;
        *since = (!is_in_touch).then(|| since.unwrap_or_else(Instant::now));
    }

    pub(super) fn note_unwritable(&self, is_unwritable: bool) {
        self.readings().is_unwritable = is_unwritable;
    }

    pub(super) fn note_commands(&self, refusal: Option<String>) {
        self.readings().refusal_of_commands = refusal;
    }

    fn readings(&self) -> MutexGuard<'_, Readings> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Readings {
    /// A worker that has stood still for longer than `limit`. The app's thread comes first, since
    /// the others wait for it.
    pub fn stuck_worker(&self, limit: Duration) -> Option<Worker> {
        let stuck = self.turned_at.iter().find(|(_, at)| at.elapsed() > limit);
        stuck.map(|(&worker, _)| worker)
    }
}
