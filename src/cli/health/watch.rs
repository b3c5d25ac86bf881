//! The thread that keeps the bot's report current, and gives it a checkup every few seconds.

use std::collections::BTreeMap;
use std::io;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant, SystemTime};

use super::checkup::{Bot, Checkup};
use super::report::Report;
use crate::discord::{self, Speed, Vitals};
use crate::model::{GameId, ServerId};
use crate::store::{self, Backups, StoreResult, Tx};

const TICK: Duration = Duration::from_millis(250);
pub const ROUND: Duration = Duration::from_secs(15);
/// This many let 15,000 running games be read in four minutes.
const GAMES_A_ROUND: u32 = 1000;
/// Any more are named as these are ended.
const MOST_DAMAGED_GAMES: usize = 5;

pub struct Watch {
    pub latest: LatestCheckup,
    stop: mpsc::Sender<()>,
    thread: JoinHandle<()>,
}

#[derive(Clone, Default)]
pub struct LatestCheckup(Arc<Mutex<Option<(Instant, Checkup)>>>);

impl LatestCheckup {
    /// There is none before the first round, or if the thread has hung.
    pub fn get(&self) -> Option<Checkup> {
        let latest = self
            .0
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .clone();
        latest
            .filter(|(at, _)| at.elapsed() < 4 * ROUND)
            .map(|(_, checkup)| checkup)
    }

    fn set(&self, checkup: Checkup) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = Some((Instant::now(), checkup));
    }
}

impl Watch {
    pub fn start(vitals: Arc<Vitals>, backups: Backups, speed: Speed) -> io::Result<Self> {
        let (stop, stopping) = mpsc::channel();
        let latest = LatestCheckup::default();
        let shared = latest.clone();
        let thread = thread::Builder::new()
            .name("watch".to_owned())
            .spawn(move || {
                discord::lower_priority();
                keep_watch(&vitals, &backups, speed, &shared, &stopping);
            })?;
        Ok(Self {
            latest,
            stop,
            thread,
        })
    }

    /// Afterwards it has no connection to the database.
    pub fn stop(self) {
        drop(self.stop);
        let _ = self.thread.join();
    }
}

fn keep_watch(
    vitals: &Vitals,
    backups: &Backups,
    speed: Speed,
    latest: &LatestCheckup,
    stopping: &mpsc::Receiver<()>,
) {
    let database = &backups.database;
    let started = Instant::now();
    let mut checked_at = started;
    let mut saved: Option<(Instant, Report)> = None;
    let mut search = SearchForDamage {
        after: GameId(0),
        // They would seem to be mended until the search came round to them.
        found: Report::load(database)
            .map(|(_, it)| it.damaged_games)
            .unwrap_or_default(),
    };
    loop {
        let now = SystemTime::now().into();
        let report = Report::of(
            vitals.read(),
            started.elapsed(),
            search.found.clone(),
            speed,
        );
        let is_saved =
            |(at, it): &(Instant, Report)| *it == report && at.elapsed() < Report::RENEWED_AFTER;
        if !saved.as_ref().is_some_and(is_saved) && report.save(database, now).is_ok() {
            saved = Some((Instant::now(), report.clone()));
        }
        if checked_at.elapsed() >= speed.shorten(ROUND) {
            latest.set(Checkup::of(&Bot::Running(report), backups, now));
            // A database that cannot be read is a fault in the checkup.
            let _ = store::look_into(database, |tx| search.go_on(tx));
            checked_at = Instant::now();
        }
        if stopping.recv_timeout(TICK) != Err(RecvTimeoutError::Timeout) {
            return;
        }
    }
}

/// It goes round and round the running games, since nothing else may read one for days.
struct SearchForDamage {
    after: GameId,
    found: BTreeMap<GameId, ServerId>,
}

impl SearchForDamage {
    fn go_on(&mut self, tx: &Tx<'_>) -> StoreResult {
        let batch = tx.running_games_after(self.after, GAMES_A_ROUND)?;
        self.after = batch
            .get(GAMES_A_ROUND as usize - 1)
            .copied()
            .unwrap_or(GameId(0));
        let mut found = BTreeMap::new();
        for &game in self.found.keys().chain(&batch) {
            if found.len() < MOST_DAMAGED_GAMES && tx.is_held_by_damage(game)? {
                found.insert(game, tx.server_of(game)?);
            }
        }
        self.found = found;
        Ok(())
    }
}
