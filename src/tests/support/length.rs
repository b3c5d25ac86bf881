//! How long a simulation runs. `SAMURAI_DAYS` sets that for all of them.

use std::time::Duration;

use crate::model::DAY;

/// `usual` days are enough for each of the simulation's rarer things to happen.
pub fn simulated_time(usual: u32) -> Duration {
    let setting = std::env::var("SAMURAI_DAYS");
    let days = setting.map_or(Ok(usual), |days| days.parse());
    DAY * days.expect("SAMURAI_DAYS must be a whole number")
}
