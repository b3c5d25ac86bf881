//! The events that the bot acts on. Only the fields that it uses are read, so that an oddity in
//! any other cannot cost it an event.

use std::num::NonZero;

use serde::Deserialize;
use serde_json::value::RawValue;
use serenity::all::GuildId;

use crate::model::{Presence, ServerId};

pub enum Event {
    /// A new session has begun. `servers` are all those of the shard that the bot is in.
    Ready {
        shard: ShardId,
        servers: Vec<ServerId>,
    },
    Server(ServerId, Presence),
    Interaction(Box<RawValue>),
    /// A shard has lost a connection that was carrying events.
    Disconnected,
}

#[derive(Clone, Copy)]
pub struct ShardId {
    pub number: u32,
    pub total: NonZero<u32>,
}

impl ShardId {
    pub fn covers(self, server: ServerId) -> bool {
        NonZero::new(server.0)
            .is_some_and(|id| GuildId::from(id).shard_id(self.total.get()) == self.number)
    }
}

/// What a payload of opcode 0 means.
pub(super) enum Dispatch {
    Ready(Ready),
    Resumed,
    Event(Event),
    /// Discord sends many kinds that the bot has no use for.
    Unused,
}

#[derive(Deserialize)]
pub(super) struct Ready {
    pub session_id: String,
    pub resume_gateway_url: String,
    guilds: Vec<Guild>,
}

impl Ready {
    pub fn servers(&self) -> Vec<ServerId> {
        self.guilds.iter().map(Guild::id).collect()
    }
}

#[derive(Deserialize)]
struct Guild {
    id: GuildId,
    unavailable: Option<bool>,
}

impl Guild {
    fn id(&self) -> ServerId {
        ServerId(self.id.get())
    }
}

impl Dispatch {
    pub fn read(kind: &str, data: &RawValue) -> serde_json::Result<Self> {
        let server_event = |unless_unavailable: Presence| {
            let guild: Guild = serde_json::from_str(data.get())?;
            let presence = match guild.unavailable {
                Some(true) => Presence::Unavailable,
                Some(false) | None => unless_unavailable,
            };
            Ok(Self::Event(Event::Server(guild.id(), presence)))
        };
        match kind {
            "READY" => serde_json::from_str(data.get()).map(Self::Ready),
            "RESUMED" => Ok(Self::Resumed),
            "GUILD_CREATE" => server_event(Presence::Present),
            "GUILD_DELETE" => server_event(Presence::Removed),
            "INTERACTION_CREATE" => Ok(Self::Event(Event::Interaction(data.to_owned()))),
            _ => Ok(Self::Unused),
        }
    }
}
