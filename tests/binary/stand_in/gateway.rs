//! The gateway's side of a connection. It replays nothing after a resume.

use std::net::TcpStream;
use std::sync::Mutex;

use serde_json::{Value, json};
use tungstenite::WebSocket;
use tungstenite::protocol::Role;

use super::{State, wire};

pub fn converse(stream: TcpStream, state: &Mutex<State>) {
    let mut writer = Some(WebSocket::from_raw_socket(
        stream.try_clone().unwrap(),
        Role::Server,
        None,
    ));
    let Ok(mut socket) = tungstenite::accept(stream) else {
        return;
    };
    let _ = socket.send(
        json!({"op": 10, "d": {"heartbeat_interval": 600_000}})
            .to_string()
            .into(),
    );
    while let Ok(frame) = socket.read() {
        let payload: Value = serde_json::from_slice(&frame.into_data()).unwrap_or_default();
        let mut state = state.lock().unwrap();
        match payload["op"].as_u64() {
            Some(1) => drop(socket.send(json!({"op": 11}).to_string().into())),
            Some(2) => {
                state.socket = writer.take();
                let ready = wire::ready(&state.gateway_url, &state.servers);
                state.dispatch("READY", &ready);
                for server in state.servers.clone() {
                    if !state.down.contains(&server) {
                        state.dispatch("GUILD_CREATE", &wire::server(server));
                    }
                }
            }
            Some(6) => {
                state.socket = writer.take();
                state.dispatch("RESUMED", &json!({}));
            }
            _ => {}
        }
    }
}
