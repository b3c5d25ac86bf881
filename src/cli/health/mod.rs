//! Whether the bot needs its host, and the ways in which the host learns that.

mod alerts;
mod checkup;
mod heartbeat;
mod note;
mod report;
pub mod status;
pub mod systemd;
mod watch;

pub use alerts::Alerts;
pub use heartbeat::keep_beating;
pub use watch::Watch;
