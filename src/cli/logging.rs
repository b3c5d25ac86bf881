//! The log, on standard error: a time, a level, a message and `name=value` fields.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use tracing::callsite::Identifier;
use tracing::{Event, Level, Metadata};
use tracing_subscriber::filter::{FilterExt, Targets, filter_fn};
use tracing_subscriber::layer::{Context, Filter};
use tracing_subscriber::prelude::*;

const OURS: &str = env!("CARGO_CRATE_NAME");
const REPEATS_A_WINDOW: u32 = 10;
const WINDOW: Duration = Duration::from_secs(600);

/// `wanted` is `RUST_LOG`. It cannot let other crates in: their lines can hold tokens.
pub fn start(wanted: Option<&str>) {
    let ours = filter_fn(|line| line.target().starts_with(OURS));
    let writer = tracing_subscriber::fmt::layer()
        .with_target(false)
        .with_writer(std::io::stderr)
        // Its complaint about a full disk would be a panic.
        .log_internal_errors(false)
        .with_filter(ours.and(levels(wanted)).and(Hush::default()));
    tracing_subscriber::registry().with(writer).init();
}

/// A mistyped level parses as another crate's name, and must not silence the log.
fn levels(wanted: Option<&str>) -> Targets {
    let is_about_us = |levels: &Targets| {
        levels.default_level().is_some() || levels.iter().any(|(name, _)| name.starts_with(OURS))
    };
    (wanted.and_then(|wanted| wanted.parse().ok()))
        .filter(is_about_us)
        .unwrap_or_else(|| Targets::new().with_default(Level::INFO))
}

/// An outage repeats one warning thousands of times, so each gets only so many lines in a window.
#[derive(Default)]
struct Hush(Mutex<HashMap<Identifier, (Instant, u32)>>);

impl<S> Filter<S> for Hush {
    fn enabled(&self, _: &Metadata<'_>, _: &Context<'_, S>) -> bool {
        true
    }

    fn event_enabled(&self, event: &Event<'_>, _: &Context<'_, S>) -> bool {
        let (line, now) = (event.metadata(), Instant::now());
        let mut counts = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let (since, count) = counts.entry(line.callsite()).or_insert((now, 0));
        if now - *since > WINDOW {
            (*since, *count) = (now, 0);
        }
        *count = count.saturating_add(1);
        *line.level() > Level::WARN || *count <= REPEATS_A_WINDOW
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_setting_that_is_about_us_changes_the_level() {
        let shows_info = |wanted| levels(Some(wanted)).would_enable("samurai::app", &Level::INFO);
        assert_eq!(
            ["warning", "serenity=debug", "a=b=c", "debug"].map(shows_info),
            [true; 4]
        );
        assert_eq!(["WARN", "off", "samurai=error"].map(shows_info), [false; 3]);
    }
}
