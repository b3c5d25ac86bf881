//! Lets a test shorten the bot's long waits. Only a stand-in for Discord can be given a speed.

use std::num::NonZero;
use std::time::Duration;

/// How many times as fast as usual the bot gives up on a connection or a request, and tries again.
#[derive(Clone, Copy, Debug)]
pub struct Speed(pub NonZero<u8>);

impl Speed {
    pub const USUAL: Self = Self(NonZero::<u8>::MIN);

    pub fn shorten(self, wait: Duration) -> Duration {
        wait / u32::from(self.0.get())
    }
}
