//! What the tests of the binary share, apart from the stand-in for Discord.

#[cfg(unix)]
mod games;
#[cfg(unix)]
mod hosts;
mod program;

#[cfg(unix)]
pub use games::*;
#[cfg(unix)]
pub use hosts::*;
pub use program::*;
