//! The JSON that Discord sends, cut down to what serenity insists on.

use std::time::UNIX_EPOCH;

use serde_json::{Value, json};

use super::{CHANNEL, Message, Spot};

pub const BOT: u64 = 100;
const TIME: &str = "2026-01-01T00:00:00Z";

pub fn user(id: u64) -> Value {
    json!({"id": id.to_string(), "username": format!("user{id}"), "bot": id == BOT})
}

fn member(id: u64) -> Value {
    json!({"user": user(id), "roles": [], "joined_at": TIME, "deaf": false, "mute": false, "flags": 0})
}

pub fn gateway(url: &str) -> Value {
    let limit = json!({"total": 9, "remaining": 9, "reset_after": 0, "max_concurrency": 1});
    json!({"url": url, "shards": 1, "session_start_limit": limit})
}

pub fn application() -> Value {
    json!({
        "id": BOT.to_string(), "name": "samurai", "description": "", "verify_key": "",
        "bot_public": true, "bot_require_code_grant": false,
    })
}

pub fn commands(registered: &Value) -> Value {
    let complete = |command: &Value| {
        let mut command = command.clone();
        for field in ["id", "application_id", "version"] {
            command[field] = BOT.to_string().into();
        }
        command["type"] = 1.into();
        command
    };
    registered
        .as_array()
        .into_iter()
        .flatten()
        .map(complete)
        .collect()
}

pub fn ready(url: &str, servers: &[u64]) -> Value {
    let guilds = Vec::from_iter(
        servers
            .iter()
            .map(|id| json!({"id": id.to_string(), "unavailable": true})),
    );
    json!({
        "v": 10, "user": user(BOT), "guilds": guilds, "session_id": "session",
        "resume_gateway_url": url, "application": {"id": BOT.to_string(), "flags": 0},
    })
}

pub fn server(id: u64) -> Value {
    json!({
        "id": id.to_string(), "name": "server", "owner_id": "1", "preferred_locale": "en-US",
        "joined_at": "2026-01-01T00:00:00Z", "member_count": 2, "large": false,
        "verification_level": 0, "default_message_notifications": 0, "explicit_content_filter": 0,
        "mfa_level": 0, "nsfw_level": 0, "system_channel_flags": 0, "premium_tier": 0,
        "premium_progress_bar_enabled": false, "features": [], "roles": [], "emojis": [],
        "stickers": [], "members": [], "channels": [], "threads": [], "presences": [],
        "voice_states": [], "stage_instances": [], "guild_scheduled_events": [],
    })
}

/// Like Discord's own lists, it shows no nonce.
pub fn message(message: &Message) -> Value {
    let seconds = message
        .posted_at
        .duration_since(UNIX_EPOCH)
        .unwrap()
        .as_secs();
    let at = time::UtcDateTime::from_unix_timestamp(seconds as i64).unwrap();
    let timestamp = format!(
        "{}T{:02}:{:02}:{:02}Z",
        at.date(),
        at.hour(),
        at.minute(),
        at.second()
    );
    let files =
        Vec::from_iter(message.file.iter().map(
            |it| json!({"id": "1", "filename": it.name, "size": 1, "url": "", "proxy_url": ""}),
        ));
    json!({
        "id": message.id.to_string(), "channel_id": message.channel.to_string(), "type": 0,
        "author": user(BOT), "content": message.content, "timestamp": timestamp,
        "flags": if message.is_private { 64 } else { 0 },
        "tts": false, "pinned": false, "mention_everyone": false,
        "mentions": [], "mention_roles": [], "attachments": files, "embeds": [],
    })
}

pub fn command(name: &str, options: &Value) -> Value {
    let mut resolved = json!({"users": {}, "members": {}});
    let option = |(name, value): (&String, &Value)| match value.as_u64() {
        Some(id) => {
            resolved["users"][id.to_string()] = user(id);
            resolved["members"][id.to_string()] = member(id);
            json!({"name": name, "type": 6, "value": id.to_string()})
        }
        None if name == "level" => {
            json!({"name": name, "type": 4, "value": value.as_str().unwrap().parse::<u8>().unwrap()})
        }
        None => json!({"name": name, "type": 3, "value": value}),
    };
    let options: Vec<Value> = options.as_object().unwrap().iter().map(option).collect();
    json!({
        "id": "1", "name": "samurai", "type": 1, "resolved": resolved,
        "options": [{"name": name, "type": 1, "options": options}],
    })
}

pub fn press(message: &Message, label: &str) -> Value {
    let fits = |it: &&Value| it["label"].as_str().is_some_and(|it| it.starts_with(label));
    let mut controls = message
        .components
        .iter()
        .flat_map(|row| row["components"].as_array().unwrap());
    let found = controls.find_map(|control| {
        let values = match control["options"].as_array() {
            Some(entries) => json!([entries.iter().find(fits)?["value"]]),
            None => fits(&control).then_some(Value::Null)?,
        };
        Some(json!({"custom_id": control["custom_id"], "component_type": control["type"], "values": values}))
    });
    found.unwrap_or_else(|| panic!("no {label:?} on {:?}", message.content))
}

pub fn interaction(
    id: u64,
    kind: u8,
    Spot {
        user: from,
        server,
        channel,
    }: Spot,
    data: Value,
    on: Option<&Message>,
) -> Value {
    json!({
        "id": id.to_string(), "application_id": BOT.to_string(), "type": kind, "version": 1,
        "token": format!("secret-{id}"), "data": data, "message": on.map(message),
        "guild_id": server.to_string(), "guild_locale": "en-US", "locale": "en-GB", "member": member(from),
        "channel_id": channel.to_string(),
        "channel": {"id": channel.to_string(), "type": if channel == CHANNEL { 0 } else { 11 },
            "parent_id": CHANNEL.to_string()},
        "app_permissions": "309237763072", "entitlements": [], "attachment_size_limit": 10_485_760,
    })
}
