//! Three kinds of time. Wall time is for showing and for history. Deadlines are in playing time,
//! which passes only while the bot is in touch with Discord, so an outage costs nobody anything.
//! Retries and cooldowns are in steady time, which does not step back when the wall clock does.

use std::ops::{Add, Sub};
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};
use time::UtcDateTime;

pub const MINUTE: Duration = Duration::from_secs(60);
pub const HOUR: Duration = Duration::from_secs(60 * 60);
pub const DAY: Duration = Duration::from_secs(24 * 60 * 60);

pub fn whole_days(span: Duration) -> u64 {
    span.as_secs() / DAY.as_secs()
}

macro_rules! milliseconds {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub struct $name(pub i64);

        impl $name {
            /// The time that has passed, which is zero if `earlier` is in fact later.
            pub fn since(self, earlier: Self) -> Duration {
                Duration::from_millis(self.0.saturating_sub(earlier.0).try_into().unwrap_or(0))
            }
        }

        impl Add<Duration> for $name {
            type Output = Self;

            fn add(self, span: Duration) -> Self {
                Self(self.0.saturating_add_unsigned(span.as_millis() as u64))
            }
        }

        impl Sub<Duration> for $name {
            type Output = Self;

            fn sub(self, span: Duration) -> Self {
                Self(self.0.saturating_sub_unsigned(span.as_millis() as u64))
            }
        }
    };
}

milliseconds! {
    /// Wall time, in milliseconds since 1970.
    WallTime
}

milliseconds! {
    /// Playing time, in milliseconds.
    PlayingTime
}

milliseconds! {
    /// Steady time, in milliseconds. It is wall time, plus every step back of the wall clock.
    SteadyTime
}

impl WallTime {
    /// Days are counted from 1970, and turn at midnight UTC, so that they are the same for everybody.
    pub fn day(self) -> u32 {
        (self.since(Self(0)).as_secs() / DAY.as_secs()) as u32
    }

    /// Whole seconds since 1970.
    pub fn seconds(self) -> i64 {
        self.0.div_euclid(1000)
    }

    /// The start of an hour of this day, in UTC.
    pub fn at_hour(day: u32, hour: u32) -> Self {
        Self(0) + DAY * day + HOUR * hour
    }

    /// Midnight UTC on the first of its month.
    pub fn start_of_month(self) -> Self {
        let date = UtcDateTime::from_unix_timestamp(self.0.div_euclid(1000));
        let days_gone = date.map_or(0, |date| date.day() - 1);
        Self(0) + DAY * self.day().saturating_sub(days_gone.into())
    }

    /// The time between the two, whichever is earlier.
    pub fn distance_to(self, other: Self) -> Duration {
        Duration::from_millis(self.0.abs_diff(other.0))
    }
}

impl From<SystemTime> for WallTime {
    fn from(time: SystemTime) -> Self {
        Self(0)
            + time
                .duration_since(SystemTime::UNIX_EPOCH)
                .unwrap_or_default()
    }
}

/// One instant, in each kind of time.
#[derive(Clone, Copy, Debug)]
pub struct Now {
    pub wall: WallTime,
    pub playing: PlayingTime,
    pub steady: SteadyTime,
}

impl Now {
    /// The instant of `moment`, if there is no outage in between.
    pub fn at(self, moment: PlayingTime) -> Self {
        let ahead = moment.since(self.playing);
        let behind = self.playing.since(moment);
        Self {
            wall: self.wall + ahead - behind,
            playing: moment,
            steady: self.steady + ahead - behind,
        }
    }

    /// What the wall clock would show at `steady`, as it is set now.
    pub fn wall_at(self, steady: SteadyTime) -> WallTime {
        self.wall + steady.since(self.steady) - self.steady.since(steady)
    }

    /// How far steady time is ahead of wall time.
    pub fn steady_lead(self) -> Duration {
        self.steady.since(SteadyTime(self.wall.0))
    }
}

/// Measures playing time and steady time.
#[derive(Clone, Copy, Debug)]
pub struct Stopwatch {
    reading: PlayingTime,
    /// The last reading at which the connection was known to work.
    confirmed: PlayingTime,
    /// When it was last read, unless it is stopped.
    read_at: Option<WallTime>,
    steady: SteadyTime,
    steady_lead: Duration,
}

impl Stopwatch {
    /// A stopped stopwatch, which goes on from the last instant that was saved.
    pub fn stopped_at(saved: Now) -> Self {
        Self {
            reading: saved.playing,
            confirmed: saved.playing,
            read_at: None,
            steady: saved.steady,
            steady_lead: saved.steady_lead(),
        }
    }

    pub fn read(&mut self, wall: WallTime) -> Now {
        if let Some(read_at) = &mut self.read_at {
            self.reading = self.reading + wall.since(*read_at);
            *read_at = wall;
        }
        self.steady = self.steady.max(SteadyTime(wall.0) + self.steady_lead);
        let now = Now {
            wall,
            playing: self.reading,
            steady: self.steady,
        };
        self.steady_lead = now.steady_lead();
        now
    }

    /// The moment up to which clocks may be judged. There is none while the stopwatch is stopped.
    pub fn confirmed(&self) -> Option<PlayingTime> {
        self.read_at.map(|_| self.confirmed)
    }

    /// Starts the stopwatch if it is stopped. The connection was known to work `age` ago.
    pub fn confirm(&mut self, wall: WallTime, age: Duration) {
        self.read_at.get_or_insert(wall);
        self.confirmed = self.confirmed.max(self.read(wall).playing - age);
    }

    /// The time since it was last read does not count.
    pub fn stop(&mut self) {
        self.read_at = None;
    }

    /// The time since the connection was last known to work does not count.
    pub fn stop_and_rewind(&mut self) {
        self.reading = self.confirmed;
        self.stop();
    }
}
