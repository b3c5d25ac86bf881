//! The events that the bot acts on. Only the fields that it uses are read, so that an oddity in
//! any other cannot cost it an event.

use std::num::NonZero;

use serde::Deserialize;
use serde_json::value::RawValue;
use serenity::all::{self as discord, GuildId};
use serenity::utils::shard_id;

use crate::model::{ChannelId, Presence, ServerId};

pub enum Event {
    /// A new session has begun. `servers` are all those of the shard that the bot is in.
    Ready {
        shard: ShardId,
        servers: Vec<ServerId>,
    },
    Server(ServerId, Presence),
    /// A server is present. Discord says so on every connection, and when the bot is added.
    Announced(ServerDetails),
    Changed(ServerDetails),
    /// The permissions in a channel may have changed. Without one, that goes for the whole server.
    NewPermissions(ServerId, Option<ChannelId>),
    ChannelDeleted(ChannelId),
    Interaction(Box<RawValue>),
    /// A shard has lost a connection that was carrying events.
    Disconnected,
}

#[derive(Deserialize)]
pub struct ServerDetails {
    pub id: GuildId,
    pub name: Option<String>,
    pub preferred_locale: Option<String>,
    pub system_channel_id: Option<discord::ChannelId>,
}

#[derive(Clone, Copy)]
pub struct ShardId {
    pub number: u32,
    pub total: NonZero<u32>,
}

impl ShardId {
    pub fn covers(self, server: ServerId) -> bool {
        NonZero::new(server.0)
            .is_some_and(|id| shard_id(id.into(), self.total.get()) == self.number)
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

/// A channel, or a change to a role or to the bot's own roles.
#[derive(Deserialize)]
struct OnAServer {
    guild_id: GuildId,
    id: Option<discord::ChannelId>,
}

#[derive(Deserialize)]
struct Deleted {
    id: discord::ChannelId,
}

impl Dispatch {
    pub fn read(kind: &str, data: &RawValue) -> serde_json::Result<Self> {
        let guild = || serde_json::from_str::<Guild>(data.get());
        let details = || serde_json::from_str(data.get());
        let server_event = |presence| Ok(Self::Event(Event::Server(guild()?.id(), presence)));
        match kind {
            "READY" => serde_json::from_str(data.get()).map(Self::Ready),
            "RESUMED" => Ok(Self::Resumed),
            "GUILD_CREATE" | "GUILD_DELETE" if guild()?.unavailable == Some(true) => {
                server_event(Presence::Unavailable)
            }
            "GUILD_CREATE" => Ok(Self::Event(Event::Announced(details()?))),
            "GUILD_UPDATE" => Ok(Self::Event(Event::Changed(details()?))),
            "GUILD_DELETE" => server_event(Presence::Removed),
            "CHANNEL_UPDATE"
            | "GUILD_ROLE_UPDATE"
            | "GUILD_ROLE_DELETE"
            | "GUILD_MEMBER_UPDATE" => {
                let OnAServer { guild_id, id } = serde_json::from_str(data.get())?;
                let channel = id.map(|id| ChannelId(id.get()));
                Ok(Self::Event(Event::NewPermissions(
                    ServerId(guild_id.get()),
                    channel,
                )))
            }
            "CHANNEL_DELETE" => {
                let Deleted { id } = serde_json::from_str(data.get())?;
                Ok(Self::Event(Event::ChannelDeleted(ChannelId(id.get()))))
            }
            "INTERACTION_CREATE" => Ok(Self::Event(Event::Interaction(data.to_owned()))),
            _ => Ok(Self::Unused),
        }
    }
}
