//! The JSON that Discord sends, cut down to what serenity insists on.

use serde_json::{Value, json};

use super::{CHANNEL, Message};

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

pub fn ready(url: &str) -> Value {
    json!({
        "v": 10, "user": user(BOT), "guilds": [], "session_id": "session",
        "resume_gateway_url": url, "application": {"id": BOT.to_string(), "flags": 0},
    })
}

pub fn message(message: &Message) -> Value {
    json!({
        "id": message.id.to_string(), "channel_id": message.channel.to_string(), "type": 0,
        "author": user(BOT), "content": message.content, "timestamp": TIME,
        "flags": if message.is_private { 64 } else { 0 },
        "tts": false, "pinned": false, "mention_everyone": false,
        "mentions": [], "mention_roles": [], "attachments": [], "embeds": [],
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
    from: u64,
    channel: u64,
    data: Value,
    on: Option<&Message>,
) -> Value {
    json!({
        "id": id.to_string(), "application_id": BOT.to_string(), "type": kind, "version": 1,
        "token": format!("secret-{id}"), "data": data, "message": on.map(message),
        "guild_id": "10", "guild_locale": "en-US", "locale": "en-GB", "member": member(from),
        "channel_id": channel.to_string(),
        "channel": {"id": channel.to_string(), "type": if channel == CHANNEL { 0 } else { 11 },
            "parent_id": CHANNEL.to_string()},
        "app_permissions": "309237763072", "entitlements": [], "attachment_size_limit": 10_485_760,
    })
}
