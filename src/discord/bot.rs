//! What the tasks of a running bot share.

use std::sync::Arc;

use super::api::Api;
use super::command_links::CommandLinks;
use super::engine_pool::EnginePool;
use super::lateness::Lateness;
use super::shared::SharedApp;
use super::speed::Speed;
use super::uploads::Uploads;
use crate::model::Player;

pub struct Bot {
    /// The bot's own user.
    pub user: Player,
    pub app: SharedApp,
    pub api: Api,
    pub uploads: Uploads,
    pub pool: EnginePool,
    pub lateness: Lateness,
    pub links: Arc<CommandLinks>,
    pub speed: Speed,
}
