//! Discord's gateway: the WebSocket connections on which commands and events arrive.
//!
//! serenity's shards are not used. Some drops end one for good while it still shows as connected,
//! and its events lose their order.

mod connection;
mod dial;
mod event;
mod health;
mod heartbeat;
mod identify_limit;
mod supervisor;

use std::num::NonZero;
use std::sync::Arc;

use serde::Deserialize;
use tokio::sync::{Mutex, mpsc, watch};
use tokio::task::JoinSet;
use tokio::time::Instant;

use super::credentials::Credentials;
pub use connection::FatalClose;
use connection::Shard;
pub use dial::test;
pub use event::{Event, ServerDetails, ShardId};
use health::Health;
use identify_limit::{IdentifyLimit, SessionStartLimit};
use supervisor::Supervisor;

/// What Discord answers to `GET /gateway/bot`.
#[derive(Deserialize)]
pub struct GatewayInfo {
    pub url: String,
    shards: NonZero<u32>,
    session_start_limit: SessionStartLimit,
}

/// Tells how the shards are doing.
pub struct Gateway {
    shards: Vec<Arc<Health>>,
}

/// Each task keeps one shard connected, until it is told to stop or Discord forbids a reconnect.
pub type Supervisors = JoinSet<Result<(), FatalClose>>;

impl Gateway {
    /// A server has one shard, and a shard sends its `events` in the order in which they came.
    pub fn start(
        info: &GatewayInfo,
        credentials: &Credentials,
        events: mpsc::UnboundedSender<Event>,
        stopping: &watch::Receiver<bool>,
    ) -> (Self, Supervisors) {
        let limit = IdentifyLimit::new(&info.session_start_limit, Instant::now());
        let identify_limit = Arc::new(Mutex::new(limit));
        let mut supervisors = JoinSet::new();
        let mut shards = Vec::new();
        for number in 0..info.shards.get() {
            let health = Arc::new(Health::default());
            let shard = Shard {
                id: ShardId {
                    number,
                    total: info.shards,
                },
                token: credentials.token.clone(),
                speed: credentials.speed(),
                events: events.clone(),
                health: Arc::clone(&health),
                stopping: stopping.clone(),
            };
            let supervisor = Supervisor::new(shard, &info.url, Arc::clone(&identify_limit));
            supervisors.spawn(supervisor.run());
            shards.push(health);
        }
        (Self { shards }, supervisors)
    }

    /// The latest moment at which every shard was known to work, unless one is in doubt now.
    pub fn proved_at(&self) -> Option<Instant> {
        // `None` sorts first, so one shard in doubt decides.
        self.shards.iter().map(|shard| shard.proved_at()).min()?
    }

    /// Has each shard send its next heartbeat as soon as it may.
    pub fn ask_for_proof(&self) {
        for shard in &self.shards {
            shard.proof_wanted.notify_waiters();
        }
    }
}
