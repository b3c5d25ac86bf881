//! The servers that the bot's user is in, as far as the gateway has told.

use std::collections::{HashMap, HashSet};
use std::time::{Duration, Instant};

use super::gateway::ShardId;
use super::speed::Speed;
use crate::model::{Presence, ServerId};

/// A new session lists a server that is down like any other, and then does not announce it.
const TIME_TO_ANNOUNCE: Duration = Duration::from_secs(15);

#[derive(Default)]
pub struct ServerList {
    members: HashSet<ServerId>,
    /// The servers that have been listed and not yet announced, and since when.
    awaited: HashMap<ServerId, Instant>,
}

impl ServerList {
    /// `listed` are all the servers of `shard`.
    pub fn replace(&mut self, shard: ShardId, listed: &[ServerId]) {
        self.members.retain(|&server| !shard.covers(server));
        self.awaited.retain(|&server, _| !shard.covers(server));
        for &server in listed {
            self.members.insert(server);
            self.awaited.insert(server, Instant::now());
        }
    }

    pub fn has(&self, server: ServerId) -> bool {
        self.members.contains(&server)
    }

    pub fn note(&mut self, server: ServerId, presence: Presence) {
        self.awaited.remove(&server);
        match presence {
            Presence::Present | Presence::Unavailable => self.members.insert(server),
            Presence::Removed => self.members.remove(&server),
        };
    }

    /// Notes that `server` is up, and tells whether the bot is in it. Commands also come from
    /// servers that have added the app without its bot user.
    pub fn note_request(&mut self, server: ServerId) -> bool {
        self.awaited.remove(&server);
        self.members.contains(&server)
    }

    pub fn take_unannounced(&mut self, speed: Speed) -> Vec<ServerId> {
        self.awaited
            .extract_if(|_, listed_at| listed_at.elapsed() >= speed.shorten(TIME_TO_ANNOUNCE))
            .map(|(server, _)| server)
            .collect()
    }
}
