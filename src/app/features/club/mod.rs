//! What brings the members of a server together.

mod feed;
pub mod notices;
pub mod panel;
pub mod play;
mod puzzle_post;
pub mod watch;
