//! The gateway: sessions, heartbeats and resumes, and the ways in which a connection can fail.

use std::collections::VecDeque;
use std::io::Write;
use std::net::{Shutdown, TcpStream};
use std::sync::Mutex;

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::handshake::server::{
    Callback, ErrorResponse, Request, Response,
};
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, Role};
use tokio_tungstenite::tungstenite::{self, WebSocket};

use super::{State, payloads};

/// A resume replays no more events than this.
const REPLAYED: usize = 100;

#[derive(Default)]
pub struct Gateway {
    pub url: String,
    pub heartbeat_interval_ms: u32,
    /// What becomes of the next dials, one each.
    pub dial_faults: VecDeque<DialFault>,
    /// How many of the next resumes get no answer.
    pub ignored_resumes: u32,
    pub identifies: u32,
    pub resumes: u32,
    /// For each heartbeat in a session: the sequence number that it had, and the latest there was.
    pub heartbeats: Vec<(Option<u64>, u64)>,
    /// The number of the connection that carries the session, and the way to write to it.
    current: Option<(u32, WebSocket<TcpStream>)>,
    dials: u32,
    has_session: bool,
    sequence: u64,
    recent_events: VecDeque<Value>,
}

#[derive(Clone, Copy)]
pub enum DialFault {
    Cut,
    Hang,
    /// The dial is refused, as it would be by a proxy that does not allow WebSockets.
    Forbidden,
    /// It is closed with a code before any greeting.
    Closed,
}

#[derive(Clone, Copy, Debug)]
pub enum Disconnect {
    Reset,
    CloseCode(u16),
    CloseWithoutCode,
    AskToReconnect,
    InvalidSession,
    /// The connection stays open, but nothing more comes from it.
    Silence,
}

impl Gateway {
    pub fn is_connected(&self) -> bool {
        self.current.is_some()
    }

    pub fn end_session(&mut self) {
        self.has_session = false;
    }

    pub fn forget_the_bot(&mut self) {
        self.end_session();
        self.current = None;
    }

    pub fn disconnect(&mut self, how: Disconnect) {
        let (_, mut socket) = self.current.take().unwrap();
        match how {
            Disconnect::Reset => socket.get_ref().shutdown(Shutdown::Both).unwrap(),
            Disconnect::CloseCode(code) => {
                let frame = CloseFrame {
                    code: code.into(),
                    reason: "closed by the stand-in".into(),
                };
                socket.close(Some(frame)).unwrap();
            }
            Disconnect::CloseWithoutCode => socket.close(None).unwrap(),
            Disconnect::AskToReconnect => send(&mut socket, &json!({"op": 7, "d": null})),
            Disconnect::InvalidSession => {
                self.end_session();
                send(&mut socket, &json!({"op": 9, "d": false}));
            }
            Disconnect::Silence => {}
        }
    }

    /// Sends an event, and keeps it for a resume.
    pub fn dispatch(&mut self, name: &str, data: &Value) {
        self.sequence += 1;
        let event = json!({"op": 0, "t": name, "s": self.sequence, "d": data});
        if let Some((_, socket)) = &mut self.current {
            send(socket, &event);
        }
        if self.recent_events.len() == REPLAYED {
            self.recent_events.pop_front();
        }
        self.recent_events.push_back(event);
    }

    fn resume(&mut self, number: u32, mut socket: WebSocket<TcpStream>, seen: u64) {
        if self.ignored_resumes > 0 {
            self.ignored_resumes -= 1;
            return;
        }
        if !self.has_session {
            return send(&mut socket, &json!({"op": 9, "d": false}));
        }
        self.resumes += 1;
        for event in &self.recent_events {
            if event["s"].as_u64() > Some(seen) {
                send(&mut socket, event);
            }
        }
        self.current = Some((number, socket));
        self.dispatch("RESUMED", &json!({}));
    }

    fn acknowledge(&mut self, number: u32, sequence: Option<u64>) {
        if let Some((current, socket)) = &mut self.current
            && *current == number
        {
            self.heartbeats.push((sequence, self.sequence));
            send(socket, &json!({"op": 11}));
        }
    }
}

pub fn converse(mut stream: TcpStream, state: &Mutex<State>) {
    let (number, fault, interval) = {
        let gateway = &mut state.lock().unwrap().gateway;
        gateway.dials += 1;
        let fault = gateway.dial_faults.pop_front();
        (gateway.dials, fault, gateway.heartbeat_interval_ms)
    };
    if let Some(fault) = fault {
        match fault {
            DialFault::Cut => return,
            DialFault::Hang => {}
            DialFault::Closed => {
                let mut socket = tungstenite::accept(stream).unwrap();
                let (code, reason) = (4000.into(), "not now".into());
                return socket.close(Some(CloseFrame { code, reason })).unwrap();
            }
            DialFault::Forbidden => stream.write_all(b"HTTP/1.1 403 No\r\n\r\n").unwrap(),
        }
        let _ = std::io::copy(&mut stream, &mut std::io::sink());
        return;
    }
    let shared = stream.try_clone().unwrap();
    let writer = || WebSocket::from_raw_socket(shared.try_clone().unwrap(), Role::Server, None);
    let Ok(mut socket) = tungstenite::accept_hdr(stream, NeedsAUserAgent) else {
        return;
    };
    send(
        &mut socket,
        &json!({"op": 10, "d": {"heartbeat_interval": interval}}),
    );
    while let Ok(frame) = socket.read() {
        let payload: Value = serde_json::from_slice(&frame.into_data()).unwrap_or_default();
        let data = &payload["d"];
        let mut state = state.lock().unwrap();
        match payload["op"].as_u64() {
            Some(1) => state.gateway.acknowledge(number, data.as_u64()),
            Some(2) => identify(&mut state, number, writer()),
            Some(6) => {
                let seen = data["seq"].as_u64().unwrap();
                state.gateway.resume(number, writer(), seen);
            }
            _ => {}
        }
    }
}

fn identify(state: &mut State, number: u32, socket: WebSocket<TcpStream>) {
    let gateway = &mut state.gateway;
    gateway.identifies += 1;
    gateway.has_session = true;
    gateway.sequence = 0;
    gateway.recent_events.clear();
    gateway.current = Some((number, socket));
    gateway.dispatch("READY", &payloads::ready(&gateway.url, &state.servers));
    for server in &state.servers {
        if !state.down.contains(server) {
            gateway.dispatch("GUILD_CREATE", &payloads::server(*server));
        }
    }
}

/// What is sent to a bot that has died is lost.
fn send(socket: &mut WebSocket<TcpStream>, payload: &Value) {
    let _ = socket.send(payload.to_string().into());
}

struct NeedsAUserAgent;

impl Callback for NeedsAUserAgent {
    fn on_request(self, request: &Request, response: Response) -> Result<Response, ErrorResponse> {
        assert!(request.headers().contains_key("user-agent"));
        Ok(response)
    }
}
