//! The log, on standard error.

use tracing::Level;
use tracing_subscriber::filter::{Targets, filter_fn};
use tracing_subscriber::prelude::*;

/// `wanted` is `RUST_LOG`. It cannot let other crates in: their lines can hold tokens.
pub fn start(wanted: Option<&str>) {
    let levels = wanted.and_then(|wanted| wanted.parse::<Targets>().ok());
    tracing_subscriber::registry()
        .with(
            tracing_subscriber::fmt::layer()
                .with_target(false)
                .with_writer(std::io::stderr),
        )
        .with(levels.unwrap_or_else(|| Targets::new().with_default(Level::INFO)))
        .with(filter_fn(|line| {
            line.target().starts_with(env!("CARGO_CRATE_NAME"))
        }))
        .init();
}
