//! How to reach Discord.

use super::speed::Speed;

/// It has no `Debug`, so the token cannot be logged by accident.
pub struct Credentials {
    pub token: String,
    pub stand_in: Option<StandIn>,
}

/// A server that a test puts in the place of Discord.
pub struct StandIn {
    pub url: String,
    pub speed: Speed,
}

impl Credentials {
    pub fn stand_in_url(&self) -> Option<&str> {
        Some(&self.stand_in.as_ref()?.url)
    }

    pub fn speed(&self) -> Speed {
        let stand_in = self.stand_in.as_ref();
        stand_in.map_or(Speed::USUAL, |stand_in| stand_in.speed)
    }
}
