//! The passing of time: reminders, timeouts, and the end of challenges, vacations and servers.

use std::time::Duration;

use super::app::App;
use super::fault::{Fault, catch_fault};
use crate::app::lifecycle::{self, Work};
use crate::model::{ChallengeState, MINUTE, Moment, Timestamp};
use crate::store::{AlarmOwner, StoreResult};

/// How much playing time a crash can lose, to the players' benefit.
const SAVE_INTERVAL: Duration = Duration::from_secs(5);

impl App {
    /// Clocks run, and may be judged up to `age` ago, when the connection was shown to work.
    pub fn confirm_connection(&mut self, now: Timestamp, age: Duration) {
        if !self.is_unwritable {
            self.stopwatch.confirm(now, age);
        }
    }

    /// Clocks stop, as of the last time that the connection was shown to work.
    pub fn lose_connection(&mut self) {
        self.stopwatch.stop_and_rewind();
    }

    /// Clocks stop, as of the last time that the app was called.
    pub fn stop_clocks(&mut self) {
        self.stopwatch.stop();
    }

    pub fn next_alarm_in(&mut self, now: Timestamp) -> StoreResult<Option<Duration>> {
        self.in_transaction(now, |Work { tx, now }| {
            Ok(tx.next_alarm()?.map(|(alarm, _)| alarm.since(now.playing)))
        })
    }

    /// Does what fell due while the connection is known to have worked, and saves the stopwatch
    /// every few seconds.
    pub fn tick(&mut self, now: Timestamp) -> Result<(), Fault> {
        if self.is_unwritable {
            self.in_transaction(now, |work| work.tx.try_writing())?;
            self.is_unwritable = false;
            tracing::info!("the database can be written again");
        }
        if self.is_wal_stale {
            self.empty_wal();
        }
        if let Some(confirmed) = self.stopwatch.confirmed() {
            self.handle_alarms(now, confirmed);
        }
        let saved = self.saved_reading;
        self.in_transaction(now, |Work { tx, now }| {
            // While no alarm is set, no clock could lose by a crash, so the disk is spared.
            let is_stale = now.playing < saved || now.playing.since(saved) >= SAVE_INTERVAL;
            if is_stale && tx.next_alarm()?.is_some() {
                tx.save_stopwatch(now.playing)?;
            }
            Ok(())
        })
        .map_err(Fault::Store)
        .inspect_err(|fault| self.note_fault(fault))
    }

    /// Nobody should lose on time to a full disk.
    pub(super) fn note_fault(&mut self, fault: &Fault) {
        if fault.is_unwritable() && !self.is_unwritable {
            tracing::error!(error = %fault, "the database cannot be written; the clocks are stopped");
            self.is_unwritable = true;
            self.stop_clocks();
        }
    }

    /// Handles the alarms that are due by `until`. The earliest goes first, and each is handled as
    /// of its own moment, so that being late changes no outcome.
    pub(super) fn handle_alarms(&mut self, now: Timestamp, until: Moment) {
        loop {
            let mut due = None;
            let outcome = catch_fault(|| {
                self.in_transaction(now, |Work { tx, now }| {
                    due = tx.next_alarm()?.filter(|&(alarm, _)| alarm <= until);
                    let Some((alarm, owner)) = due else {
                        return Ok(());
                    };
                    let now = now.at(alarm);
                    handle_alarm(Work { tx, now }, owner)
                })
            });
            let owner = due.map(|(_, owner)| owner);
            if let Err(fault) = &outcome {
                tracing::error!(error = %fault, ?owner, "an alarm could not be dealt with");
                self.note_fault(fault);
            }
            let Some(owner) = owner else { return };
            if let AlarmOwner::Server(_) = owner {
                self.empty_wal();
            }
            // One damaged game must not hold up the others.
            let snooze = |work: Work<'_>| work.tx.postpone_alarm(owner, work.now.playing + MINUTE);
            if outcome.is_err() && self.in_transaction(now, snooze).is_err() {
                return;
            }
        }
    }
}

/// Afterwards the owner's alarm is later than it was, or off.
fn handle_alarm(work: Work<'_>, owner: AlarmOwner) -> StoreResult {
    match owner {
        AlarmOwner::Game(id) => lifecycle::clocks::handle_alarm(work, &mut work.tx.known_game(id)?),
        AlarmOwner::Vacation(server, player) => {
            lifecycle::vacations::handle_alarm(work, server, player)
        }
        AlarmOwner::Server(server) => lifecycle::servers::erase(work, server),
        AlarmOwner::Challenge(id) => lifecycle::challenges::close(
            work,
            work.tx.known_challenge(id)?,
            ChallengeState::Expired,
        )
        .map(drop),
    }
}
