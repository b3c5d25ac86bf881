//! An interaction as Discord sends it. Only the fields that the bot uses are read, so that an
//! oddity in somebody's avatar cannot keep them from playing.

use std::collections::HashMap;

use serde::de::Error;
use serde::{Deserialize, Deserializer};
use serde_json::Value;
use serenity::all::{
    ApplicationId, ChannelId, ChannelType, CommandType, GuildId, InteractionId, InteractionType,
    MessageFlags, MessageId, Permissions, RoleId, UserId,
};

use crate::model::{self, Language, ServerId};

/// What it takes to answer an interaction, even if the rest of it cannot be read.
#[derive(Deserialize)]
pub struct Envelope {
    pub id: InteractionId,
    pub application_id: ApplicationId,
    pub token: String,
    #[serde(rename = "type")]
    pub kind: InteractionType,
    locale: Option<String>,
    #[serde(default)]
    member: Value,
    #[serde(default)]
    user: Value,
    #[serde(default)]
    data: Value,
}

impl Envelope {
    pub fn sender(&self) -> Option<model::UserId> {
        let user = self.member.get("user").unwrap_or(&self.user);
        user["id"].as_str()?.parse().ok()
    }

    /// Whether an entry has been picked from a menu.
    pub fn is_a_pick(&self) -> bool {
        self.kind == InteractionType::Component && self.data["values"].is_array()
    }

    pub fn language(&self) -> Language {
        Language::from_locale(self.locale.as_deref().unwrap_or_default())
    }
}

#[derive(Deserialize)]
pub struct Interaction {
    guild_id: Option<GuildId>,
    pub guild_locale: Option<String>,
    channel_id: Option<ChannelId>,
    pub channel: Option<Channel>,
    pub app_permissions: Option<Permissions>,
    #[serde(flatten)]
    pub sender: Sender,
    pub data: Data,
    /// The message whose control was pressed.
    pub message: Option<Message>,
}

impl Interaction {
    /// Discord promises neither of the two fields that name it.
    pub fn channel_id(&self) -> Option<ChannelId> {
        let channel = self.channel.as_ref();
        channel.map(|channel| channel.id).or(self.channel_id)
    }

    pub fn server(&self) -> Option<ServerId> {
        self.guild_id.map(|id| ServerId(id.get()))
    }
}

#[derive(Deserialize)]
#[serde(untagged)]
pub enum Sender {
    OnServer { member: Invoker },
    InDm { user: User },
}

#[derive(Deserialize)]
pub struct Invoker {
    pub user: User,
    #[serde(flatten)]
    pub member: Member,
}

#[derive(Deserialize)]
pub struct User {
    pub id: UserId,
    pub username: String,
    pub global_name: Option<String>,
    pub bot: Option<bool>,
}

#[derive(Deserialize)]
pub struct Member {
    pub nick: Option<String>,
    /// These are the member's permissions in the interaction's channel.
    pub permissions: Option<Permissions>,
}

#[derive(Deserialize)]
pub struct Channel {
    pub id: ChannelId,
    #[serde(rename = "type")]
    pub kind: ChannelType,
    pub parent_id: Option<ChannelId>,
}

#[derive(Deserialize)]
pub struct Message {
    pub id: MessageId,
    pub flags: Option<MessageFlags>,
}

#[derive(Deserialize)]
#[serde(untagged)]
pub enum Data {
    Component(ComponentData),
    Command(Box<CommandData>),
}

#[derive(Deserialize)]
pub struct ComponentData {
    pub custom_id: String,
    /// These are the chosen entries, if the component is a menu.
    pub values: Option<Vec<String>>,
}

#[derive(Deserialize)]
pub struct CommandData {
    pub name: String,
    #[serde(rename = "type")]
    pub kind: CommandType,
    pub options: Option<Vec<CommandOption>>,
    pub resolved: Option<Resolved>,
    /// This is the person from whose Apps menu the command was chosen.
    pub target_id: Option<UserId>,
}

#[derive(Deserialize)]
pub struct CommandOption {
    pub name: String,
    #[serde(default)]
    pub value: Value,
    pub focused: Option<bool>,
    pub options: Option<Vec<CommandOption>>,
}

/// The people, files and roles that a command names.
#[derive(Deserialize)]
pub struct Resolved {
    pub users: Option<HashMap<UserId, User>>,
    pub members: Option<HashMap<UserId, Member>>,
    pub attachments: Option<HashMap<String, Attachment>>,
    pub roles: Option<HashMap<RoleId, RoleDetails>>,
}

#[derive(Deserialize)]
pub struct RoleDetails {
    pub id: RoleId,
    #[serde(deserialize_with = "every_permission")]
    pub permissions: Permissions,
    pub position: i64,
    pub managed: bool,
}

#[derive(Deserialize)]
pub struct Attachment {
    pub url: String,
    pub size: u64,
}

/// serenity would drop the permissions that are newer than it is.
fn every_permission<'de, D: Deserializer<'de>>(from: D) -> Result<Permissions, D::Error> {
    let bits = String::deserialize(from)?.parse();
    bits.map(Permissions::from_bits_retain)
        .map_err(D::Error::custom)
}
