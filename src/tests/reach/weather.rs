//! A Discord that fails at random, by route, status and body.

use fastrand::Rng;

use crate::app::protocol::{DeliveryAction, Failure};
use crate::discord::DiscordError;
use crate::model::{Address, HOUR, WallTime};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Route {
    Posts,
    Dms,
    Lookups,
    Threads,
    Edits,
    Answers,
}

const ROUTES: [Route; 6] = [
    Route::Posts,
    Route::Dms,
    Route::Lookups,
    Route::Threads,
    Route::Edits,
    Route::Answers,
];

/// Each is a status, and the code in its body if that is JSON.
const ANSWERS: [(u16, Option<u32>); 10] = [
    (503, None),
    (500, Some(0)),
    (403, None),
    (403, Some(0)),
    (403, Some(40_333)),
    (400, Some(40_003)),
    (403, Some(50_001)),
    (403, Some(50_007)),
    (403, Some(50_013)),
    (400, Some(200_000)),
];

struct Fault {
    /// There is none if every route fails.
    route: Option<Route>,
    failure: Failure,
    until: WallTime,
}

#[derive(Default)]
pub struct Weather(Vec<Fault>);

impl Weather {
    pub fn worsen(&mut self, rng: &mut Rng, now: WallTime) {
        let (status, code) = rng.choice(ANSWERS).unwrap();
        self.0.push(Fault {
            route: rng.choice(ROUTES).filter(|_| rng.u32(0..6) > 0),
            failure: DiscordError::of_answer(status, code, String::new()).failure(),
            until: now + HOUR * rng.u32(1..40),
        });
    }

    pub fn failure_of(&self, route: Route, now: WallTime) -> Option<Failure> {
        let befalls =
            |fault: &&Fault| fault.until > now && fault.route.is_none_or(|it| it == route);
        self.0.iter().find(befalls).map(|fault| fault.failure)
    }
}

impl Route {
    pub fn of(address: Address, action: &DeliveryAction) -> Self {
        match (address, action) {
            (_, DeliveryAction::LookUp(_) | DeliveryAction::Survey) => Self::Lookups,
            (Address::Dm(_), _) => Self::Dms,
            (_, DeliveryAction::Post { .. }) => Self::Posts,
            (_, DeliveryAction::OpenThread { .. } | DeliveryAction::OpenBareThread { .. }) => {
                Self::Threads
            }
            _ => Self::Edits,
        }
    }
}
