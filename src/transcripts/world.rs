//! The app, a clock, and just enough of a chat to hold its messages.

use std::collections::VecDeque;

use fastrand::Rng;
use tempfile::TempDir;

use crate::app::outbox::{Delivery, Errand, Failure, Receipt};
use crate::app::{Action, App, ChannelKind, Message, Permission, Place, Reply, Request, Server};
use crate::app::{Control, Row, Source};
use crate::model::{ChannelId, Language, MessageId, Player, ServerId, Timestamp, UserId};
use crate::rules::Board;
use crate::store::Store;

pub struct Channel {
    pub name: String,
    pub place: Place,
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
    ControlsRemoved(MessageId),
    ThreadOpened(ChannelId, String),
    Suggested(Vec<String>),
    Failed(ChannelId, Failure),
}

pub struct World {
    pub app: App,
    pub now: Timestamp,
    pub channels: Vec<Channel>,
    /// A message's id is its place here.
    pub messages: Vec<Posted>,
    /// What will become of the next errands.
    pub failures: VecDeque<Failure>,
    pub events: Vec<Event>,
    pub folder: TempDir,
}

impl World {
    pub fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let mut world = Self {
            app: open(&folder, Board::standard()),
            now: Timestamp(1_800_000_000_000),
            channels: Vec::new(),
            messages: Vec::new(),
            failures: VecDeque::new(),
            events: Vec::new(),
            folder,
        };
        let server = |id, language| {
            let id = ServerId(id);
            Some(Server { id, language })
        };
        let home = server(1, Language::English);
        world.add_channel("general", home, ChannelKind::Text);
        world.add_channel("lounge", home, ChannelKind::Text);
        world.add_channel("voice", home, ChannelKind::Threadless);
        world.add_channel("forum-post", home, ChannelKind::Thread);
        world.add_channel("paris", server(2, Language::French), ChannelKind::Text);
        world.add_channel("dm", None, ChannelKind::Threadless);
        world
    }

    pub fn restart(&mut self, board: Board) {
        self.app = open(&self.folder, board);
    }

    pub fn channel(&self, id: ChannelId) -> &Channel {
        &self.channels[id.0 as usize]
    }

    pub fn posted(&self, id: MessageId) -> &Posted {
        &self.messages[id.0 as usize]
    }

    pub fn withhold(&mut self, channel: ChannelId, missing: Vec<Permission>) {
        self.channels[channel.0 as usize].place.missing = missing;
    }

    pub fn press(&self, control: Control, on: MessageId) -> Action {
        let is_private = self.posted(on).viewer.is_some();
        Action::Press(
            control,
            if is_private {
                Source::Private
            } else {
                Source::Public(on)
            },
        )
    }

    /// `on` is the message whose control is pressed.
    pub fn act(
        &mut self,
        (user, language): (Player, Language),
        channel: ChannelId,
        action: Action,
        on: Option<MessageId>,
    ) {
        let viewer = user.id;
        let place = self.channel(channel).place.clone();
        let request = Request {
            user,
            language,
            place,
            action,
        };
        match self.app.handle(&request, self.now) {
            Reply::Private(message) => drop(self.post(channel, Some(viewer), message)),
            Reply::Offer(challenge, message) => {
                let id = self.post(channel, None, message);
                self.app.offer_posted(challenge, id).unwrap();
            }
            Reply::Update(message) => self.edit(on.unwrap(), message),
            Reply::Suggestions(suggestions) => {
                let entries = suggestions
                    .iter()
                    .map(|it| format!("{} = {}", it.label, it.value));
                self.events.push(Event::Suggested(entries.collect()));
            }
        }
        self.deliver();
    }

    /// Does the courier's round.
    pub fn deliver(&mut self) {
        while let Some(Delivery { queued, errand }) = self.app.due(self.now, &[], 1).unwrap().pop()
        {
            let receipt = match self.failures.pop_front() {
                Some(failure) => {
                    self.events.push(Event::Failed(queued.channel, failure));
                    Receipt::Failed(failure)
                }
                None => self.run(errand, queued.channel, &format!("game-{}", queued.game)),
            };
            self.app.settle(&queued, receipt, self.now).unwrap();
        }
    }

    fn run(&mut self, errand: Errand, channel: ChannelId, handle: &str) -> Receipt {
        match errand {
            Errand::OpenThread { name, .. } => {
                let server = self.channel(channel).place.server;
                let thread = self.add_channel(handle, server, ChannelKind::Thread);
                self.events.push(Event::ThreadOpened(thread, name));
                return Receipt::ThreadOpened(thread);
            }
            Errand::Post { message, .. } => {
                return Receipt::Posted(self.post(channel, None, message));
            }
            Errand::Edit(id, message) => {
                assert_eq!(self.posted(id).channel, channel);
                self.edit(id, message);
            }
            Errand::RemoveControls(id) => {
                assert_eq!(self.posted(id).channel, channel);
                self.messages[id.0 as usize].message.rows.clear();
                self.events.push(Event::ControlsRemoved(id));
            }
        }
        Receipt::Edited
    }

    fn add_channel(&mut self, name: &str, server: Option<Server>, kind: ChannelKind) -> ChannelId {
        let channel = ChannelId(self.channels.len() as u64);
        let place = Place {
            server,
            channel,
            kind,
            missing: Vec::new(),
        };
        self.channels.push(Channel {
            name: name.to_owned(),
            place,
        });
        channel
    }

    fn post(&mut self, channel: ChannelId, viewer: Option<UserId>, message: Message) -> MessageId {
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

    fn edit(&mut self, id: MessageId, message: Message) {
        check_limits(&message);
        self.events.push(Event::Edited(id, message.clone()));
        self.messages[id.0 as usize].message = message;
    }
}

/// People have ids as long as Discord's, so that messages are as long as they would be there.
pub fn person(name: &str) -> Player {
    let mut bytes = [b' '; 8];
    bytes[..name.len()].copy_from_slice(name.as_bytes());
    Player::new(UserId(u64::from_be_bytes(bytes)), name)
}

pub fn name_of(user: UserId) -> String {
    String::from_utf8_lossy(&user.0.to_be_bytes())
        .trim()
        .to_owned()
}

fn open(folder: &TempDir, board: Board) -> App {
    let store = Store::open(&folder.path().join("test.db")).unwrap();
    App::new(store, board, Rng::with_seed(1))
}

/// Discord's limits.
fn check_limits(message: &Message) {
    let length = |text: &str| text.encode_utf16().count();
    assert!(
        (1..=2000).contains(&length(&message.text)),
        "{}",
        message.text
    );
    assert!(message.rows.len() <= 5);
    assert!(
        message
            .picture
            .iter()
            .all(|picture| length(&picture.alt) <= 1024)
    );
    for row in &message.rows {
        let (most, longest) = match row {
            Row::Buttons(_) => (5, 80),
            Row::Menu { .. } => (25, 100),
        };
        assert!((1..=most).contains(&row.buttons().len()));
        for button in row.buttons() {
            assert!(length(&button.label) <= longest && button.control.to_string().len() <= 100);
        }
    }
}
