//! Runs the app's clocks, for as long as players can reach the bot and it can answer them.
//!
//! The proof of that is an acknowledged heartbeat on every shard, and an answer from the API.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, timeout};

use super::api::Api;
use super::bot::Bot;
use super::gateway::Gateway;
use super::vitals::Worker;

const TICK: Duration = Duration::from_millis(500);
const PROBE_TIMEOUT: Duration = Duration::from_millis(2500);
/// The API is probed this often while it fails, and while an alarm is this near.
const URGENT_PAUSE: Duration = Duration::from_millis(2500);
const ROUTINE_PAUSE: Duration = Duration::from_secs(15);
/// While requests are being blocked, the pause doubles up to this.
const LONGEST_PAUSE: Duration = Duration::from_secs(60);

/// The latest test of the API.
#[derive(Clone, Copy)]
struct Probe {
    at: Instant,
    has_passed: bool,
}

pub async fn run(bot: &Bot, gateway: &Gateway) -> Infallible {
    let Bot {
        app,
        api,
        speed,
        vitals,
        ..
    } = bot;
    let mut probe = Probe {
        at: Instant::now(),
        has_passed: true,
    };
    let mut has_request_failed = false;
    let mut were_clocks_running = false;
    let mut blocked_pause = URGENT_PAUSE;
    loop {
        vitals.note_turn(Worker::Timekeeper);
        let next_alarm = app.logged(|app, now| app.next_alarm_in(now)).await;
        let next_alarm = next_alarm.flatten().unwrap_or(Duration::MAX);
        if next_alarm.is_zero() {
            gateway.ask_for_proof();
        }
        let is_urgent = has_request_failed || !probe.has_passed || next_alarm < URGENT_PAUSE;
        let pause = match (api.is_blocked(), is_urgent) {
            (true, _) => blocked_pause,
            (false, true) => URGENT_PAUSE,
            (false, false) => ROUTINE_PAUSE,
        };
        if let Some(gateway_proved_at) = gateway.proved_at() {
            let is_awaited =
                next_alarm.is_zero() && probe.has_passed && probe.at < gateway_proved_at;
            if is_awaited || probe.at.elapsed() >= speed.shorten(pause) {
                probe = probe_api(api).await;
                has_request_failed = false;
                blocked_pause = match api.is_blocked() {
                    true => (2 * blocked_pause).min(LONGEST_PAUSE),
                    false => URGENT_PAUSE,
                };
            }
        }

        let proved_at = gateway
            .proved_at()
            .filter(|_| probe.has_passed && !api.is_blocked());
        let proved_at = proved_at.map(|gateway_proved_at| gateway_proved_at.min(probe.at));
        match (were_clocks_running, proved_at) {
            (true, None) => tracing::warn!("cut off from Discord; the clocks are stopped"),
            (false, Some(_)) => tracing::info!("the clocks are running"),
            _ => {}
        }
        were_clocks_running = proved_at.is_some();
        vitals.note_connection(were_clocks_running);
        let vitals = Arc::clone(vitals);
        app.logged(move |app, now| {
            vitals.note_turn(Worker::App);
            vitals.note_unwritable(app.is_unwritable());
            match proved_at {
                Some(proved_at) => app.confirm_connection(now, proved_at.elapsed()),
                None => app.lose_connection(),
            }
            app.tick(now)
        })
        .await;
        has_request_failed |= timeout(TICK, app.probe_wanted.notified()).await.is_ok();
    }
}

async fn probe_api(api: &Api) -> Probe {
    let has_passed = matches!(timeout(PROBE_TIMEOUT, api.probe()).await, Ok(Ok(())));
    Probe {
        at: Instant::now(),
        has_passed,
    }
}
