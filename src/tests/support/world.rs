//! The app, a clock, and just enough of a chat to hold its messages.

use std::collections::{HashMap, VecDeque};
use std::path::{Path, PathBuf};
use std::time::Duration;

use fastrand::Rng;
use tempfile::TempDir;

use super::discord_limits::check_limits;
use super::members::Members;
use crate::app;
use crate::app::protocol::Failure;
use crate::app::protocol::{
    Action, ChannelKind, FrontEnd, Installation, Lookups, Message, Place, Reply, Request, Server,
    Source,
};
use crate::app::protocol::{Task, TaskKind};
use crate::app::{App, Fault};
use crate::model::{
    ChannelId, Language, MessageId, Player, Post, Queued, ServerId, UserId, WallTime,
};
use crate::rules::Board;
use crate::store::{self, Store};

pub const START: WallTime = WallTime(1_800_000_000_000);
/// Everybody's DM with the bot.
pub const DM: ChannelId = ChannelId(1);

pub struct Channel {
    pub name: String,
    pub place: Place,
    /// What happens to everything that is sent there.
    pub fate: Option<Failure>,
}

pub struct Posted {
    pub channel: ChannelId,
    /// Who sees it, if not everyone.
    pub viewer: Option<UserId>,
    pub message: Message,
}

/// Something that a reader of the chat would notice.
pub enum Event {
    Posted(MessageId, Message),
    Edited(MessageId, Message),
    ControlsSet(MessageId, Vec<String>),
    ThreadOpened(ChannelId, String),
    ThreadRenamed(ChannelId, String),
    RoleSet(UserId, bool),
    Suggested(Vec<String>),
    Failed(ChannelId, Failure),
}

pub struct World {
    pub app: App,
    pub now: WallTime,
    /// A channel's id is its place here, and so is a message's.
    pub channels: Vec<Channel>,
    pub messages: Vec<Posted>,
    /// The messages that somebody has deleted.
    pub deleted: Vec<MessageId>,
    pub members: Members,
    pub role_holders: Vec<UserId>,
    pub refuses_roles: bool,
    /// The next thought of the computer's is lost, as if the bot had been killed.
    pub cuts_the_computer_off: bool,
    /// What will become of the next deliveries.
    pub failures: VecDeque<Failure>,
    pub events: Vec<Event>,
    /// The notices that became new messages.
    pub delivered: Vec<Queued>,
    /// Unless this is set, a request that meets a fault fails the test.
    pub expects_faults: bool,
    pub faults: Vec<Fault>,
    pub(super) nonces: HashMap<String, Post>,
    folder: TempDir,
}

