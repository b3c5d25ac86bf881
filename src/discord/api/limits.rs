//! Keeps the bot within Discord's rate limits: one for all requests, and one for each route.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::time::{Instant, sleep_until};

use super::route::Bucket;

/// This gap makes 40 requests a second, under Discord's 50.
const GAP: Duration = Duration::from_millis(25);

/// The right to send one request now.
pub struct Permit(());

pub struct RateLimits {
    state: Mutex<State>,
    /// Requests that wait for a permit take this lock in the order in which they came.
    queue: tokio::sync::Mutex<()>,
}

struct State {
    next_permit_at: Instant,
    resting_until: HashMap<Bucket, Instant>,
}

impl RateLimits {
    pub fn new() -> Self {
        Self {
            state: Mutex::new(State {
                next_permit_at: Instant::now(),
                resting_until: HashMap::new(),
            }),
            queue: tokio::sync::Mutex::default(),
        }
    }

    pub async fn permit(&self) -> Permit {
        let _first_in_line = self.queue.lock().await;
        // A global limit can begin during the wait.
        while self.next_permit_at() > Instant::now() {
            sleep_until(self.next_permit_at()).await;
        }
        self.pause_all(GAP);
        Permit(())
    }

    /// Waits for a permit, unless one was reserved and no global limit has begun since.
    pub async fn use_permit(&self, reserved: Option<Permit>) {
        if reserved.is_none() || self.next_permit_at() > Instant::now() + GAP {
            self.permit().await;
        }
    }

    pub fn pause_all(&self, wait: Duration) {
        let mut state = self.state();
        state.next_permit_at = state.next_permit_at.max(Instant::now() + wait);
    }

    pub fn rest(&self, bucket: Bucket, wait: Duration) {
        let now = Instant::now();
        let mut state = self.state();
        state.resting_until.retain(|_, until| *until > now);
        let until = state.resting_until.entry(bucket).or_insert(now);
        *until = (now + wait).max(*until);
    }

    pub fn rest_left(&self, bucket: &Bucket) -> Option<Duration> {
        let until = *self.state().resting_until.get(bucket)?;
        until.checked_duration_since(Instant::now())
    }

    fn next_permit_at(&self) -> Instant {
        self.state().next_permit_at
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;
    use serenity::all::ChannelId;
    use tokio::time::sleep;

    use super::*;
    use crate::discord::api::request::ApiRequest;
    use crate::discord::api::route::Route;

    const SECOND: Duration = Duration::from_secs(1);

    #[tokio::test(start_paused = true)]
    async fn a_backlog_stays_under_fifty_requests_a_second() {
        let limits = RateLimits::new();
        let leave = async |_| {
            limits.use_permit(None).await;
            Instant::now()
        };
        let times = join_all((0..200).map(leave)).await;
        assert!(times.windows(51).all(|run| run[50] - run[0] > SECOND));
        assert!(times[199] - times[0] < 6 * SECOND);
    }

    #[tokio::test(start_paused = true)]
    async fn a_global_limit_holds_back_even_a_request_that_has_its_permit() {
        let limits = RateLimits::new();
        let reserved = limits.permit().await;
        let start = Instant::now();
        limits.pause_all(3 * SECOND);
        limits.use_permit(Some(reserved)).await;
        assert!(start.elapsed() >= 3 * SECOND);
    }

    #[tokio::test(start_paused = true)]
    async fn a_route_rests_for_as_long_as_discord_asks_and_no_other_does() {
        let [limited, other] = [1, 2].map(|id| ApiRequest::get(Route::Channel(ChannelId::new(id))));
        let limits = RateLimits::new();
        limits.rest(limited.bucket(), 3 * SECOND);
        sleep(2 * SECOND).await;
        assert_eq!(limits.rest_left(&limited.bucket()), Some(SECOND));
        assert_eq!(limits.rest_left(&other.bucket()), None);
        sleep(2 * SECOND).await;
        assert_eq!(limits.rest_left(&limited.bucket()), None);
    }
}
