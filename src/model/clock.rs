//! A game's clock. Its methods take the colour whose turn it is.

use std::time::Duration;

use strum::{Display, EnumString};

use super::time::{DAY, HOUR, MINUTE, Now, PlayingTime, WallTime};
use super::time_control::TimeControl;
use crate::rules::Colour;
use crate::rules::colour::ByColour;

/// The time between a last warning and its deadline is cut into this many parts by checks.
const CHECKS_AFTER_A_WARNING: u32 = 6;
const LEAST_TIME_BETWEEN_CHECKS: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    pub control: TimeControl,
    /// Each side's time. That of the side to move is as of `running_since`.
    pub left: ByColour<Duration>,
    /// The part of that which is for their first move alone.
    pub extra: ByColour<Duration>,
    /// All the time that this turn has been given.
    pub allotted: Duration,
    pub running_since: Option<PlayingTime>,
    /// How many reminders this turn has had.
    pub reminded: u8,
    /// How many gifts of time this turn has seen.
    pub gifts: u8,
    pub awareness: Awareness,
    /// Where this turn's last warning is known to have reached its player, with time left to act.
    pub warning: Option<Warning>,
    /// When Discord was last asked, after a last warning, whether its player could answer.
    pub checked_at: PlayingTime,
    /// Since when the game's place has worked, and the player to move has been unable to use it.
    pub out_of_reach_since: Option<PlayingTime>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Warning {
    InChannel,
    /// It came by DM, or in the answer to a look of their own.
    InPrivate,
}

/// What a turn did to its player's clock, in milliseconds: the increment, less the time used.
#[derive(Clone, Copy, Debug, Default)]
pub struct TimeGained(pub i64);

/// A running clock's deadline, beside the one that its posted board shows.
#[derive(Clone, Copy, Debug)]
pub struct ShownDeadline {
    pub deadline: PlayingTime,
    pub allotted: Duration,
    pub shown: Option<WallTime>,
}

impl ShownDeadline {
    /// A smaller difference is not worth an edit, however short the clock.
    pub const LEAST_ERROR: Duration = Duration::from_secs(3);

    /// Posts give the time to the minute, so less than that matters only on a short clock.
    pub fn is_wrong(self, now: Now) -> bool {
        let tolerance = (self.allotted / 60).clamp(Self::LEAST_ERROR, MINUTE);
        let right = now.at(self.deadline).wall;
        self.shown
            .is_none_or(|shown| right.distance_to(shown) >= tolerance)
    }
}

/// Whether the player to move knows the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Awareness {
    /// The position has been posted where the player can see it, or is on its way there.
    Presumed,
    /// The player has looked at the position.
    Confirmed,
    /// They could not be told, so the clock waits for them to look, or for a retry to get through.
    Unaware { since: PlayingTime, retries: u16 },
}

impl Clock {
    /// How long a game may stand still when no clock runs in it.
    pub const LONGEST_IDLE: Duration = DAY.saturating_mul(90);
    /// A player who is the only one out of reach for this long forfeits, so that hiding stalls nobody.
    pub const LONGEST_OUT_OF_REACH: Duration = DAY.saturating_mul(14);

    /// A stopped clock, as it is before the first move.
    pub fn new(control: TimeControl) -> Self {
        let initial = control
            .initial()
            .map_or(Self::LONGEST_IDLE, |span| span.get());
        Self {
            control,
            left: ByColour::from([initial; 2]),
            extra: ByColour::from([Duration::ZERO; 2]),
            allotted: initial,
            running_since: None,
            reminded: 0,
            gifts: 0,
            awareness: Awareness::Presumed,
            warning: None,
            checked_at: PlayingTime(0),
            out_of_reach_since: None,
        }
    }

    /// Gives each side at least `least` for their first move, which must be still to come.
    pub fn allow_for_first_moves(&mut self, least: Duration) {
        let extra = least.saturating_sub(self.allotted);
        self.allotted += extra;
        self.left = ByColour::from([self.allotted; 2]);
        self.extra = ByColour::from([extra; 2]);
    }

    pub fn deadline(&self, mover: Colour) -> Option<PlayingTime> {
        Some(self.running_since? + self.left[mover])
    }

    pub fn is_player_unaware(&self) -> bool {
        matches!(self.awareness, Awareness::Unaware { .. })
    }

    pub fn start(&mut self, now: PlayingTime) {
        self.running_since.get_or_insert(now);
    }

    pub fn stop(&mut self, mover: Colour, now: PlayingTime) {
        if let Some(since) = self.running_since.take() {
            self.left[mover] = self.left[mover].saturating_sub(now.since(since));
        }
    }

    /// Stops the clock, and readies it for the other side. In overtime, what is left is all there is.
    pub fn complete_turn(
        &mut self,
        mover: Colour,
        now: PlayingTime,
        is_overtime: bool,
    ) -> TimeGained {
        self.stop(mover, now);
        let (left, usual) = (self.left[mover], Self::new(self.control).allotted);
        // The extra time is used first, and what is left of it is not kept.
        let extra = std::mem::take(&mut self.extra[mover]);
        let left = left.saturating_sub(extra).max(left.min(usual));
        self.left[mover] = match self.control {
            _ if is_overtime => left,
            TimeControl::Bank { increment, cap, .. } => {
                let cap = cap.map_or(Duration::MAX, |cap| cap.get());
                // A gift can lift a bank over its cap, and is not taken away again.
                (left + increment.get()).min(cap).max(left)
            }
            TimeControl::None | TimeControl::PerMove(_) => usual,
        };
        let gained = self.left[mover].as_millis() as i64 - self.allotted.as_millis() as i64;
        self.begin_turn(!mover);
        TimeGained(gained)
    }

