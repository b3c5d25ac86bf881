//! What each REST route does.

use std::time::{Instant, SystemTime};

use serde_json::{Value, json};

use super::http::{Request, Response};
use super::state::{Fault, File, Interaction, Message, State};
use super::{OWNER, OWNERS_DM, TOKEN, payloads};

/// Everybody's DMs are closed, but the owner's.
const CLOSED_DM: u64 = 30;

impl State {
    pub fn answer(&mut self, request: &Request) -> Option<Response> {
        let line = format!("{} {}", request.method, request.path);
        let fault = self.faults.iter().position(|(part, _)| line.contains(part));
        let fault = fault.map(|index| self.faults.remove(index).1);
        self.requests.push((Instant::now(), line));
        match fault {
            None => Some(self.route(request)),
            Some(Fault::Hang) => None,
            Some(Fault::AnswerLost) => Some(self.route(request)).and(None),
            Some(Fault::FalseAlarm) => Some(self.route(request)).and(Some(error(502, 0))),
            Some(Fault::Error { status, code }) => Some(error(status, code)),
            Some(Fault::Blocked) => Some(Response {
                body: "<html>Forbidden</html>".to_owned(),
                ..error(403, 0)
            }),
            Some(Fault::Limited { seconds, scope }) => Some(Response {
                headers: format!("retry-after: {seconds}\r\nx-ratelimit-scope: {scope}\r\n"),
                ..error(429, 0)
            }),
        }
    }

    /// Like Discord's file hosts, it wants no token.
    fn serve_upload(&self, request: &Request) -> Response {
        match self.uploads.get(&request.path) {
            _ if !request.authorization.is_empty() => error(403, 0),
            Some(text) => Response {
                body: text.clone(),
                ..error(200, 0)
            },
            None => Response {
                headers: "location: /attachments/board.txt\r\n".to_owned(),
                ..error(302, 0)
            },
        }
    }

    fn route(&mut self, request: &Request) -> Response {
        let path: Vec<&str> = request.path.split('/').collect();
        let data = &request.json;
        let id = |text: &str| text.trim_start_matches("secret-").parse::<u64>().unwrap();
        if request.path.starts_with("/attachments/") {
            return self.serve_upload(request);
        }
        if request.authorization != format!("Bot {TOKEN}") {
            return error(401, 0);
        }
        let body = match (request.method.as_str(), &path[..]) {
            ("GET", ["gateway", ..]) => payloads::gateway(&self.gateway.url),
            ("GET", [.., "applications", "@me"]) => payloads::application(self),
            ("PATCH", ["applications", "@me"]) => {
                self.install_settings = data["integration_types_config"].clone();
                payloads::application(self)
            }
            ("GET", ["applications", _, "commands"]) => payloads::commands(&self.commands),
            ("PUT", ["applications", _, "commands"]) => {
                let has_entry_point = |commands: &Value| {
                    let mut commands = commands.as_array().into_iter().flatten();
                    commands.any(|command| command["type"] == 4)
                };
                if has_entry_point(&self.commands) && !has_entry_point(data) {
                    return error(400, 50_240);
                }
                self.commands = data.clone();
                payloads::commands(data)
            }
            ("POST", ["interactions", interaction, _, "callback"]) => {
                return self.call_back(id(interaction), request);
            }
            ("GET", ["webhooks", _, token, "messages", "@original"]) => {
                payloads::message(&self.messages[&self.interactions[&id(token)].original.unwrap()])
            }
            ("PATCH", ["webhooks", _, token, "messages", message]) => {
                let original = self.interactions[&id(token)].original;
                self.answer_with(
                    id(token),
                    message.parse().ok().or(original).unwrap(),
                    data,
                    request,
                )
            }
            ("POST", ["webhooks", _, token]) => {
                let message = self.create(self.interactions[&id(token)].channel, data);
                self.answer_with(id(token), message, data, request)
            }
            ("POST", ["channels", _, "messages", message, "threads"]) => {
                if self.threads.contains_key(&id(message)) {
                    return error(400, 160_004);
                }
                let name = data["name"].as_str().unwrap();
                self.threads.insert(id(message), name.to_owned());
                json!({"id": message})
            }
            ("POST", ["channels", _, "threads"]) => self.open_bare_thread(data),
            ("GET", ["guilds", _, "roles"]) => payloads::ROLES.map(payloads::role).into(),
            ("GET", ["guilds", server]) => payloads::server_with_roles(server),
            ("GET", ["guilds", _, "threads", "active"]) => {
                let threads = self.threads.keys().map(|&it| payloads::channel(self, it));
                json!({"threads": Vec::from_iter(threads)})
            }
            ("GET", ["guilds", _, "members", user]) if self.departed.contains(&id(user)) => {
                return error(404, 10_007);
            }
            ("GET", ["guilds", _, "members", user]) => payloads::fetched_member(self, id(user)),
            (method @ ("PUT" | "DELETE"), ["guilds", _, "members", user, "roles", role]) => {
                let holding = (id(user), id(role));
                self.roles.retain(|&other| other != holding);
                self.roles.extend((method == "PUT").then_some(holding));
                return no_content();
            }
            ("GET", ["users", "@me"]) => payloads::user(payloads::BOT),
            ("POST", ["users", "@me", "channels"])
                if data["recipient_id"] == json!(OWNER.to_string()) =>
            {
                json!({"id": OWNERS_DM.to_string()})
            }
            ("POST", ["users", "@me", "channels"]) => json!({"id": CLOSED_DM.to_string()}),
            ("GET" | "PATCH", ["channels", channel]) => {
                if let Some(name) = data["name"].as_str() {
                    self.threads.insert(id(channel), name.to_owned());
                }
                payloads::channel(self, id(channel))
            }
            ("GET", ["channels", channel, "messages"]) => {
                let is_listed =
                    |message: &&Message| message.channel == id(channel) && !message.is_private;
                self.messages
                    .values()
                    .rev()
                    .filter(is_listed)
                    .take(100)
                    .map(payloads::message)
                    .collect()
            }
            ("POST", ["channels", channel, "messages"]) if id(channel) == CLOSED_DM => {
                return error(403, 50_007);
            }
            ("POST", ["channels", channel, "messages"]) => self.post(id(channel), request),
            ("PATCH", ["channels", channel, "messages", message]) => {
                if self
                    .messages
                    .get(&id(message))
                    .is_none_or(|message| message.channel != id(channel))
                {
                    return error(404, 10_008);
                }
                self.revise(id(message), data, request)
            }
            _ => panic!("no route for {} {}", request.method, request.path),
        };
        Response {
            status: 200,
            headers: String::new(),
            body: body.to_string(),
        }
    }

