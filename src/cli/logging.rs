//! The log, on standard error: a time, a level, a message and `name=value` fields.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use tracing::callsite::Identifier;
use tracing::{Event, Level, Metadata};
use tracing_subscriber::filter::{FilterExt, Targets, filter_fn};
use tracing_subscriber::layer::{Context, Filter};
use tracing_subscriber::prelude::*;

use crate::discord::closing;

const REPEATS_A_WINDOW: u32 = 10;
const WINDOW: Duration = Duration::from_secs(600);

/// `wanted` is `RUST_LOG`. It cannot let other crates in: their lines can hold tokens.
pub fn start(wanted: Option<&str>) {
    let levels = wanted.and_then(|wanted| wanted.parse::<Targets>().ok());
    let levels = levels.unwrap_or_else(|| Targets::new().with_default(Level::INFO));
    let ours = filter_fn(|line| line.target().starts_with(env!("CARGO_CRATE_NAME")));
    let writer = tracing_subscriber::fmt::layer()
        .with_target(false)
        .with_writer(std::io::stderr)
        // Its complaint about a full disk would be a panic.
        .log_internal_errors(false)
        .with_filter(ours.and(levels).and(Hush::default()));
    tracing_subscriber::registry()
        .with(writer)
        .with(closing::listener())
        .init();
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
