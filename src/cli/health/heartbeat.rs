//! Requests `HEARTBEAT_URL` while all is well, so that an outside service notices when it is not.

use std::thread;
use std::time::Duration;

use anyhow::Result;
use reqwest::Url;
use reqwest::redirect::Policy;

use super::watch::{LatestCheckup, ROUND};
use crate::discord::{self, Speed};
use crate::model::MINUTE;

const PAUSE: Duration = MINUTE.saturating_mul(2);
const TIMEOUT: Duration = Duration::from_secs(20);

/// It has a thread and a client of its own, so it holds up nothing and carries no token.
pub fn keep_beating(url: Url, latest: LatestCheckup, speed: Speed) -> Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    let client = discord::http_client()
        .user_agent("samurai")
        .redirect(Policy::limited(3))
        .referer(false)
        .pool_max_idle_per_host(0)
        .timeout(speed.shorten(TIMEOUT))
        .build()?;
    let beat = move || runtime.block_on(async { client.get(url.clone()).send().await });
    thread::Builder::new().name("heartbeat".to_owned()).spawn(move || {
        loop {
            if !latest.get().is_some_and(|it| it.is_in_touch && it.faults.is_empty()) {
                thread::sleep(speed.shorten(ROUND));
                continue;
            }
            // The address is a secret, and an error's causes can name its host.
            match beat() {
                Ok(answer) if answer.status().is_success() => {}
                Ok(answer) => tracing::warn!(status = %answer.status(), "HEARTBEAT_URL refused the heartbeat"),
                Err(error) => tracing::warn!(timed_out = error.is_timeout(), "HEARTBEAT_URL could not be reached"),
            }
            thread::sleep(speed.shorten(PAUSE));
        }
    })?;
    Ok(())
}
