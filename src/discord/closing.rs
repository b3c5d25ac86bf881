//! Hears the fatal close codes that serenity reports only to its log, and then spins or reconnects.

use std::fmt::Debug;
use std::sync::LazyLock;

use tokio::sync::watch;
use tracing::field::Field;
use tracing::{Event, Level, Subscriber};
use tracing_subscriber::filter::filter_fn;
use tracing_subscriber::layer::{Context, Layer};
use tracing_subscriber::registry::LookupSpan;

use super::trouble::Trouble;

/// serenity's words, and ours. A test against the stand-in notices if an update changes theirs.
const FATAL: [(&str, &str); 3] = [
    (
        "Sent invalid shard data",
        "with code 4010: the shard is invalid. Start the bot again",
    ),
    (
        "Shard has too many guilds",
        "with code 4011: more shards are needed. Start the bot again to get them",
    ),
    (
        "unclean close 4012",
        "with code 4012: its API version is no longer served. Update samurai",
    ),
];

static HEARD: LazyLock<watch::Sender<Option<&'static str>>> = LazyLock::new(watch::Sender::default);

/// To be added to the log. It writes nothing.
pub fn listener<S: Subscriber + for<'a> LookupSpan<'a>>() -> impl Layer<S> {
    Listener.with_filter(
        filter_fn(|line| {
            line.target() == "serenity::gateway::shard" && *line.level() <= Level::WARN
        })
        .with_max_level_hint(Level::WARN),
    )
}

pub async fn heard() -> Trouble {
    let mut heard = HEARD.subscribe();
    let reason = heard.wait_for(Option::is_some).await;
    Trouble::Gateway(reason.ok().and_then(|it| *it).unwrap_or_default())
}

struct Listener;

impl<S: Subscriber> Layer<S> for Listener {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        event.record(&mut |_: &Field, value: &dyn Debug| {
            let line = format!("{value:?}");
            if let Some(&(_, reason)) = FATAL.iter().find(|(theirs, _)| line.contains(theirs)) {
                HEARD.send_replace(Some(reason));
            }
        });
    }
}
