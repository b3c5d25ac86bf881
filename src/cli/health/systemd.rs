//! Tells systemd that the bot is ready, and feeds its watchdog. Without systemd this does nothing.

use std::io;
use std::sync::Arc;

use crate::discord::Vitals;

pub fn is_supervising() -> bool {
    std::env::var_os("NOTIFY_SOCKET").is_some()
}

/// Ready means that the database is open. Whether Discord is up is no matter for a restart.
#[cfg(target_os = "linux")]
pub fn report_ready(vitals: Arc<Vitals>) -> io::Result<()> {
    use std::thread;
    use std::time::Duration;

    use sd_notify::{NotifyState, notify, watchdog_enabled};

    /// In an outage, the timekeeper waits three seconds for an answer in each round.
    const LONGEST_ROUND: Duration = Duration::from_secs(4);

    if let Err(error) = notify(&[NotifyState::Ready]) {
        tracing::warn!(%error, "systemd could not be told that the bot is ready");
    }
    let Some(timeout) = watchdog_enabled() else {
        return Ok(());
    };
    // It logs nothing, since a log that blocks must hang only those who write to it.
    let feed = move || {
        loop {
            if vitals
                .read()
                .stuck_worker(LONGEST_ROUND.max(timeout / 2))
                .is_none()
            {
                let _ = notify(&[NotifyState::Watchdog]);
            }
            thread::sleep(timeout / 4);
        }
    };
    thread::Builder::new()
        .name("watchdog".to_owned())
        .spawn(feed)
        .map(drop)
}

#[cfg(not(target_os = "linux"))]
pub fn report_ready(_vitals: Arc<Vitals>) -> io::Result<()> {
    Ok(())
}
