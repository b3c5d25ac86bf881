//! What brings the members of a server together.

pub mod feed;
pub mod panel;
pub mod play;
pub mod watch;
