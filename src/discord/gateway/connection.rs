//! One connection to the gateway, from Discord's greeting to its end. Every wait in it has a
//! deadline, so a connection that does not work always ends, and says why.

use std::collections::HashSet;
use std::convert::Infallible;
use std::future::pending;
use std::sync::Arc;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};
use serenity::all::{GatewayIntents, Opcode};
use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;

use super::dial::{Greeted, Socket};
use super::event::{Dispatch, Event, ShardId};
use super::health::{Health, Report};
use super::heartbeat::Heartbeat;
use crate::discord::api::DiscordError;
use crate::discord::speed::Speed;

/// In an outage Discord is slow to begin a session, and asks bots to stay connected meanwhile.
const SESSION_TIMEOUT: Duration = Duration::from_secs(60);
/// A resume is given up after this long without a replayed event.
const RESUME_TIMEOUT: Duration = Duration::from_secs(8);
const SEND_TIMEOUT: Duration = Duration::from_secs(3);

/// What all the connections of one shard have in common.
pub struct Shard {
    pub id: ShardId,
    pub token: String,
    pub speed: Speed,
    pub events: mpsc::UnboundedSender<Event>,
    pub health: Arc<Health>,
    pub stopping: watch::Receiver<bool>,
}

/// What a shard remembers from one connection to the next.
#[derive(Default)]
pub struct Memory {
    pub session: Option<Session>,
    /// The kinds of event that have been logged as unused, which happens once for each.
    unused_kinds: HashSet<String>,
}

pub struct Session {
    id: String,
    pub resume_url: String,
    sequence: Option<u64>,
}

/// Why a connection ended.
#[derive(Debug, thiserror::Error)]
pub enum End {
    #[error("the bot is stopping")]
    Stopping,
    #[error("it was cut")]
    Cut,
    #[error("it fell silent")]
    Silent,
    #[error("no session began on it")]
    NoSession,
    #[error("Discord asked for a new connection")]
    Reconnect,
    #[error("Discord ended the session")]
    SessionOver,
    #[error("Discord closed it with code {0}")]
    Closed(u16),
    #[error(transparent)]
    Fatal(FatalClose),
}

/// A close code after which Discord forbids a reconnect.
#[derive(Debug, thiserror::Error)]
pub enum FatalClose {
    #[error(transparent)]
    Token(DiscordError),
    #[error("Discord closed it for good with code {code} ({reason:?}). {remedy}")]
    Other {
        code: u16,
        reason: String,
        remedy: &'static str,
    },
}

#[derive(Deserialize)]
struct Payload<'a> {
    op: Opcode,
    s: Option<u64>,
    t: Option<String>,
    #[serde(borrow)]
    d: Option<&'a RawValue>,
}

pub struct Connection<'a> {
    shard: &'a Shard,
    memory: &'a mut Memory,
    socket: Socket,
    heartbeat: Heartbeat,
    /// When the connection was opened, or last brought an event.
    progressed_at: Instant,
    heard_at: Instant,
    /// This is `None` until the session has begun or has been resumed.
    answered_at: Option<Instant>,
}

impl<'a> Connection<'a> {
    pub fn new(greeted: Greeted, shard: &'a Shard, memory: &'a mut Memory) -> Self {
        Self {
            shard,
            memory,
            socket: greeted.socket,
            heartbeat: Heartbeat::new(greeted.heartbeat_interval, shard.speed),
            progressed_at: Instant::now(),
            heard_at: Instant::now(),
            answered_at: None,
        }
    }

    pub fn has_worked(&self) -> bool {
        self.answered_at.is_some()
    }

    pub async fn run(&mut self) -> End {
        let Err(end) = self.converse().await;
        self.shard.health.publish(Report::default());
        // Only a stopping bot sends a close frame, because a normal closure ends the session.
        if let End::Stopping = end {
            let frame = CloseFrame {
                code: CloseCode::Normal,
                reason: "".into(),
            };
            let _ = timeout(SEND_TIMEOUT, self.socket.close(Some(frame))).await;
        } else if self.has_worked() {
            self.emit(Event::Disconnected);
        }
        end
    }

    async fn converse(&mut self) -> Result<Infallible, End> {
        self.introduce().await?;
        let mut stopping = self.shard.stopping.clone();
        loop {
            let silent_at = self.heartbeat.give_up_at(self.heard_at);
            let no_session_at = self.session_deadline();
            tokio::select! {
                frame = self.socket.next() => match frame {
                    Some(Ok(frame)) => self.receive(frame).await?,
                    Some(Err(_)) | None => return Err(End::Cut),
                },
                () = sleep_until(self.heartbeat.due_at) => self.send_heartbeat().await?,
                () = self.shard.health.proof_wanted.notified() => self.heartbeat.bring_forward(),
                () = until(silent_at) => return Err(End::Silent),
                () = until(no_session_at) => return Err(End::NoSession),
                _ = stopping.changed() => return Err(End::Stopping),
            }
            self.shard.health.publish(Report {
                answered_at: self.answered_at,
                unanswered_since: self.heartbeat.unanswered_since,
            });
        }
    }

    fn session_deadline(&self) -> Option<Instant> {
        let timeout = match self.memory.session {
            Some(_) => RESUME_TIMEOUT,
            None => SESSION_TIMEOUT,
        };
        (!self.has_worked()).then(|| self.progressed_at + self.shard.speed.shorten(timeout))
    }

