//! Runs the app's clocks, for as long as players can reach the bot and it can answer them.

use std::convert::Infallible;
use std::time::Duration;

use serenity::all::{ConnectionStage, Http, ShardManager};
use tokio::time::{Instant, sleep, timeout};

use super::shared::SharedApp;
use super::trouble::{self, Trouble};

const TICK: Duration = Duration::from_millis(500);
/// How long a probe may take, and how long a good one vouches for the connection.
const PROBE: Duration = Duration::from_millis(2500);
/// The pause between probes when there is no cause for one.
const ROUTINE: Duration = Duration::from_secs(15);

pub async fn run(app: &SharedApp, http: &Http, shards: &ShardManager) -> Infallible {
    let (mut probed_at, mut has_answered) = (Instant::now(), true);
    let (mut was_in_touch, mut has_doubt) = (false, false);
    loop {
        let next_alarm = app
            .logged(|app, now| app.next_alarm_in(now))
            .await
            .flatten();
        let is_imminent = next_alarm.is_some_and(|wait| wait < PROBE);
        let pause = if has_doubt || is_imminent || !has_answered {
            PROBE
        } else {
            ROUTINE
        };
        let mut is_listening = is_listening(shards).await;
        let is_probing = is_listening && probed_at.elapsed() >= pause;
        if is_probing {
            let both = async { tokio::join!(api_answers(http), gateway_answers(shards)) };
            has_answered = timeout(PROBE, both).await.is_ok_and(|(api, ())| api);
            (probed_at, has_doubt) = (Instant::now(), false);
            is_listening = self::is_listening(shards).await;
        }
        let is_in_touch = is_listening && has_answered;
        match (
            std::mem::replace(&mut was_in_touch, is_in_touch),
            is_in_touch,
        ) {
            (true, false) => tracing::warn!("cut off from Discord; the clocks are stopped"),
            (false, true) => tracing::info!("the clocks are running"),
            _ => {}
        }
        app.logged(move |app, now| {
            match (is_in_touch, is_probing) {
                (true, true) => app.vouch(now),
                (true, false) => app.connected(now),
                (false, true) => app.cut_off_unnoticed(),
                (false, false) => app.cut_off(),
            }
            app.tick(now)
        })
        .await;
        has_doubt |= timeout(TICK, app.doubt.notified()).await.is_ok();
    }
}

async fn is_listening(shards: &ShardManager) -> bool {
    let runners = shards.runners.lock().await;
    !runners.is_empty()
        && runners
            .values()
            .all(|runner| runner.stage == ConnectionStage::Connected)
}

async fn api_answers(http: &Http) -> bool {
    !trouble::call(http.get_current_user())
        .await
        .is_err_and(Trouble::is_passing)
}

/// A shard on a dead socket calls itself connected until its next heartbeat but one. So send a
/// heartbeat now, and wait for each shard's latency to show the acknowledgement.
async fn gateway_answers(shards: &ShardManager) {
    let mut waiting = Vec::new();
    for (&id, runner) in shards.runners.lock().await.iter() {
        runner
            .runner_tx
            .websocket_message(r#"{"op":1,"d":null}"#.into());
        waiting.push((id, runner.latency));
    }
    while !waiting.is_empty() {
        sleep(Duration::from_millis(20)).await;
        let runners = shards.runners.lock().await;
        waiting.retain(|(id, before)| runners.get(id).is_none_or(|now| now.latency == *before));
    }
}
