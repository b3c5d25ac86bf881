//! The passing of time: reminders, timeouts, and the end of challenges, vacations and servers.

use std::time::Duration;

use super::lifecycle::{self, Work};
use super::{App, contained};
use crate::model::{ChallengeState, MINUTE, Moment, Timestamp};
use crate::store::{StoreError, StoreResult, Timer};

/// How much playing time a crash can lose, to the players' benefit.
const HEARTBEAT: Duration = Duration::from_secs(5);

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
            Ok(tx.next_timer()?.map(|(alarm, _)| alarm.since(now.playing)))
        })
    }

    /// Does what fell due while the connection is known to have worked, and saves the stopwatch
    /// every few seconds.
    pub fn tick(&mut self, now: Timestamp) -> StoreResult {
        if self.is_unwritable {
            self.in_transaction(now, |work| work.tx.try_writing())?;
            self.is_unwritable = false;
            tracing::info!("the database can be written again");
        }
        if self.is_log_stale {
            self.empty_log();
        }
        if let Some(confirmed) = self.stopwatch.confirmed() {
            self.handle_alarms(now, confirmed);
        }
        let saved = self.saved_reading;
        self.in_transaction(now, |Work { tx, now }| {
            // With no alarm set there is nothing to date an outage for, and a disk to spare.
            let is_stale = now.playing < saved || now.playing.since(saved) >= HEARTBEAT;
            if is_stale && tx.next_timer()?.is_some() {
                tx.save_stopwatch(now.playing)?;
            }
            Ok(())
        })
        .inspect_err(|error| self.note_failure(error))
    }

    /// Nobody should lose on time to a full disk.
    pub(super) fn note_failure(&mut self, error: &StoreError) {
        if error.is_unwritable() {
            self.is_unwritable = true;
            self.stop_clocks();
        }
    }

    /// Earliest first, each as of its own moment, so that a late sweep changes no outcome.
    pub(super) fn handle_alarms(&mut self, now: Timestamp, until: Moment) {
        loop {
            let mut ringing = None;
            let rung = self.in_transaction(now, |Work { tx, now }| {
                let due = tx.next_timer()?.filter(|&(alarm, _)| alarm <= until);
                ringing = due.map(|(_, timer)| timer);
                due.map_or(Ok(()), |(alarm, timer)| {
                    contained(|| {
                        handle_alarm(
                            Work {
                                tx,
                                now: now.at(alarm),
                            },
                            timer,
                        )
                    })
                })
            });
            if let Err(error) = &rung {
                tracing::error!(%error, timer = ?ringing, "an alarm could not be dealt with");
                self.note_failure(error);
            }
            let Some(timer) = ringing else { return };
            if let Timer::Server(_) = timer {
                self.empty_log();
            }
            // One damaged game must not hold up the others.
            let snooze = |work: Work<'_>| work.tx.postpone_timer(timer, work.now.playing + MINUTE);
            if rung.is_err() && self.in_transaction(now, snooze).is_err() {
                return;
            }
        }
    }
}

/// Leaves the timer's alarm later than it was, or off.
fn handle_alarm(work: Work<'_>, timer: Timer) -> StoreResult {
    match timer {
        Timer::Game(id) => lifecycle::clocks::handle_alarm(work, &mut work.tx.known_game(id)?),
        Timer::Vacation(server, player) => lifecycle::vacations::handle_alarm(work, server, player),
        Timer::Server(server) => lifecycle::servers::erase(work, server),
        Timer::Challenge(id) => lifecycle::challenges::close(
            work,
            work.tx.known_challenge(id)?,
            ChallengeState::Expired,
        )
        .map(drop),
    }
}
