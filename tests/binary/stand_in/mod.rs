//! A small Discord on the loopback interface: a gateway, the REST routes that the bot uses, and
//! people who type and click. The load benchmark uses it too.

mod gateway;
mod http;
mod payloads;
mod rest;
mod state;

use std::fs::File;
use std::net::{TcpListener, TcpStream};
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;
use std::time::{Duration, Instant};

use rusqlite::Connection;
use serde_json::{Value, json};
use tempfile::TempDir;

pub use gateway::{DialFault, Disconnect};
pub use payloads::{BOT, server};
use state::Interaction;
pub use state::{Fault, Message, State};

pub const TOKEN: &str = "MTAw.stand-in.token";
pub const SERVER: u64 = 10;
/// Unless a test adds others, it is the only one that is not a thread.
pub const CHANNEL: u64 = 20;
pub const BOTS_ROLE: u64 = 42;
pub const OWNER: u64 = 7;
pub const OWNERS_DM: u64 = 31;

/// Who acts, and where.
#[derive(Clone, Copy)]
pub struct Sender {
    pub user: u64,
    pub server: u64,
    pub channel: u64,
}

pub fn sender(user: u64, channel: u64) -> Sender {
    Sender {
        user,
        server: SERVER,
        channel,
    }
}

pub struct Discord {
    pub url: String,
    state: Arc<Mutex<State>>,
    pub folder: TempDir,
    pub bot: Option<Child>,
    /// A file of certificates, which the bot takes for those of its system.
    pub system_roots: Option<PathBuf>,
    /// It divides the bot's long waits.
    pub speed: u8,
}

