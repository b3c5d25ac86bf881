//! Finds the servers that were down when the bot connected. READY lists them like any other, and
//! serenity drops the event that says so if it is a bare GUILD_CREATE.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::model::ServerId;

/// How long a server has to answer.
pub const PATIENCE: Duration = Duration::from_secs(15);
/// Each event has a task of its own, so an answer can overtake the call.
const HEAD_START: Duration = Duration::from_secs(1);

/// When each server was last heard of.
#[derive(Clone, Default)]
pub struct RollCall(Arc<Mutex<HashMap<ServerId, Instant>>>);

impl RollCall {
    pub fn hear(&self, server: ServerId) {
        self.heard().insert(server, Instant::now());
    }

    pub fn is_silent_since(&self, server: ServerId, called_at: Instant) -> bool {
        (self.heard().get(&server)).is_none_or(|&at| at + HEAD_START < called_at)
    }

    fn heard(&self) -> MutexGuard<'_, HashMap<ServerId, Instant>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