    async fn introduce(&mut self) -> Result<(), End> {
        let Shard { id, token, .. } = self.shard;
        if let Some(session) = &self.memory.session {
            let resume = json!({"token": token, "session_id": session.id, "seq": session.sequence});
            return self.send(Opcode::Resume, resume).await;
        }
        let identify = json!({
            "token": token,
            // This intent tells of servers, and of changes to their channels and roles.
            "intents": GatewayIntents::GUILDS.bits(),
            "shard": [id.number, id.total],
            "properties": {"os": std::env::consts::OS, "browser": "samurai", "device": "samurai"},
        });
        self.send(Opcode::Identify, identify).await
    }

    async fn receive(&mut self, frame: Message) -> Result<(), End> {
        self.heard_at = Instant::now();
        match frame {
            Message::Close(frame) => Err(self.closed(frame)),
            Message::Ping(_) | Message::Pong(_) => Ok(()),
            frame => match serde_json::from_slice(&frame.into_data()) {
                Ok(payload) => self.obey(payload).await,
                Err(_) => {
                    tracing::warn!("a payload from Discord could not be read");
                    Ok(())
                }
            },
        }
    }

    async fn obey(&mut self, payload: Payload<'_>) -> Result<(), End> {
        let data = payload.d.unwrap_or(RawValue::NULL);
        match payload.op {
            Opcode::Dispatch => {
                self.progressed_at = self.heard_at;
                self.dispatch(payload.t.unwrap_or_default(), data);
                if let Some(session) = &mut self.memory.session {
                    session.sequence = payload.s.or(session.sequence);
                }
            }
            Opcode::Heartbeat => self.send_heartbeat().await?,
            Opcode::HeartbeatAck => {
                self.heartbeat.note_answered();
                self.answered_at = self.answered_at.and(Some(self.heard_at));
            }
            Opcode::Reconnect => return Err(End::Reconnect),
            // The payload's data says whether the session can be resumed.
            Opcode::InvalidSession if data.get() == "true" => return Err(End::Reconnect),
            Opcode::InvalidSession => return Err(End::SessionOver),
            opcode => tracing::warn!(?opcode, "ignoring an unexpected payload from Discord"),
        }
        Ok(())
    }

    /// An event can hold names and tokens, so nothing but its kind is ever logged.
    fn dispatch(&mut self, kind: String, data: &RawValue) {
        let shard = self.shard.id;
        match Dispatch::read(&kind, data) {
            Ok(Dispatch::Ready(ready)) => {
                let servers = ready.servers();
                let count = servers.len();
                tracing::info!(
                    shard = shard.number,
                    servers = count,
                    "connected to Discord"
                );
                self.answered_at = Some(self.heard_at);
                self.memory.session = Some(Session {
                    id: ready.session_id,
                    resume_url: ready.resume_gateway_url,
                    sequence: None,
                });
                self.emit(Event::Ready { shard, servers });
            }
            Ok(Dispatch::Resumed) => {
                tracing::info!(shard = shard.number, "resumed the session with Discord");
                self.answered_at = Some(self.heard_at);
            }
            Ok(Dispatch::Event(event)) => self.emit(event),
            Ok(Dispatch::Unused) => {
                if self.memory.unused_kinds.insert(kind.clone()) {
                    tracing::info!(?kind, "the bot has no use for events of this kind");
                }
            }
            Err(_) => tracing::warn!(?kind, "an event from Discord could not be read"),
        }
    }

    fn closed(&self, frame: Option<CloseFrame>) -> End {
        let Some(frame) = frame else {
            return End::Cut;
        };
        let code = u16::from(frame.code);
        let reason = frame.reason.replace(&self.shard.token, "[token]");
        let remedy = match code {
            4004 => {
                let refusal = DiscordError::BadToken(format!("code {code}, {reason:?}"));
                return End::Fatal(FatalClose::Token(refusal));
            }
            4007 | 4009 => return End::SessionOver,
            4010 | 4011 => "Start the bot again, and it will ask how many shards it needs",
            4012..=4014 => "Update samurai",
            _ => return End::Closed(code),
        };
        End::Fatal(FatalClose::Other {
            code,
            reason,
            remedy,
        })
    }

    async fn send_heartbeat(&mut self) -> Result<(), End> {
        self.heartbeat.note_sent();
        let session = self.memory.session.as_ref();
        let sequence = session.and_then(|session| session.sequence);
        self.send(Opcode::Heartbeat, json!(sequence)).await
    }

    async fn send(&mut self, opcode: Opcode, data: Value) -> Result<(), End> {
        let payload = json!({"op": opcode, "d": data}).to_string();
        match timeout(SEND_TIMEOUT, self.socket.send(payload.into())).await {
            Ok(Ok(())) => Ok(()),
            Ok(Err(_)) => Err(End::Cut),
            Err(_) => Err(End::Silent),
        }
    }

    fn emit(&self, event: Event) {
        // The receiver is gone only when the bot is stopping.
        let _ = self.shard.events.send(event);
    }
}

async fn until(deadline: Option<Instant>) {
    match deadline {
        Some(deadline) => sleep_until(deadline).await,
        None => pending().await,
    }
}