impl Discord {
    pub fn listen() -> Self {
        let [rest, gateway] = [(); 2].map(|()| TcpListener::bind("127.0.0.1:0").unwrap());
        let url = format!("http://{}", rest.local_addr().unwrap());
        let mut state = State::default();
        state.gateway.url = format!("ws://{}", gateway.local_addr().unwrap());
        state.gateway.heartbeat_interval_ms = 41_250;
        state.servers = vec![SERVER];
        let state = Arc::new(Mutex::new(state));
        serve(rest, &state, http::converse);
        serve(gateway, &state, gateway::converse);
        // The system's folder for temporary files may be in memory, where syncing costs nothing.
        let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        Self {
            url,
            state,
            folder,
            bot: None,
            system_roots: None,
            speed: 1,
        }
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn database(&self) -> Connection {
        Connection::open(self.path("samurai.db")).unwrap()
    }

    pub fn count(&self, sql: &str) -> i64 {
        self.database()
            .query_row(sql, (), |row| row.get(0))
            .unwrap()
    }

    /// The binary, pointed at this stand-in, with none of this machine's settings.
    pub fn samurai(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_samurai"));
        command.args(args).current_dir(&self.folder).env_clear();
        command
            .env("DISCORD_API_URL", &self.url)
            .env("DISCORD_TOKEN", TOKEN)
            .env("STAND_IN_SPEED", self.speed.to_string())
            .envs(self.system_roots.iter().map(|file| ("SSL_CERT_FILE", file)));
        command
    }

    pub fn spawn_bot(&mut self) {
        self.state().gateway.forget_the_bot();
        let log = File::options()
            .create(true)
            .append(true)
            .open(self.path("log"));
        let mut command = self.samurai(&["serve"]);
        self.bot = Some(
            command
                .env("RUST_LOG", "trace")
                .stderr(log.unwrap())
                .spawn()
                .unwrap(),
        );
    }

    pub fn start_bot(&mut self) {
        self.spawn_bot();
        self.wait_for_connection();
        self.wait_for(|state| (state.commands[0]["name"] == "samurai").then_some(()));
    }

    pub fn wait_for_connection(&self) {
        self.wait_for(|state| state.gateway.is_connected().then_some(()));
    }

    pub fn wait_for_exit(&mut self) -> ExitStatus {
        let mut bot = self.bot.take().unwrap();
        self.until(|| bot.try_wait().unwrap())
    }

    pub fn kill_bot(&mut self) {
        if let Some(mut bot) = self.bot.take() {
            bot.kill().unwrap();
            bot.wait().unwrap();
        }
    }

    pub fn stop_bot(&mut self) -> ExitStatus {
        self.ask_bot_to_stop();
        self.wait_for_exit()
    }

    pub fn ask_bot_to_stop(&self) {
        let kill = format!("kill -TERM {}", self.bot.as_ref().unwrap().id());
        let status = Command::new("sh").args(["-c", &kill]).status();
        assert!(status.unwrap().success());
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(self.path("log")).unwrap()
    }

    #[track_caller]
    pub fn wait_for<T>(&self, probe: impl Fn(&State) -> Option<T>) -> T {
        self.until(|| probe(&self.state()))
    }

    #[track_caller]
    pub fn until<T>(&self, mut probe: impl FnMut() -> Option<T>) -> T {
        let start = Instant::now();
        loop {
            if let Some(found) = probe() {
                return found;
            }
            assert!(
                start.elapsed() < Duration::from_secs(90),
                "still waiting; the log:\n{}",
                self.log()
            );
            thread::sleep(
                (start.elapsed() / 8).clamp(Duration::from_micros(200), Duration::from_millis(20)),
            );
        }
    }

    /// Waits for the outbox to empty, for as long as it keeps shrinking.
    pub fn drain(&self) {
        let waiting = || self.count("SELECT count(*) FROM outbox");
        while let before @ 1.. = waiting() {
            self.until(|| (waiting() < before).then_some(()));
        }
    }

    /// Runs `/samurai name`, or a moderator's command. A number among the options is a user or a role.
    pub fn slash(&self, user: u64, channel: u64, name: &str, options: Value) -> Message {
        self.answer_to(self.start_slash(sender(user, channel), name, &options))
    }

    pub fn start_slash(&self, from: Sender, name: &str, options: &Value) -> u64 {
        let data = payloads::command(&self.state(), name, options);
        self.send(2, from, data, None)
    }

    /// Types in `option`, the only one that is given.
    pub fn start_typing(&self, from: Sender, name: &str, option: &str, typed: &str) -> u64 {
        let mut data = payloads::command(&self.state(), name, &json!({option: typed}));
        data["options"][0]["options"][0]["focused"] = true.into();
        self.send(4, from, data, None)
    }

    /// Picks the bot's entry in the Apps menu of `target`.
    pub fn choose_from_apps_menu(&self, user: u64, target: u64) -> Message {
        let data = payloads::user_command(&self.state(), target);
        self.answer_to(self.send(2, sender(user, CHANNEL), data, None))
    }

    /// Presses the button, or picks the menu entry, whose label starts with `label`.
    pub fn press(&self, user: u64, message: &Message, label: &str) -> Message {
        self.answer_to(self.start_press(user, message, label))
    }

    pub fn start_press(&self, user: u64, message: &Message, label: &str) -> u64 {
        self.start_press_as(sender(user, message.channel), message, label)
    }

    pub fn start_press_as(&self, from: Sender, message: &Message, label: &str) -> u64 {
        self.send(3, from, payloads::press(message, label), Some(message))
    }

    /// Presses a button for this control, whether or not `message` has one.
    pub fn start_click(&self, user: u64, message: &Message, control: &str) -> u64 {
        let custom_id = format!("{}{control}", self.state().history);
        let data = json!({"custom_id": custom_id, "component_type": 2});
        self.send(3, sender(user, message.channel), data, Some(message))
    }

    pub fn answer_to(&self, interaction: u64) -> Message {
        self.wait_for(|state| {
            Some(state.messages[&state.interactions[&interaction].answer?].clone())
        })
    }

    /// How long the bot took to acknowledge it.
    pub fn delay_of(&self, interaction: u64) -> Duration {
        self.wait_for(|state| {
            let sent = state.interactions[&interaction];
            Some(sent.acknowledged_at? - sent.sent_at)
        })
    }

    fn send(&self, kind: u8, from: Sender, data: Value, on: Option<&Message>) -> u64 {
        let sent_at = Instant::now();
        let mut state = self.state();
        let id = state.new_interaction_id();
        let interaction = Interaction {
            channel: from.channel,
            on: on.map(|message| message.id),
            sent_at,
            acknowledged_at: None,
            answer: None,
            original: None,
            is_expired: state.interaction_age > Duration::from_secs(3)
                && !state.is_bots_clock_ahead,
            suggestions: 0,
            was_deferred: false,
            has_updated: false,
        };
        state.interactions.insert(id, interaction);
        let payload = payloads::interaction(&state, id, kind, from, data, on);
        state.gateway.dispatch("INTERACTION_CREATE", &payload);
        id
    }
}

impl Drop for Discord {
    fn drop(&mut self) {
        self.kill_bot();
    }
}

fn serve(listener: TcpListener, state: &Arc<Mutex<State>>, talk: fn(TcpStream, &Mutex<State>)) {
    let state = Arc::clone(state);
    thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            let state = Arc::clone(&state);
            let _ = stream.set_nodelay(true);
            thread::spawn(move || talk(stream, &state));
        }
    });
}
