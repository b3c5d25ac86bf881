//! What the tests of the binary share, apart from the stand-in for Discord.

#[cfg(unix)]
mod games;
mod program;

#[cfg(unix)]
pub use games::*;
pub use program::*;
