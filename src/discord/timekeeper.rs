//! Runs the app's clocks, for as long as players can reach the bot and it can answer them.

use std::cell::Cell;
use std::convert::Infallible;
use std::time::Duration;

use serenity::all::{ConnectionStage, Http, ShardManager};
use tokio::time::{sleep, timeout};

use super::shared::SharedApp;
use super::trouble;

const TICK: Duration = Duration::from_millis(500);
/// The pause between probes, and how long one may take.
const PROBE: Duration = Duration::from_secs(3);

pub async fn run(app: &SharedApp, http: &Http, shards: &ShardManager) -> Infallible {
    let api_answers = Cell::new(true);
    tokio::select! {
        never = watch_api(app, http, &api_answers) => never,
        never = keep_time(app, shards, &api_answers) => never,
    }
}

async fn keep_time(app: &SharedApp, shards: &ShardManager, api_answers: &Cell<bool>) -> Infallible {
    let mut was_in_touch = false;
    loop {
        let is_in_touch = api_answers.get() && is_listening(shards).await;
        match (
            std::mem::replace(&mut was_in_touch, is_in_touch),
            is_in_touch,
        ) {
            (true, false) => tracing::warn!("cut off from Discord; the clocks are stopped"),
            (false, true) => tracing::info!("the clocks are running"),
            _ => {}
        }
        app.logged(move |app, now| {
            if is_in_touch {
                app.connected(now);
            } else {
                app.cut_off();
            }
            app.tick(now)
        })
        .await;
        sleep(TICK).await;
    }
}

async fn is_listening(shards: &ShardManager) -> bool {
    let runners = shards.runners.lock().await;
    !runners.is_empty()
        && runners
            .values()
            .all(|runner| runner.stage == ConnectionStage::Connected)
}

/// One failed request may be one channel's trouble. A probe tells that from an outage.
async fn watch_api(app: &SharedApp, http: &Http, api_answers: &Cell<bool>) -> Infallible {
    loop {
        if api_answers.get() {
            app.doubt.notified().await;
        }
        api_answers.set(
            match timeout(PROBE, trouble::call(http.get_current_user())).await {
                Ok(answer) => !answer.is_err_and(trouble::Trouble::is_passing),
                Err(_) => false,
            },
        );
        sleep(PROBE).await;
    }
}
