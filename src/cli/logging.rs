//! The log, on standard error: a time, a level, a message and `name=value` fields.

use std::collections::HashMap;
use std::fmt::Debug;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use tracing::callsite::Identifier;
use tracing::field::Field;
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
        // The logger's own complaint about a full disk would be a panic.
        .log_internal_errors(false)
        .with_filter(ours.and(levels(wanted)).and(RepeatFilter::default()));
    tracing_subscriber::registry().with(writer).init();
}

/// A mistyped level parses as another crate's name, and must not silence the log.
fn levels(wanted: Option<&str>) -> Targets {
    let is_about_us = |levels: &Targets| {
        levels.default_level().is_some() || levels.iter().any(|(name, _)| name.starts_with(OURS))
    };
    wanted
        .and_then(|wanted| wanted.parse().ok())
        .filter(is_about_us)
        .unwrap_or_else(|| Targets::new().with_default(Level::INFO))
}

/// An outage repeats one warning thousands of times, so each gets only so many lines in a window.
/// Errors are never held back.
#[derive(Default)]
struct RepeatFilter(Mutex<HashMap<Warning, Repeats>>);

/// Warnings are the same if they differ in numbers alone, such as which game they are about.
#[derive(PartialEq, Eq, Hash)]
struct Warning {
    callsite: Identifier,
    words: String,
}

struct Repeats {
    since: Instant,
    count: u32,
}

impl<S> Filter<S> for RepeatFilter {
    fn enabled(&self, _: &Metadata<'_>, _: &Context<'_, S>) -> bool {
        true
    }

    fn event_enabled(&self, event: &Event<'_>, _: &Context<'_, S>) -> bool {
        if *event.metadata().level() != Level::WARN {
            return true;
        }
        let mut words = String::new();
        event.record(&mut |_: &Field, value: &dyn Debug| words.push_str(&format!("{value:?}")));
        words.retain(|c| !c.is_ascii_digit());
        let warning = Warning {
            callsite: event.metadata().callsite(),
            words,
        };
        let mut seen = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        seen.retain(|_, repeats| repeats.since.elapsed() < WINDOW);
        let repeats = seen.entry(warning).or_insert(Repeats {
            since: Instant::now(),
            count: 0,
        });
        repeats.count = repeats.count.saturating_add(1);
        repeats.count <= REPEATS_A_WINDOW
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_warning_that_says_the_same_again_is_held_back() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let writer = tracing_subscriber::fmt::layer()
            .with_writer(file.reopen().unwrap())
            .with_filter(RepeatFilter::default());
        tracing::subscriber::with_default(tracing_subscriber::registry().with(writer), || {
            for game in 0..30 {
                let cause = if game < 29 { "usual" } else { "novel" };
                tracing::warn!(game, cause, "late");
                tracing::error!("broken");
            }
        });
        let log = std::fs::read_to_string(file.path()).unwrap();
        let count = |word| log.matches(word).count();
        assert_eq!(["usual", "novel", "broken"].map(count), [10, 1, 30]);
    }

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
