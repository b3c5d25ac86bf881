//! A small Discord on the loopback interface: a gateway, the REST routes that the bot uses, and
//! people who type and click.

mod http;
mod rest;
mod wire;

use std::fs::File;
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, ExitStatus};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tempfile::TempDir;
use tungstenite::WebSocket;
use tungstenite::protocol::Role;

pub use rest::{Fault, Message, State};
pub use wire::BOT;

pub const TOKEN: &str = "MTAw.stand-in.token";
pub const CHANNEL: u64 = 20;

pub struct Discord {
    url: String,
    state: Arc<Mutex<State>>,
    folder: TempDir,
    bot: Option<Child>,
}

impl Discord {
    pub fn new() -> Self {
        let [rest, gateway] = [(); 2].map(|()| TcpListener::bind("127.0.0.1:0").unwrap());
        let url = format!("http://{}", rest.local_addr().unwrap());
        let gateway_url = format!("ws://{}", gateway.local_addr().unwrap());
        let state = Arc::new(Mutex::new(State::new(gateway_url)));
        serve(rest, &state, http::converse);
        serve(gateway, &state, identify);
        let folder = TempDir::new().unwrap();
        Self {
            url,
            state,
            folder,
            bot: None,
        }
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    /// `samurai serve`, pointed at this stand-in.
    pub fn serve_command(&self, token: &str) -> Command {
        let mut command = crate::samurai(self.folder.path(), &["serve"]);
        command
            .env("DISCORD_API_URL", &self.url)
            .env("DISCORD_TOKEN", token);
        command
    }

    pub fn start_bot(&mut self) {
        self.state().socket = None;
        let log = File::options()
            .create(true)
            .append(true)
            .open(self.folder.path().join("log"));
        let mut command = self.serve_command(TOKEN);
        self.bot = Some(
            command
                .env("RUST_LOG", "trace")
                .stderr(log.unwrap())
                .spawn()
                .unwrap(),
        );
        self.wait_for(|state| state.socket.as_ref().map(drop));
    }

    pub fn signal_bot(&mut self, signal: &str) -> ExitStatus {
        let mut bot = self.bot.take().unwrap();
        let kill = format!("kill -{signal} {}", bot.id());
        assert!(
            Command::new("sh")
                .args(["-c", &kill])
                .status()
                .unwrap()
                .success()
        );
        bot.wait().unwrap()
    }

    /// Moves playing time on while the bot is down, to spare a test the wait.
    pub fn skip_playing_time(&self, span: Duration) {
        let database = rusqlite::Connection::open(self.folder.path().join("samurai.db")).unwrap();
        let sql = "UPDATE stopwatch SET reading = reading + ?";
        database.execute(sql, [span.as_millis() as i64]).unwrap();
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(self.folder.path().join("log")).unwrap()
    }

    #[track_caller]
    pub fn wait_for<T>(&self, probe: impl Fn(&State) -> Option<T>) -> T {
        let give_up = Instant::now() + Duration::from_secs(90);
        loop {
            if let Some(found) = probe(&self.state()) {
                return found;
            }
            assert!(
                Instant::now() < give_up,
                "still waiting; the log:\n{}",
                self.log()
            );
            thread::sleep(Duration::from_millis(5));
        }
    }

    /// Runs `/samurai name`. A number among the options is a user.
    pub fn slash(&self, user: u64, channel: u64, name: &str, options: Value) -> Message {
        self.answer_to(self.send(2, user, channel, wire::command(name, &options), None))
    }

    /// Presses the button, or picks the menu entry, whose label starts with `label`.
    pub fn press(&self, user: u64, message: &Message, label: &str) -> Message {
        self.answer_to(self.start_press(user, message, label))
    }

    pub fn start_press(&self, user: u64, message: &Message, label: &str) -> u64 {
        self.send(
            3,
            user,
            message.channel,
            wire::press(message, label),
            Some(message),
        )
    }

    pub fn answer_to(&self, interaction: u64) -> Message {
        self.wait_for(|state| {
            Some(state.messages[&state.interactions[&interaction].answer?].clone())
        })
    }

    fn send(&self, kind: u8, user: u64, channel: u64, data: Value, on: Option<&Message>) -> u64 {
        let mut state = self.state();
        let id = state.begin_interaction(channel, on.map(|message| message.id));
        let event = wire::interaction(id, kind, user, channel, data, on);
        dispatch(&mut state, "INTERACTION_CREATE", &event);
        id
    }
}

impl Drop for Discord {
    fn drop(&mut self) {
        if self.bot.is_some() {
            self.signal_bot("KILL");
        }
    }
}

fn serve(listener: TcpListener, state: &Arc<Mutex<State>>, talk: fn(TcpStream, &Mutex<State>)) {
    let state = Arc::clone(state);
    thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            let state = Arc::clone(&state);
            thread::spawn(move || talk(stream, &state));
        }
    });
}

fn identify(stream: TcpStream, state: &Mutex<State>) {
    let writer = WebSocket::from_raw_socket(stream.try_clone().unwrap(), Role::Server, None);
    let mut socket = tungstenite::accept(stream).unwrap();
    let hello = json!({"op": 10, "d": {"heartbeat_interval": 600_000}});
    socket.send(hello.to_string().into()).unwrap();
    let mut writer = Some(writer);
    while let Ok(frame) = socket.read() {
        let payload: Value = serde_json::from_slice(&frame.into_data()).unwrap_or_default();
        let mut state = state.lock().unwrap();
        if payload["op"] == 2 {
            state.socket = writer.take();
            let ready = wire::ready(&state.gateway_url);
            dispatch(&mut state, "READY", &ready);
        } else if payload["op"] == 1 {
            let _ = socket.send(json!({"op": 11}).to_string().into());
        }
    }
}

fn dispatch(state: &mut State, name: &str, data: &Value) {
    state.sequence += 1;
    let event = json!({"op": 0, "t": name, "s": state.sequence, "d": data});
    state
        .socket
        .as_mut()
        .unwrap()
        .send(event.to_string().into())
        .unwrap();
}