impl World {
    /// The host has chosen the standard board, so that tests know which moves are legal.
    pub fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let mut world = Self {
            app: open(&folder, Some(Board::standard()), START),
            now: START,
            channels: Vec::new(),
            messages: Vec::new(),
            deleted: Vec::new(),
            members: Members::default(),
            role_holders: Vec::new(),
            refuses_roles: false,
            cuts_the_computer_off: false,
            failures: VecDeque::new(),
            events: Vec::new(),
            delivered: Vec::new(),
            expects_faults: false,
            faults: Vec::new(),
            nonces: HashMap::new(),
            folder,
        };
        let server = |id, language| {
            Some(Server {
                id: ServerId(id),
                language,
            })
        };
        let home = server(1, None);
        world.add_channel("general", home, ChannelKind::Text);
        world.add_channel("dm", None, ChannelKind::Threadless);
        let parent = world.add_channel("lounge", home, ChannelKind::Text);
        world.add_channel("voice", home, ChannelKind::Threadless);
        for (name, is_private) in [("side-thread", false), ("private-thread", true)] {
            world.add_channel(name, home, ChannelKind::Thread { parent, is_private });
        }
        world.add_channel(
            "paris",
            server(2, Some(Language::from_locale("fr"))),
            ChannelKind::Text,
        );
        world
    }

    pub fn database(&self) -> PathBuf {
        self.folder.path().join("test.db")
    }

    /// From the next restart, the app uses a copy of this database.
    pub fn swap_database(&mut self, other: &Path) -> PathBuf {
        // Its notices have numbers of their own, and are no repeats of those that were sent here.
        self.nonces.clear();
        self.folder = TempDir::new().unwrap();
        std::fs::copy(other, self.database()).unwrap();
        self.database()
    }

    /// Restarts the app as after a crash, with nothing saved on the way out.
    pub fn restart(&mut self, downtime: Duration) {
        self.now = self.now + downtime;
        self.restart_on(Some(Board::standard()));
    }

    pub fn restart_on(&mut self, hosts_board: Option<Board>) {
        self.app = open(&self.folder, hosts_board, self.now);
    }

    /// Copies the database, as the host would.
    pub fn back_up(&self, name: &str) {
        store::back_up(&self.database(), &self.folder.path().join(name)).unwrap();
    }

    /// Restores that copy and starts the bot, which can read the old database if that `survives`.
    pub fn restore(&mut self, name: &str, survives: bool) {
        // The old database must be closed before it is moved.
        let elsewhere = TempDir::new().unwrap();
        self.app = open(&elsewhere, None, self.now);
        let backup = self.folder.path().join(name);
        let old = store::restore(&self.database(), &backup, self.now).unwrap();
        self.restart(Duration::ZERO);
        let survivors = Vec::from_iter(old.filter(|_| survives));
        self.app.recover(&survivors, self.now).unwrap();
    }

    pub fn restart_behind(&mut self, front_end: FrontEnd) {
        self.app = open(&self.folder, Some(Board::standard()), self.now).behind(front_end);
    }

    /// Time passes, and the courier does its round after each alarm.
    pub fn pass(&mut self, span: Duration) {
        self.pass_with(span, Self::deliver);
    }

    pub fn pass_with(&mut self, mut span: Duration, mut round: impl FnMut(&mut Self)) {
        loop {
            self.confirm_connection();
            let next = self.app.next_alarm_in(self.now).unwrap();
            let step = next.map_or(span, |next| next.min(span));
            self.now = self.now + step;
            span -= step;
            self.confirm_connection();
            self.app.tick(self.now).unwrap();
            round(self);
            if span.is_zero() {
                return;
            }
        }
    }

    /// Time passes, and nothing is delivered.
    pub fn wait(&mut self, span: Duration) {
        self.now = self.now + span;
        self.confirm_connection();
        self.app.tick(self.now).unwrap();
        self.finish_long_work();
    }

    pub fn finish_long_work(&mut self) {
        while self.app.do_batch(self.now) {}
    }

    pub fn confirm_connection(&mut self) {
        self.app.confirm_connection(self.now, Duration::ZERO);
    }

    /// The bot stays up, out of touch with Discord.
    pub fn outage(&mut self, span: Duration) {
        self.app.stop_clocks();
        self.now = self.now + span;
        self.app.tick(self.now).unwrap();
        self.wait(Duration::ZERO);
    }

    pub fn channel(&self, id: ChannelId) -> &Channel {
        &self.channels[id.0 as usize]
    }

    pub fn posted(&self, id: MessageId) -> &Posted {
        &self.messages[id.0 as usize]
    }

    /// Whether the outbox has sent it.
    pub fn is_a_notice(&self, id: MessageId) -> bool {
        self.nonces.values().any(|post| post.message == id)
    }

    /// A control travels as text, as it does through Discord.
    pub fn press(&self, control: &str, on: MessageId) -> Action {
        let source = match self.posted(on).viewer {
            Some(_) if !self.is_a_notice(on) => Source::Private,
            _ => Source::Public(on),
        };
        Action::from_control(control, source)
    }

    /// What would be said, without saying it in the chat. A fault of the bot's fails the test.
    pub fn peek(&mut self, who: (Player, Language), channel: ChannelId, action: Action) -> Message {
        let mut request = self.request(who, channel, action);
        match self.carry_out(&mut request).unwrap() {
            Reply::Private(message)
            | Reply::Public(message)
            | Reply::Challenge(_, message)
            | Reply::Update(message) => {
                check_limits(&message);
                message
            }
            Reply::Later(task) => run_hurried(task).message,
            Reply::Suggestions(_) => Message::default(),
        }
    }

    pub fn handle(&mut self, who: (Player, Language), channel: ChannelId, action: Action) -> Reply {
        let mut request = self.request(who, channel, action);
        self.carry_out(&mut request).unwrap_or_else(|fault| {
            assert!(self.expects_faults, "{fault}");
            let reply = self.app.report_fault(&request, &fault, self.now);
            self.faults.push(fault);
            reply
        })
    }

    fn carry_out(&mut self, request: &mut Request) -> Result<Reply, Fault> {
        loop {
            let query = match self.app.try_to_handle(request, self.now)? {
                Ok(reply) => match reply.thought() {
                    Some(thought) if !std::mem::take(&mut self.cuts_the_computer_off) => {
                        *request = thought.answered_by(thought.question.clone().answer());
                        continue;
                    }
                    _ => return Ok(reply),
                },
                Err(query) => query,
            };
            assert!(!request.lookups.has_failed && request.lookups.reports.len() < 9);
            let report = self.look_up(&query);
            request.lookups.has_failed = report.is_none();
            request.lookups.reports.extend(report);
        }
    }

    pub fn request(
        &self,
        (user, language): (Player, Language),
        channel: ChannelId,
        action: Action,
    ) -> Request {
        let is_moderator = name_of(user.id).starts_with("mod");
        let place = self.channel(channel).place.clone();
        let may_post = name_of(user.id) != "muted";
        Request {
            user,
            bot: person("samurai"),
            language,
            is_moderator,
            may_post,
            place,
            action,
            lookups: Lookups::default(),
            computer_turn: None,
        }
    }

    /// `on` is the message whose control is pressed.
    pub fn act(
        &mut self,
        who: (Player, Language),
        channel: ChannelId,
        action: Action,
        on: Option<MessageId>,
    ) {
        let viewer = who.0.id;
        match self.handle(who, channel, action) {
            Reply::Private(message) => drop(self.post(channel, Some(viewer), message)),
            Reply::Public(message) => drop(self.post(channel, None, message)),
            Reply::Challenge(_, _) if self.failures.pop_front().is_some() => {}
            Reply::Challenge(challenge, message) => {
                let id = self.post(channel, None, message);
                self.app.challenge_posted(challenge, id).unwrap();
            }
            Reply::Later(task) => {
                let id = self.post(channel, Some(viewer), app::tasks::placeholder(&task));
                let mut outcome = run_hurried(task);
                if let Some(public) = outcome.public.take() {
                    self.post(channel, None, public);
                }
                let message = self.app.finish_task(outcome);
                self.edit(id, message);
            }
            Reply::Update(message) => self.edit(on.unwrap(), message),
            Reply::Suggestions(suggestions) => {
                let entries = suggestions
                    .iter()
                    .map(|suggestion| format!("{} = {}", suggestion.label, suggestion.value));
                self.events.push(Event::Suggested(entries.collect()));
            }
        }
    }

    pub fn find_channel(&self, name: &str) -> Option<ChannelId> {
        self.channels
            .iter()
            .rfind(|channel| channel.name == name)
            .map(|channel| channel.place.channel)
    }

    pub fn add_channel(
        &mut self,
        name: &str,
        server: Option<Server>,
        kind: ChannelKind,
    ) -> ChannelId {
        let channel = ChannelId(self.channels.len() as u64);
        let place = Place {
            server,
            channel,
            kind,
            installation: Installation::WithBot,
            missing: Vec::new(),
        };
        self.channels.push(Channel {
            name: name.to_owned(),
            place,
            fate: None,
        });
        channel
    }

    pub(super) fn post(
        &mut self,
        channel: ChannelId,
        viewer: Option<UserId>,
        message: Message,
    ) -> MessageId {
        check_limits(&message);
        let id = MessageId(self.messages.len() as u64);
        self.events.push(Event::Posted(id, message.clone()));
        self.messages.push(Posted {
            channel,
            viewer,
            message,
        });
        id
    }

    pub(super) fn edit(&mut self, id: MessageId, message: Message) {
        check_limits(&message);
        self.events.push(Event::Edited(id, message.clone()));
        self.messages[id.0 as usize].message = message;
    }
}

/// A review gets a hundredth of its nodes, to spare the tests the wait.
fn run_hurried(mut task: Task) -> app::tasks::Outcome {
    if let TaskKind::Review { nodes, .. } = &mut task.kind {
        *nodes /= 100;
    }
    app::tasks::run(&task)
}

/// People have ids as long as Discord's, so that messages are as long as they would be there.
pub fn person(name: &str) -> Player {
    let mut bytes = [b' '; 8];
    bytes[..name.len()].copy_from_slice(name.as_bytes());
    Player::from_discord(UserId(u64::from_be_bytes(bytes)), name, None, None)
}

pub fn name_of(user: UserId) -> String {
    String::from_utf8_lossy(&user.0.to_be_bytes())
        .trim()
        .to_owned()
}

fn open(folder: &TempDir, board: Option<Board>, now: WallTime) -> App {
    let store = Store::open(&folder.path().join("test.db")).unwrap();
    let mut app = App::new(store, board, Rng::with_seed(1)).unwrap();
    app.confirm_connection(now, Duration::ZERO);
    app
}
