//! What the stand-in remembers.

use std::collections::{BTreeMap, HashMap};
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use serde_json::Value;

use super::gateway::Gateway;

#[derive(Clone, Debug)]
pub struct Message {
    pub id: u64,
    pub channel: u64,
    pub is_private: bool,
    pub is_silent: bool,
    pub content: String,
    pub components: Vec<Value>,
    pub pings: Vec<u64>,
    pub file: Option<File>,
    pub posted_at: SystemTime,
}

#[derive(Clone, Debug)]
pub struct File {
    pub name: String,
    pub alt: String,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Copy)]
pub struct Interaction {
    pub channel: u64,
    /// The message whose control was pressed.
    pub on: Option<u64>,
    pub sent_at: Instant,
    pub acknowledged_at: Option<Instant>,
    /// The message that holds the latest answer.
    pub answer: Option<u64>,
    pub original: Option<u64>,
    /// Discord takes no answer to it.
    pub is_expired: bool,
    /// How many suggestions its answer had.
    pub suggestions: usize,
    pub was_deferred: bool,
    /// Whether its message has been edited in answer, which makes a menu forget its pick.
    pub has_updated: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    /// Nothing happens, and no answer ever comes.
    Hang,
    /// It lands, and no answer ever comes.
    AnswerLost,
    /// It lands, and the answer says that it failed.
    FalseAlarm,
    Error {
        status: u16,
        code: u32,
    },
    /// A page of HTML with status 403, as from what stands in front of Discord.
    Blocked,
    Limited {
        seconds: u64,
        scope: &'static str,
    },
}

#[derive(Default)]
pub struct State {
    pub gateway: Gateway,
    /// The servers that the bot is in.
    pub servers: Vec<u64>,
    /// The servers that are in an outage.
    pub down: Vec<u64>,
    /// Channels besides the usual one that are not threads.
    pub other_channels: Vec<u64>,
    /// The users who have left, those under a timeout, and those who cannot see any channel.
    pub departed: Vec<u64>,
    pub timed_out: Vec<u64>,
    pub shut_out: Vec<u64>,
    pub commands: Value,
    /// The application's `integration_types_config`.
    pub install_settings: Value,
    /// The fields of the application that say whose it is.
    pub ownership: Value,
    /// What the bot's latest buttons began with.
    pub history: String,
    /// Each of these four maps is by user. The fields are added to that user's payloads.
    pub user_fields: HashMap<u64, Value>,
    pub nicknames: HashMap<u64, &'static str>,
    pub member_permissions: HashMap<u64, &'static str>,
    pub locales: HashMap<u64, &'static str>,
    pub messages: BTreeMap<u64, Message>,
    /// Users' files, by their path. Any other file's path redirects to one of them.
    pub uploads: HashMap<String, String>,
    pub nonces: HashMap<String, u64>,
    pub interactions: BTreeMap<u64, Interaction>,
    /// Each thread's name, by its id.
    pub threads: HashMap<u64, String>,
    /// Each user to whom the bot has given a role, with that role.
    pub roles: Vec<(u64, u64)>,
    /// Each befalls one request: the next whose method and path, with a space between, contain it.
    pub faults: Vec<(String, Fault)>,
    /// Each request's method and path.
    pub requests: Vec<(Instant, String)>,
    /// Uploads are thrown away, to save memory under load.
    pub drops_files: bool,
    /// Interactions seem this old when they arrive. They are expired unless the clock is to blame.
    pub interaction_age: Duration,
    pub is_bots_clock_ahead: bool,
    ids: u64,
}

impl State {
    /// The public pictures in a channel, oldest first.
    pub fn boards(&self, channel: u64) -> Vec<Message> {
        let is_board = |message: &&Message| {
            message.channel == channel && !message.is_private && message.file.is_some()
        };
        self.messages.values().filter(is_board).cloned().collect()
    }

    /// When each request came whose method and path contain `part`.
    pub fn times_of(&self, part: &str) -> Vec<Instant> {
        self.requests
            .iter()
            .filter(|(_, line)| line.contains(part))
            .map(|&(at, _)| at)
            .collect()
    }

    /// As on Discord, it tells when the interaction was made.
    pub fn new_interaction_id(&mut self) -> u64 {
        let discords_epoch = UNIX_EPOCH + Duration::from_secs(1_420_070_400);
        let made_at = discords_epoch.elapsed().unwrap() - self.interaction_age;
        (made_at.as_millis() as u64) << 22 | self.new_id()
    }

    pub fn new_id(&mut self) -> u64 {
        self.ids += 1;
        1000 + self.ids
    }
}
