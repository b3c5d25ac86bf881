//! What the stand-in remembers, and what each REST route does to it.

use std::collections::{BTreeMap, VecDeque};
use std::net::TcpStream;

use serde_json::{Value, json};
use tungstenite::WebSocket;

use super::http::Request;
use super::{TOKEN, wire};

/// Everybody's DMs are closed.
const CLOSED_DM: u64 = 30;

#[derive(Clone, Debug, Default)]
pub struct Message {
    pub id: u64,
    pub channel: u64,
    pub is_private: bool,
    pub content: String,
    pub components: Vec<Value>,
    pub pings: Vec<u64>,
    /// The picture and its alt text.
    pub picture: Option<(Vec<u8>, String)>,
    nonce: Value,
}

pub struct Interaction {
    channel: u64,
    on: Option<u64>,
    pub answer: Option<u64>,
}

/// What goes wrong with the next post to a channel.
#[derive(Clone, Copy)]
pub enum Fault {
    /// It lands, and no answer ever comes.
    AnswerLost,
    Error {
        status: u16,
        code: u32,
    },
}

#[derive(Default)]
pub struct State {
    pub gateway_url: String,
    pub socket: Option<WebSocket<TcpStream>>,
    pub sequence: u64,
    pub commands: Value,
    pub messages: BTreeMap<u64, Message>,
    pub interactions: BTreeMap<u64, Interaction>,
    pub threads: Vec<u64>,
    pub faults: VecDeque<Fault>,
    pub refused_dms: u32,
    ids: u64,
}

impl State {
    pub fn new(gateway_url: String) -> Self {
        Self {
            gateway_url,
            ids: 1000,
            ..Self::default()
        }
    }

    /// The public pictures in a channel, oldest first.
    pub fn boards(&self, channel: u64) -> Vec<Message> {
        let is_board =
            |it: &&Message| it.channel == channel && !it.is_private && it.picture.is_some();
        self.messages.values().filter(is_board).cloned().collect()
    }

    pub fn begin_interaction(&mut self, channel: u64, on: Option<u64>) -> u64 {
        self.ids += 1;
        self.interactions.insert(
            self.ids,
            Interaction {
                channel,
                on,
                answer: None,
            },
        );
        self.ids
    }

    pub fn answer(&mut self, request: &Request) -> Option<(u16, Value)> {
        let path: Vec<&str> = request.path.split('/').collect();
        let id = |text: &str| text.trim_start_matches("secret-").parse::<u64>().unwrap();
        if request.authorization != format!("Bot {TOKEN}") {
            return Some(error(401, 0));
        }
        let body = match (request.method.as_str(), &path[..]) {
            ("GET", ["gateway", ..]) => wire::gateway(&self.gateway_url),
            ("GET", [.., "applications", "@me"]) => wire::application(),
            ("PUT", ["applications", _, "commands"]) => {
                self.commands = request.json.clone();
                json!([])
            }
            ("POST", ["interactions", interaction, _, "callback"]) => {
                self.call_back(id(interaction), request);
                return Some((204, Value::Null));
            }
            ("GET", ["webhooks", _, token, "messages", "@original"]) => {
                wire::message(&self.messages[&self.interactions[&id(token)].answer?])
            }
            ("PATCH", ["webhooks", _, token, "messages", "@original"]) => self.revise(
                self.interactions[&id(token)].answer?,
                &request.json,
                request,
            ),
            ("POST", ["channels", _, "messages", message, "threads"]) => {
                if self.threads.contains(&id(message)) {
                    return Some(error(400, 160_004));
                }
                self.threads.push(id(message));
                json!({"id": message, "type": 11, "guild_id": "10", "name": request.json["name"]})
            }
            ("GET", ["users", "@me"]) => wire::user(wire::BOT),
            ("POST", ["users", "@me", "channels"]) => {
                let user = id(request.json["recipient_id"].as_str()?);
                json!({"id": CLOSED_DM.to_string(), "type": 1, "recipients": [wire::user(user)]})
            }
            ("POST", ["channels", channel, "messages"]) if id(channel) == CLOSED_DM => {
                self.refused_dms += 1;
                return Some(error(403, 50_007));
            }
            ("POST", ["channels", channel, "messages"]) => return self.post(id(channel), request),
            ("PATCH", ["channels", channel, "messages", message]) => {
                assert_eq!(self.messages[&id(message)].channel, id(channel));
                self.revise(id(message), &request.json, request)
            }
            _ => panic!("no route for {} {}", request.method, request.path),
        };
        Some((200, body))
    }

    fn call_back(&mut self, interaction: u64, request: &Request) {
        let Interaction {
            channel,
            on,
            answer,
        } = self.interactions[&interaction];
        assert_eq!(answer, None, "an interaction was answered twice");
        let data = &request.json["data"];
        let id = match request.json["type"].as_u64() {
            Some(4) => self.create(channel, data),
            Some(7) => on.unwrap(),
            other => panic!("unexpected callback {other:?}"),
        };
        self.revise(id, data, request);
        self.interactions.get_mut(&interaction).unwrap().answer = Some(id);
    }

    fn post(&mut self, channel: u64, request: &Request) -> Option<(u16, Value)> {
        let (fault, data) = (self.faults.pop_front(), &request.json);
        if let Some(Fault::Error { status, code }) = fault {
            return Some(error(status, code));
        }
        let is_repeat = |it: &&Message| data["enforce_nonce"] == true && it.nonce == data["nonce"];
        let posted = match self.messages.values().find(is_repeat) {
            Some(earlier) => wire::message(earlier),
            None => {
                let id = self.create(channel, data);
                self.revise(id, data, request)
            }
        };
        fault.is_none().then_some((200, posted))
    }

    fn create(&mut self, channel: u64, data: &Value) -> u64 {
        assert_eq!(data["allowed_mentions"]["parse"], json!([]));
        let allowed = data["allowed_mentions"]["users"].as_array().unwrap();
        let is_mentioned = |id: &&str| {
            data["content"]
                .as_str()
                .unwrap()
                .contains(&format!("<@{id}>"))
        };
        let pings = allowed
            .iter()
            .filter_map(Value::as_str)
            .filter(is_mentioned);
        self.ids += 1;
        let message = Message {
            id: self.ids,
            channel,
            is_private: data["flags"] == 64,
            pings: pings.map(|id| id.parse().unwrap()).collect(),
            nonce: data["nonce"].clone(),
            ..Message::default()
        };
        self.messages.insert(self.ids, message);
        self.ids
    }

    fn revise(&mut self, id: u64, data: &Value, request: &Request) -> Value {
        let message = self.messages.get_mut(&id).unwrap();
        if let Some(content) = data["content"].as_str() {
            message.content = content.to_owned();
        }
        if let Some(components) = data["components"].as_array() {
            message.components = components.clone();
        }
        if data["attachments"].is_array() {
            let alt = data["attachments"][0]["description"]
                .as_str()
                .map(str::to_owned);
            message.picture = request.file.clone().zip(alt);
        }
        wire::message(message)
    }
}

fn error(status: u16, code: u32) -> (u16, Value) {
    (
        status,
        json!({"code": code, "message": "refused by the stand-in"}),
    )
}
