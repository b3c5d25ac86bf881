//! Two kinds of time. Wall time is for showing and for history. Deadlines are in playing time,
//! which passes only while the bot is in touch with Discord, so an outage costs nobody anything.

use std::ops::{Add, Sub};
use std::time::{Duration, SystemTime};

pub const MINUTE: Duration = Duration::from_secs(60);
pub const HOUR: Duration = Duration::from_secs(60 * 60);
pub const DAY: Duration = Duration::from_secs(24 * 60 * 60);

macro_rules! milliseconds {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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
    Timestamp
}

milliseconds! {
    /// Playing time, in milliseconds.
    Moment
}

impl From<SystemTime> for Timestamp {
    fn from(time: SystemTime) -> Self {
        Self(0)
            + time
                .duration_since(SystemTime::UNIX_EPOCH)
                .unwrap_or_default()
    }
}

/// One instant, in both kinds of time.
#[derive(Clone, Copy, Debug)]
pub struct Now {
    pub wall: Timestamp,
    pub playing: Moment,
}

impl Now {
    /// The instant of `moment`, if there is no outage in between.
    pub fn at(self, moment: Moment) -> Self {
        Self {
            wall: self.wall + moment.since(self.playing) - self.playing.since(moment),
            playing: moment,
        }
    }
}

/// Measures playing time.
#[derive(Clone, Copy, Debug)]
pub struct Stopwatch {
    reading: Moment,
    /// The last reading at which the connection was known to work.
    confirmed: Moment,
    /// When it was last read, unless it is stopped.
    read_at: Option<Timestamp>,
}

impl Stopwatch {
    pub fn stopped_at(reading: Moment) -> Self {
        Self {
            reading,
            confirmed: reading,
            read_at: None,
        }
    }

    pub fn read(&mut self, wall: Timestamp) -> Now {
        if let Some(read_at) = &mut self.read_at {
            self.reading = self.reading + wall.since(*read_at);
            *read_at = wall;
        }
        let playing = self.reading;
        Now { wall, playing }
    }

    /// The moment up to which clocks may be judged. There is none while the stopwatch is stopped.
    pub fn confirmed(&self) -> Option<Moment> {
        self.read_at.map(|_| self.confirmed)
    }

    /// Starts the stopwatch if it is stopped. The connection was known to work `age` ago.
    pub fn confirm(&mut self, wall: Timestamp, age: Duration) {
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
