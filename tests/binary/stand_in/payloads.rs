//! The JSON that Discord sends, cut down to little more than the bot reads.

use std::time::UNIX_EPOCH;

use serde_json::{Value, json};
use serenity::all::Timestamp;

use super::{BOTS_ROLE, CHANNEL, Message, Sender, State};

pub const BOT: u64 = 100;
/// A role ranks by its id. The lowest may manage messages.
pub const ROLES: [u64; 4] = [BOTS_ROLE - 2, BOTS_ROLE - 1, BOTS_ROLE, BOTS_ROLE + 1];
const LONGEST_ID: &str = "9223372036854775807";
const TIME: &str = "2026-01-01T00:00:00Z";

pub fn user(id: u64) -> Value {
    json!({"id": id.to_string(), "username": format!("user{id}"), "bot": id == BOT})
}

fn member(state: &State, id: u64) -> Value {
    let mut user = user(id);
    if let Some(Value::Object(fields)) = state.user_fields.get(&id) {
        user.as_object_mut().unwrap().extend(fields.clone());
    }
    json!({
        "user": user, "nick": state.nicknames.get(&id), "roles": [], "joined_at": TIME,
        "permissions": state.member_permissions.get(&id).unwrap_or(&"309237763072"),
    })
}

pub fn role(id: u64) -> Value {
    let permissions = if id == ROLES[0] { "8192" } else { "0" };
    json!({
        "id": id.to_string(), "position": id, "permissions": permissions, "managed": id == BOTS_ROLE,
    })
}

pub fn gateway(url: &str) -> Value {
    let limit = json!({"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1});
    json!({"url": url, "shards": 1, "session_start_limit": limit})
}

pub fn application(state: &State) -> Value {
    json!({
        "id": BOT.to_string(), "name": "samurai", "description": "", "verify_key": "",
        "bot_public": true, "bot_require_code_grant": false,
        "integration_types_config": state.install_settings,
        "owner": state.ownership["owner"], "team": state.ownership["team"],
    })
}

/// Like Discord, this adds fields of its own, and leaves out those that have their default value.
pub fn commands(registered: &Value) -> Value {
    let complete = |command: &Value| {
        let mut command = without_defaults(command);
        for field in ["id", "application_id", "version"] {
            command[field] = LONGEST_ID.into();
        }
        command["dm_permission"] = true.into();
        command
    };
    let registered = registered.as_array().into_iter().flatten();
    registered.map(complete).collect()
}

fn without_defaults(json: &Value) -> Value {
    let defaults = [json!(null), json!(false), json!([]), json!({})];
    match json {
        Value::Array(entries) => entries.iter().map(without_defaults).collect(),
        Value::Object(fields) => fields
            .iter()
            .filter(|(_, value)| !defaults.contains(value))
            .map(|(name, value)| (name, without_defaults(value)))
            .collect(),
        other => other.clone(),
    }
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
        "system_channel_id": CHANNEL.to_string(),
        "joined_at": "2026-01-01T00:00:00Z", "member_count": 2, "large": false,
        "verification_level": 0, "default_message_notifications": 0, "explicit_content_filter": 0,
        "mfa_level": 0, "nsfw_level": 0, "system_channel_flags": 0, "premium_tier": 0,
        "premium_progress_bar_enabled": false, "features": [], "roles": [], "emojis": [],
        "stickers": [], "members": [], "channels": [], "threads": [], "presences": [],
        "voice_states": [], "stage_instances": [], "guild_scheduled_events": [],
    })
}

/// The server, as it is fetched. Nobody in the tests owns it.
pub fn server_with_roles(id: &str) -> Value {
    let everybody = json!({"id": id, "permissions": "309237763072"});
    json!({"id": id, "owner_id": LONGEST_ID, "roles": [everybody]})
}

pub fn fetched_member(state: &State, id: u64) -> Value {
    let until = state
        .timed_out
        .contains(&id)
        .then_some("2999-01-01T00:00:00Z");
    let roles = Vec::from_iter((id == BOT).then(|| BOTS_ROLE.to_string()));
    json!({"roles": roles, "communication_disabled_until": until})
}

