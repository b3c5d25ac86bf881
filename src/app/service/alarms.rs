//! The passing of time: reminders, timeouts, and everything else that has an alarm.

use std::time::Duration;

use super::app::App;
use super::fault::{Fault, catch_fault};
use crate::app::lifecycle::{self, Work};
use crate::model::{MINUTE, Now, PlayingTime, ShownDeadline, Urgency, UserId, WallTime};
use crate::store::{AlarmOwner, StoreResult, Tx};

/// How much playing time a crash can lose, to the players' benefit.
const SAVE_INTERVAL: Duration = Duration::from_secs(5);
const ALARMS_A_BATCH: usize = 24;

impl App {
    /// Clocks run, and may be judged up to `age` ago, when the connection was shown to work.
    pub fn confirm_connection(&mut self, now: WallTime, age: Duration) {
        if !self.is_unwritable {
            self.stopwatch.confirm(now, age);
        }
    }

    /// Clocks stop, as of the last time that the connection was shown to work.
    pub fn lose_connection(&mut self) {
        self.stopwatch.stop_and_rewind();
        self.alarm_backlog = None;
    }

    /// Clocks stop, as of the last time that the app was called.
    pub fn stop_clocks(&mut self) {
        self.stopwatch.stop();
    }

    pub fn next_alarm_in(&mut self, now: WallTime) -> StoreResult<Option<Duration>> {
        self.in_transaction(now, |Work { tx, now, .. }| {
            Ok(tx.next_alarm()?.map(|(alarm, _)| alarm.since(now.playing)))
        })
    }

    /// Does what fell due while the connection is known to have worked, and saves the stopwatch
    /// every few seconds.
    pub fn tick(&mut self, now: WallTime) -> Result<(), Fault> {
        if self.is_unwritable {
            self.in_transaction(now, |work| work.tx.try_writing())?;
            self.is_unwritable = false;
            tracing::info!("the database can be written again");
        }
        if let Some(confirmed) = self.stopwatch.confirmed() {
            self.handle_alarms(now, confirmed);
            self.check_posts_after_a_start_or_an_outage(now);
        }
        if self.is_wal_stale {
            self.empty_wal();
        }
        let saved = self.saved_reading;
        self.in_transaction(now, |Work { tx, now, .. }| {
            // While no alarm is set, no clock could lose by a crash, so the disk is spared.
            let is_stale = now.playing < saved || now.playing.since(saved) >= SAVE_INTERVAL;
            if is_stale && tx.next_alarm()?.is_some() {
                tx.save_stopwatch(now)?;
            }
            Ok(())
        })
        .map_err(Fault::Store)
        .inspect_err(|fault| self.note_fault(fault))
    }

    /// Posted deadlines are in wall time, so they go wrong when that and playing time drift apart.
    fn check_posts_after_a_start_or_an_outage(&mut self, now: WallTime) {
        let now = self.stopwatch.read(now);
        let has_drifted = |checked: Now| {
            checked.at(now.playing).wall.distance_to(now.wall) >= ShownDeadline::LEAST_ERROR
        };
        if self.posts_checked.is_none_or(has_drifted) {
            self.posts_checked = Some(now);
            self.post_check = Some(lifecycle::live_posts::Check::SignUps);
        }
    }

    /// Nobody should lose on time to a full disk.
    pub(super) fn note_fault(&mut self, fault: &Fault) {
        if fault.is_unwritable() && !self.is_unwritable {
            tracing::error!(error = %fault, "the database cannot be written; the clocks are stopped");
            self.is_unwritable = true;
            self.stop_clocks();
        }
    }

    /// Handles a batch of the alarms that are due by `until`, and leaves any more as a backlog. The
    /// earliest goes first, and each is handled as of its own moment, so that being late changes no
    /// outcome.
    pub(super) fn handle_alarms(&mut self, now: WallTime, until: PlayingTime) {
        let until = self
            .alarm_backlog
            .map_or(until, |backlog| backlog.max(until));
        let is_full = self.in_one_commit(|app| {
            (0..ALARMS_A_BATCH).all(|_| app.handle_next_alarm(now, until, |tx| tx.next_alarm()))
        });
        if let Err(fault) = &is_full {
            tracing::warn!(error = %fault, "alarms could not be dealt with");
            self.note_fault(fault);
        }
        self.alarm_backlog = is_full.is_ok_and(|is_full| is_full).then_some(until);
    }

    /// Whatever is due in the asker's games happens before their request. They wait for other
    /// people's alarms only while those are few.
    pub(super) fn handle_alarms_before_request(&mut self, asker: UserId, now: WallTime) {
        let until = self.stopwatch.read(now).playing;
        if self.alarm_backlog.is_none() {
            self.handle_alarms(now, until);
        }
        if self.alarm_backlog.is_some() {
            let handled = self.in_one_commit(|app| {
                while app.handle_next_alarm(now, until, |tx| tx.next_alarm_of(asker)) {}
            });
            if let Err(fault) = handled {
                self.note_fault(&fault);
            }
        }
    }

    /// Handles the alarm that `next` finds, if it is due by `until`. Tells whether to look for more.
    fn handle_next_alarm(
        &mut self,
        now: WallTime,
        until: PlayingTime,
        next: impl FnOnce(&Tx<'_>) -> StoreResult<Option<(PlayingTime, AlarmOwner)>>,
    ) -> bool {
        let mut due = None;
        let outcome = catch_fault(|| {
            self.in_transaction(now, |work| {
                due = next(work.tx)?.filter(|&(alarm, _)| alarm <= until);
                let Some((alarm, owner)) = due else {
                    return Ok(());
                };
                handle_alarm(work.as_of(alarm).with_urgency(Urgency::Timed), owner)
            })
        });
        let owner = due.map(|(_, owner)| owner);
        if let Err(fault) = &outcome {
            tracing::error!(error = %fault, ?owner, "an alarm could not be dealt with");
            self.note_fault(fault);
        }
        let Some(owner) = owner else { return false };
        self.is_wal_stale |= matches!(owner, AlarmOwner::Server(_));
        // One alarm that fails must not hold up the others.
        let snooze = |work: Work<'_>| work.tx.postpone_alarm(owner, work.now.playing + MINUTE);
        outcome.is_ok() || self.in_transaction(now, snooze).is_ok()
    }
}

/// Afterwards the owner's alarm is later than it was, or off.
fn handle_alarm(work: Work<'_>, owner: AlarmOwner) -> StoreResult {
    match owner {
        AlarmOwner::Game(id) => lifecycle::clocks::handle_alarm(work, id),
        AlarmOwner::Vacation(player) => lifecycle::vacations::handle_alarm(work, player),
        AlarmOwner::Server(server) => lifecycle::erasure::erase_server(work, server),
        AlarmOwner::Challenge(id) => lifecycle::pairing::expire(work, id),
        AlarmOwner::Club(server) => lifecycle::club::end_week(work, server),
        AlarmOwner::ClubPuzzle(server) => lifecycle::club_puzzle::keep_going(work, server),
        AlarmOwner::Season(id) => lifecycle::league::alarm::handle(work, id),
        AlarmOwner::LadderPlace(server, player) => {
            lifecycle::ladder::handle_alarm(work, server, player)
        }
        AlarmOwner::HomeChannel(channel) => lifecycle::home_channels::handle_alarm(work, channel),
        AlarmOwner::Deeds(server) => work.tx.forget_old_deeds(server, work.now.playing),
        AlarmOwner::Digest(player) => lifecycle::digests::handle_alarm(work, player),
    }
}
