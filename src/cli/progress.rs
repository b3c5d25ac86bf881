//! Progress of the offline tools, on standard error.

use std::io::{self, Write};
use std::time::{Duration, Instant};

const PROGRESS_EVERY: Duration = Duration::from_secs(2);

/// `indicatif` would show nothing in a file or a pipe, where these lines have always appeared too.
pub fn progress(what: &'static str) -> impl FnMut(u64) {
    let start = Instant::now();
    let mut shown = Instant::now();
    move |count| {
        if shown.elapsed() >= PROGRESS_EVERY {
            shown = Instant::now();
            let _ = writeln!(
                io::stderr(),
                "{count} {what} in {} s",
                start.elapsed().as_secs()
            );
        }
    }
}
