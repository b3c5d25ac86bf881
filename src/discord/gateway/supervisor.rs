//! Keeps one shard connected. However a connection ends, the loop here makes the next.

use std::sync::Arc;
use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBackoff, ExponentialBuilder};
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep, sleep_until};

use super::connection::{Connection, End, FatalClose, Memory, Shard};
use super::dial::{DialError, Greeted, dial};
use super::identify_limit::IdentifyLimit;

/// The time from one dial to the next starts at the first of these, and doubles up to the second.
const SHORTEST_PAUSE: Duration = Duration::from_millis(250);
const LONGEST_PAUSE: Duration = Duration::from_secs(5);
/// A connection that lasts this long brings the pause back to its shortest.
const STEADY: Duration = Duration::from_secs(30);
/// A session is given up once this many connections in a row have failed to resume it.
const MOST_FAILED_RESUMES: u32 = 2;
/// A longer wait to identify is explained in the log.
const NOTICEABLE_WAIT: Duration = Duration::from_secs(20);

pub struct Supervisor {
    shard: Shard,
    url: String,
    identify_limit: Arc<Mutex<IdentifyLimit>>,
    memory: Memory,
    next_dial_at: Instant,
    pauses: ExponentialBackoff,
    failed_dials: u32,
    failed_resumes: u32,
}

impl Supervisor {
    pub fn new(shard: Shard, url: &str, identify_limit: Arc<Mutex<IdentifyLimit>>) -> Self {
        Self {
            shard,
            url: url.to_owned(),
            identify_limit,
            memory: Memory::default(),
            next_dial_at: Instant::now(),
            pauses: pauses(),
            failed_dials: 0,
            failed_resumes: 0,
        }
    }

    pub async fn run(mut self) -> Result<(), FatalClose> {
        let shard = self.shard.id.number;
        let mut stopping = self.shard.stopping.clone();
        loop {
            let dialled = tokio::select! {
                dialled = self.dial_in_turn() => dialled,
                _ = stopping.changed() => return Ok(()),
            };
            match dialled {
                Ok(greeted) => match self.hold_connection(greeted).await {
                    End::Stopping => return Ok(()),
                    End::Fatal(close) => return Err(close),
                    reason => tracing::info!(shard, %reason, "the connection ended; reconnecting"),
                },
                Err(cause) => {
                    self.failed_dials += 1;
                    tracing::warn!(shard, %cause, "cannot connect to Discord's gateway");
                }
            }
        }
    }

    async fn dial_in_turn(&mut self) -> Result<Greeted, DialError> {
        sleep_until(self.next_dial_at).await;
        let speed = self.shard.speed;
        let pause = self.pauses.next().unwrap_or(LONGEST_PAUSE);
        self.next_dial_at = Instant::now() + speed.shorten(pause);
        match &self.memory.session {
            // The session's own host may be what has failed, so every other dial goes round it.
            Some(_) if (self.failed_dials + self.failed_resumes) % 2 == 1 => {
                dial(&self.url, speed).await
            }
            Some(session) => dial(&session.resume_url, speed).await,
            None => self.dial_to_identify().await,
        }
    }

    async fn dial_to_identify(&self) -> Result<Greeted, DialError> {
        let mut limit = self.identify_limit.lock().await;
        let wait = limit.next_at.saturating_duration_since(Instant::now());
        if wait > NOTICEABLE_WAIT {
            tracing::warn!(
                seconds = wait.as_secs(),
                "waiting to connect, because Discord resets the token of a bot that starts \
                 1,000 sessions in a day"
            );
        }
        sleep(self.shard.speed.shorten(wait)).await;
        let greeted = dial(&self.url, self.shard.speed).await?;
        limit.count(Instant::now());
        Ok(greeted)
    }

    async fn hold_connection(&mut self, greeted: Greeted) -> End {
        let opened_at = Instant::now();
        let mut connection = Connection::new(greeted, &self.shard, &mut self.memory);
        let end = connection.run().await;
        self.failed_resumes = if connection.has_worked() {
            0
        } else {
            self.failed_resumes + 1
        };
        self.failed_dials = 0;
        if matches!(end, End::SessionOver) || self.failed_resumes >= MOST_FAILED_RESUMES {
            self.memory.session = None;
        }
        if opened_at.elapsed() >= STEADY {
            self.pauses = pauses();
        }
        end
    }
}

fn pauses() -> ExponentialBackoff {
    ExponentialBuilder::new()
        .with_min_delay(SHORTEST_PAUSE)
        .with_max_delay(LONGEST_PAUSE)
        .without_max_times()
        .build()
}