    fn call_back(&mut self, id: u64, request: &Request) -> Response {
        let Interaction {
            channel,
            on,
            acknowledged_at,
            is_expired,
            ..
        } = self.interactions[&id];
        let data = &request.json["data"];
        if is_expired {
            return error(404, 10_062);
        } else if acknowledged_at.is_some() {
            return error(400, 40_060);
        }
        let kind = request.json["type"].as_u64().unwrap();
        let original = match kind {
            4 | 5 => Some(self.create(channel, data)),
            8 => None,
            _ => Some(on.unwrap()),
        };
        let interaction = self.interactions.get_mut(&id).unwrap();
        interaction.acknowledged_at = Some(Instant::now());
        interaction.original = original;
        interaction.was_deferred = matches!(kind, 5 | 6);
        interaction.suggestions = data["choices"].as_array().map_or(0, Vec::len);
        if let (4 | 7, Some(original)) = (kind, original) {
            self.answer_with(id, original, data, request);
        }
        no_content()
    }

    fn open_bare_thread(&mut self, data: &Value) -> Value {
        assert_eq!(data["type"], 11);
        let id = self.new_id();
        self.threads
            .insert(id, data["name"].as_str().unwrap().to_owned());
        json!({"id": id.to_string()})
    }

    fn answer_with(
        &mut self,
        interaction: u64,
        message: u64,
        data: &Value,
        request: &Request,
    ) -> Value {
        let interaction = self.interactions.get_mut(&interaction).unwrap();
        interaction.has_updated |= interaction.on == Some(message);
        // An edit without any text only resets a menu.
        if data["content"].is_string() {
            interaction.answer = Some(message);
        }
        self.revise(message, data, request)
    }

    fn post(&mut self, channel: u64, request: &Request) -> Value {
        let data = &request.json;
        assert_eq!(data["enforce_nonce"], true);
        if let Some(earlier) = self.nonces.get(&data["nonce"].to_string()) {
            return payloads::message(&self.messages[earlier]);
        }
        let id = self.create(channel, data);
        self.nonces.insert(data["nonce"].to_string(), id);
        self.revise(id, data, request)
    }

    fn create(&mut self, channel: u64, data: &Value) -> u64 {
        let content = data["content"].as_str().unwrap_or_default();
        assert!(content.is_empty() || data["allowed_mentions"]["parse"] == json!([]));
        let allowed = data["allowed_mentions"]["users"]
            .as_array()
            .into_iter()
            .flatten();
        let pings = allowed
            .filter_map(Value::as_str)
            .filter(|id| content.contains(&format!("<@{id}>")));
        let id = self.new_id();
        let message = Message {
            id,
            channel,
            is_private: data["flags"] == 64,
            is_silent: data["flags"] == 4096,
            content: String::new(),
            components: Vec::new(),
            pings: pings.map(|id| id.parse().unwrap()).collect(),
            file: None,
            posted_at: SystemTime::now(),
        };
        self.messages.insert(id, message);
        id
    }

    fn revise(&mut self, id: u64, data: &Value, request: &Request) -> Value {
        let message = self.messages.get_mut(&id).unwrap();
        if let Some(content) = data["content"].as_str() {
            // An edit pings nobody, so only a message that is still empty may get a mention.
            for mention in content.split("<@").skip(1) {
                let is_ping = |user: &u64| mention.starts_with(&format!("{user}>"));
                let is_new = message.content.is_empty();
                assert!(is_new && message.pings.iter().any(is_ping), "{content}");
            }
            message.content = content.to_owned();
        }
        if let Some(components) = data["components"].as_array() {
            message.components = components.clone();
            let id = components
                .last()
                .and_then(|row| row["components"][0]["custom_id"].as_str());
            if let Some((history, _)) = id.and_then(|id| id.split_once('@')) {
                self.history = format!("{history}@");
            }
        }
        if data["attachments"].is_array() {
            let text = |field: &str| data["attachments"][0][field].as_str().unwrap().to_owned();
            message.file = request.file.as_ref().map(|bytes| File {
                name: text("filename"),
                alt: text("description"),
                bytes: if self.drops_files {
                    Vec::new()
                } else {
                    bytes.clone()
                },
            });
        }
        payloads::message(message)
    }
}

fn no_content() -> Response {
    Response {
        status: 204,
        headers: String::new(),
        body: String::new(),
    }
}

fn error(status: u16, code: u32) -> Response {
    // The bot must not pass the token on, even if Discord's message should ever have it.
    let message = format!("refused by the stand-in for {TOKEN}");
    let body = json!({"code": code, "message": message}).to_string();
    Response {
        status,
        headers: String::new(),
        body,
    }
}