    /// Puts both clocks back to where they stood before the `undone` turns, after which `next` is
    /// to move. Gifts are kept.
    pub fn take_back(
        &mut self,
        mover: Colour,
        undone: impl IntoIterator<Item = (Colour, TimeGained)>,
        next: Colour,
    ) {
        self.rewind_turn(mover);
        let mut left = ByColour::from_fn(|colour| self.left[colour].as_millis() as i64);
        for (colour, TimeGained(gained)) in undone {
            left[colour] = left[colour].saturating_sub(gained);
        }
        self.left = ByColour::from_fn(|colour| Duration::from_millis(left[colour].max(0) as u64));
        self.begin_turn(next);
    }

    fn begin_turn(&mut self, mover: Colour) {
        self.allotted = self.left[mover];
        self.reminded = 0;
        self.gifts = 0;
        self.awareness = Awareness::Presumed;
        self.warning = None;
        self.out_of_reach_since = None;
    }

    pub fn give(&mut self, to: Colour, gift: Duration, mover: Colour) {
        self.gifts = self.gifts.saturating_add(1);
        self.left[to] += gift;
        if to == mover {
            self.allotted += gift;
        }
    }

    /// How much of this turn's time has gone.
    pub fn used(&self, mover: Colour, now: PlayingTime) -> Duration {
        let running = now.since(self.running_since.unwrap_or(now));
        self.allotted.saturating_sub(self.left[mover]) + running
    }

    pub fn left_at(&self, mover: Colour, now: PlayingTime) -> Duration {
        self.left[mover].saturating_sub(now.since(self.running_since.unwrap_or(now)))
    }

    /// Stops the clock, and gives back all that this turn has used.
    pub fn rewind_turn(&mut self, mover: Colour) {
        self.running_since = None;
        self.left[mover] = self.allotted;
        self.reminded = 0;
        self.warning = None;
    }

    /// Stops the clock until the player has been reached. They will then have a whole turn.
    pub fn wait_with_a_whole_turn(&mut self, mover: Colour, now: PlayingTime) {
        self.allotted = self.allotted.max(Self::new(self.control).allotted);
        self.rewind_turn(mover);
        self.out_of_reach_since = None;
        self.wait(mover, now);
    }

    /// Stops the clock until the player has been reached. They will then have at least the time
    /// that a first reminder leaves.
    pub fn wait(&mut self, mover: Colour, now: PlayingTime) {
        self.stop(mover, now);
        self.left[mover] = self.left[mover].max(self.first_notice());
        self.warning = None;
        self.awareness = Awareness::Unaware {
            since: now,
            retries: 0,
        };
    }

    /// The last warning has reached the player. If it came late, they get the time that it should
    /// have left them. Tells whether the deadline has moved.
    pub fn note_warning(&mut self, warning: Warning, mover: Colour, now: PlayingTime) -> bool {
        self.warning = Some(warning);
        let notice = self.last_notice();
        let is_late = self.left_at(mover, now) < notice / 2;
        if is_late {
            self.stop(mover, now);
            self.left[mover] = notice;
        }
        is_late
    }

    /// The first reminder comes with a fifth of the turn left.
    fn first_notice(&self) -> Duration {
        self.allotted / 5
    }

    /// A long turn has another near its end.
    fn second_notice(&self) -> Option<Duration> {
        (self.allotted >= DAY).then(|| (self.allotted / 20).min(6 * HOUR))
    }

    fn last_notice(&self) -> Duration {
        self.second_notice().unwrap_or(self.first_notice())
    }

    /// From this moment until the deadline, a player must be able to answer if they are to lose.
    pub fn time_of_last_warning(&self, mover: Colour) -> Option<PlayingTime> {
        Some(self.deadline(mover)? - self.last_notice())
    }

    /// Discord announces no change to a member's roles, so it is asked again and again.
    fn next_check(&self, mover: Colour) -> Option<PlayingTime> {
        self.warning?;
        let pause = (self.last_notice() / CHECKS_AFTER_A_WARNING).max(LEAST_TIME_BETWEEN_CHECKS);
        let warned = self.time_of_last_warning(mover)?.max(self.running_since?);
        let next = warned.max(self.checked_at) + pause;
        (next + pause / 2 < self.deadline(mover)?).then_some(next)
    }

    /// How long before the deadline the next reminder comes, if there is another.
    fn next_notice(&self) -> Option<Duration> {
        match self.reminded {
            0 => Some(self.first_notice()),
            1 => self.second_notice(),
            _ => None,
        }
    }

    pub fn has_had_its_last_reminder(&self) -> bool {
        self.next_notice().is_none()
    }

    pub fn next_reminder(&self, mover: Colour) -> Option<PlayingTime> {
        Some((self.deadline(mover)? - self.next_notice()?).max(self.running_since?))
    }

    /// How long into a wait a player who has not been reached is tried again. The first try comes
    /// after an hour, or sooner on a short clock. The time then doubles, until tries are twice a day.
    fn time_of_retry(&self, retries: u16) -> Duration {
        let first = self.first_notice().clamp(MINUTE, HOUR);
        let half_a_day = 12 * HOUR;
        (0..retries).fold(first, |time, _| match time < half_a_day {
            true => (time * 2).min(half_a_day),
            false => time + half_a_day,
        })
    }

    /// When the game next needs looking at.
    pub fn alarm(&self, mover: Colour) -> Option<PlayingTime> {
        match self.awareness {
            Awareness::Unaware { since, retries } => Some(since + self.time_of_retry(retries)),
            _ => self
                .next_reminder(mover)
                .or(self.next_check(mover))
                .or(self.deadline(mover)),
        }
    }
}