pub fn channel(state: &State, id: u64) -> Value {
    if let Some(name) = state.threads.get(&id) {
        return json!({
            "id": id.to_string(), "type": 11, "name": name, "owner_id": BOT.to_string(),
            "parent_id": CHANNEL.to_string(), "thread_metadata": {"locked": false},
        });
    }
    let deny_view =
        |user: &u64| json!({"id": user.to_string(), "type": 1, "allow": "0", "deny": "1024"});
    let overwrites = Vec::from_iter(state.shut_out.iter().map(deny_view));
    json!({"id": id.to_string(), "type": 0, "permission_overwrites": overwrites})
}

/// Like Discord's own lists, it shows no nonce.
pub fn message(message: &Message) -> Value {
    let seconds = message
        .posted_at
        .duration_since(UNIX_EPOCH)
        .unwrap()
        .as_secs();
    let timestamp = Timestamp::from_unix_timestamp(seconds as i64).unwrap();
    let files = Vec::from_iter(message.file.iter().map(
        |file| json!({"id": "1", "filename": file.name, "size": 1, "url": "", "proxy_url": ""}),
    ));
    json!({
        "id": message.id.to_string(), "channel_id": message.channel.to_string(),
        "type": 0,
        "author": user(BOT), "content": message.content, "timestamp": timestamp,
        "flags": if message.is_private { 64 } else { 0 },
        "tts": false, "pinned": false, "mention_everyone": false,
        "mentions": [], "mention_roles": [], "attachments": files, "embeds": [],
    })
}

pub fn user_command(state: &State, target: u64) -> Value {
    let id = target.to_string();
    json!({
        "id": "1", "name": "Challenge to Samurai", "type": 2, "target_id": id,
        "resolved": {"users": {&id: user(target)}, "members": {&id: member(state, target)}},
    })
}

pub fn command(state: &State, name: &str, options: &Value) -> Value {
    let mut resolved = json!({"users": {}, "members": {}});
    let option = |(name, value): (&String, &Value)| match value.as_u64() {
        Some(id) if name == "role" => {
            resolved["roles"] = json!({id.to_string(): role(id)});
            json!({"name": name, "type": 8, "value": id.to_string()})
        }
        Some(id) => {
            resolved["users"][id.to_string()] = member(state, id)["user"].take();
            resolved["members"][id.to_string()] = member(state, id);
            json!({"name": name, "type": 6, "value": id.to_string()})
        }
        None if name == "file" => {
            resolved["attachments"] = json!({"7": value});
            json!({"name": name, "type": 11, "value": "7"})
        }
        None if name == "level" => {
            json!({"name": name, "type": 4, "value": value.as_str().unwrap().parse::<u8>().unwrap()})
        }
        None => json!({"name": name, "type": 3, "value": value}),
    };
    let options: Vec<Value> = options.as_object().unwrap().iter().map(option).collect();
    let is_for_moderators = matches!(name, "annul" | "end" | "panel" | "together")
        || name.contains(' ')
        || options.iter().any(|it| it["type"] == 11);
    let subcommand = |name: &str| json!({"name": name, "type": 1, "options": options});
    let chosen = match name.split_once(' ') {
        Some((group, name)) => json!({"name": group, "type": 2, "options": [subcommand(name)]}),
        None => subcommand(name),
    };
    let root = if is_for_moderators {
        "samurai-admin"
    } else {
        "samurai"
    };
    json!({
        "id": "1", "name": root, "type": 1, "resolved": resolved,
        "options": [chosen],
    })
}

pub fn press(message: &Message, label: &str) -> Value {
    let fits = |control: &&Value| {
        control["label"].as_str().is_some_and(|text| {
            text.trim_start_matches(|c: char| !c.is_ascii())
                .trim_start()
                .starts_with(label)
        })
    };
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
    state: &State,
    id: u64,
    kind: u8,
    Sender {
        user: from,
        server,
        channel,
    }: Sender,
    data: Value,
    on: Option<&Message>,
) -> Value {
    let is_a_thread = channel != CHANNEL && !state.other_channels.contains(&channel);
    json!({
        "id": id.to_string(), "application_id": BOT.to_string(), "type": kind, "version": 1,
        "token": format!("secret-{id}"), "data": data, "message": on.map(message),
        "guild_id": server.to_string(), "guild_locale": "en-US",
        "locale": state.locales.get(&from).unwrap_or(&"en-GB"), "member": member(state, from),
        "channel": {"id": channel.to_string(), "type": if is_a_thread { 11 } else { 0 },
            "parent_id": CHANNEL.to_string()},
        "app_permissions": state.member_permissions.get(&BOT).unwrap_or(&"309237763072"),
        "entitlements": [], "attachment_size_limit": 10_485_760,
    })
}
