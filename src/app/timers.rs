//! The passing of time: reminders, timeouts, and the end of challenges, vacations and servers.

use std::time::Duration;

use super::desk::{Desk, Done};
use super::{App, challenge, contained, presence, results, vacation};
use crate::model::{
    Abort, ChallengeState, Clock, Ending, MINUTE, Match, Moment, Notice, Reminders, Sight,
    TimeControl, Timestamp,
};
use crate::store::{StoreError, Timer};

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

    pub fn next_alarm_in(&mut self, now: Timestamp) -> Done<Option<Duration>> {
        self.at_desk(now, |Desk { tx, now }| {
            Ok(tx.next_timer()?.map(|(alarm, _)| alarm.since(now.playing)))
        })
    }

    /// Does what fell due while the connection is known to have worked, and saves the stopwatch
    /// every few seconds.
    pub fn tick(&mut self, now: Timestamp) -> Done {
        if self.is_unwritable {
            self.at_desk(now, |desk| desk.tx.try_writing())?;
            self.is_unwritable = false;
            tracing::info!("the database can be written again");
        }
        if self.is_log_stale {
            self.empty_log();
        }
        if let Some(confirmed) = self.stopwatch.confirmed() {
            self.ring_alarms(now, confirmed);
        }
        let saved = self.saved_reading;
        self.at_desk(now, |Desk { tx, now }| {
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
    pub(super) fn ring_alarms(&mut self, now: Timestamp, until: Moment) {
        loop {
            let mut ringing = None;
            let rung = self.at_desk(now, |Desk { tx, now }| {
                let due = tx.next_timer()?.filter(|&(alarm, _)| alarm <= until);
                ringing = due.map(|(_, timer)| timer);
                due.map_or(Ok(()), |(alarm, timer)| {
                    contained(|| {
                        ring(
                            Desk {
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
            let snooze = |desk: Desk<'_>| desk.tx.postpone_timer(timer, desk.now.playing + MINUTE);
            if rung.is_err() && self.at_desk(now, snooze).is_err() {
                return;
            }
        }
    }
}

/// Leaves the timer's alarm later than it was, or off.
fn ring(desk: Desk<'_>, timer: Timer) -> Done {
    match timer {
        Timer::Game(id) => judge_clock(desk, &mut desk.tx.known_game(id)?),
        Timer::Vacation(server, player) => vacation::ring(desk, server, player),
        Timer::Server(server) => presence::ring(desk, server),
        Timer::Challenge(id) => {
            challenge::close(desk, desk.tx.known_challenge(id)?, ChallengeState::Expired).map(drop)
        }
    }
}

fn judge_clock(desk: Desk<'_>, game: &mut Match) -> Done {
    let now = desk.now.playing;
    if game.alarm().is_none_or(|alarm| alarm > now) {
        return desk.save(game);
    }
    if game.deadline().is_some_and(|deadline| deadline > now) {
        return remind(desk, game);
    }
    if let Sight::Awaited { since, retries } = game.clock.sight
        && now < since + Clock::LONGEST_IDLE
    {
        // The thread may have been unlocked, or the permissions put right.
        game.clock.sight = Sight::Awaited {
            since,
            retries: retries + 1,
        };
        desk.repost_board(game)?;
        return desk.save(game);
    }
    let is_held = game.clock.is_held();
    let ending = if is_held || game.clock.control == TimeControl::None {
        Ending::Aborted(Abort::Idle)
    } else if game.game.moves().is_empty() {
        Ending::Aborted(Abort::NobodyMoved)
    } else {
        Ending::Timeout {
            winner: !game.mover(),
        }
    };
    let both = game.user_ids();
    results::finish(desk, game, ending, &both)
}

fn remind(desk: Desk<'_>, game: &mut Match) -> Done {
    game.clock.reminded += 1;
    let (to, turn, number) = (game.to_move(), game.turns, game.clock.reminded);
    if desk.tx.settings(to)?.0.reminders != Reminders::Off {
        desk.notify(game.id, to, &Notice::Reminder { to, turn, number })?;
    } else if game.clock.sight == Sight::Presumed {
        desk.post(game.id, &Notice::Checkup)?;
    }
    desk.save(game)
}
