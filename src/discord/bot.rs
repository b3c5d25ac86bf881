//! What the tasks of a running bot share.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::api::Api;
use super::engine_pool::EnginePool;
use super::lateness::Lateness;
use super::marks::Marks;
use super::shared::SharedApp;
use super::speed::Speed;
use super::uploads::Uploads;
use super::vitals::Vitals;
use crate::model::Player;

pub struct Bot {
    /// The bot's own user.
    pub user: Player,
    pub app: SharedApp,
    pub api: Api,
    pub uploads: Uploads,
    pub pool: EnginePool,
    pub lateness: Lateness,
    /// Whether the app knows that an answer has got through since the start, and since the last failure.
    pub answers_work: AtomicBool,
    pub marks: Arc<Marks>,
    pub vitals: Arc<Vitals>,
    pub speed: Speed,
}
