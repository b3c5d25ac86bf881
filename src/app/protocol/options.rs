//! The commands' options, and the values that come with them.

use std::str::FromStr;

use strum::VariantNames;

use crate::engine::Level;
use crate::model::{
    Challengers, ChannelId, Decision, Feed, Format, Grade, LanguageChoice, Player, PrivacyAction,
    Reminders, RoleId, Turns, View,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OptionSpec {
    pub name: &'static str,
    /// Its descriptions are under this in the locales. It is the name, unless two options share that.
    pub key: &'static str,
    pub kind: OptionKind,
    pub is_required: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OptionKind {
    User,
    Channel,
    /// Free text, with suggestions.
    Text,
    /// Free text of up to this many characters, with no suggestions.
    Phrase(u16),
    File,
    Role,
    OneOf(&'static [&'static str]),
    /// A whole number, from the first of these to the second.
    Between(u32, u32),
    Flag,
}

const fn optional(name: &'static str, kind: OptionKind) -> OptionSpec {
    OptionSpec {
        name,
        key: name,
        kind,
        is_required: false,
    }
}

pub const RULES_PAGES: usize = 6;
pub const MOST_PAIRED_GAMES: u32 = 5;
pub const LONGEST_REASON: u16 = 200;
pub const LONGEST_LEAGUE_NAME: u16 = 50;

/// The values of the `game` option that mean the asker's puzzle, and their lesson.
pub const PUZZLE: &str = "puzzle";
pub const LESSON: &str = "lesson";

pub const ANNOUNCEMENT: OptionSpec = OptionSpec {
    is_required: true,
    ..optional("announcement", OptionKind::Text)
};
pub const GAME: OptionSpec = optional("game", OptionKind::Text);
pub const OPPONENT: OptionSpec = optional("opponent", OptionKind::User);
pub const COLOUR: OptionSpec = optional("colour", OptionKind::OneOf(&["red", "black", "random"]));
pub const CLOCK: OptionSpec = optional("clock", OptionKind::Text);
pub const RATED: OptionSpec = optional("rated", OptionKind::Flag);
pub const LEVEL: OptionSpec =
    optional("level", OptionKind::Between(1, Level::LAST.number() as u32));
pub const BOARD: OptionSpec = optional("board", OptionKind::Text);
pub const GRADE: OptionSpec = optional("grade", OptionKind::OneOf(Grade::VARIANTS));
pub const FORMAT: OptionSpec = optional("format", OptionKind::OneOf(Format::VARIANTS));
pub const LINE: OptionSpec = optional("line", OptionKind::Text);
pub const PAGE: OptionSpec = optional("page", OptionKind::Between(1, RULES_PAGES as u32));
pub const FORCED: OptionSpec = optional("forced", OptionKind::Flag);
pub const TEXT: OptionSpec = optional("text", OptionKind::Flag);
pub const TIME: OptionSpec = optional("time", OptionKind::Text);
pub const DIGEST_HOUR: OptionSpec = optional("hour", OptionKind::Between(0, 23));
pub const DAYS: OptionSpec = optional("days", OptionKind::Between(1, 30));
pub const PLAYER: OptionSpec = optional("player", OptionKind::User);
pub const REMINDERS: OptionSpec = optional("reminders", OptionKind::OneOf(Reminders::VARIANTS));
pub const PREVIEW: OptionSpec = optional("preview", OptionKind::Flag);
pub const LANGUAGE: OptionSpec = optional("language", OptionKind::OneOf(&LanguageChoice::NAMES));
pub const CHALLENGES: OptionSpec = optional("challenges", OptionKind::OneOf(Challengers::VARIANTS));
pub const VIEW: OptionSpec = optional("view", OptionKind::OneOf(View::VARIANTS));
pub const COACH: OptionSpec = optional("coach", OptionKind::Flag);
pub const MOVE: OptionSpec = optional("move", OptionKind::Between(1, 300));
pub const BLOCK: OptionSpec = optional("block", OptionKind::User);
pub const UNBLOCK: OptionSpec = optional("unblock", OptionKind::User);
pub const ACTION: OptionSpec = optional("action", OptionKind::OneOf(PrivacyAction::VARIANTS));
pub const CHANNEL: OptionSpec = optional("channel", OptionKind::Channel);
pub const GAMES: OptionSpec = optional("games", OptionKind::Between(1, MOST_PAIRED_GAMES));
pub const TURNS: OptionSpec = optional("turns", OptionKind::OneOf(Turns::VARIANTS));
pub const FEED: OptionSpec = optional("feed", OptionKind::OneOf(Feed::VARIANTS));
pub const POSTS_PUZZLES: OptionSpec = optional("puzzle", OptionKind::Flag);
pub const PUZZLE_HOUR: OptionSpec = OptionSpec {
    key: "puzzle-hour",
    ..DIGEST_HOUR
};
pub const WINDOW: OptionSpec = optional("window", OptionKind::Text);
pub const END: OptionSpec = optional("end", OptionKind::Flag);
pub const ENABLED: OptionSpec = optional("enabled", OptionKind::Flag);
pub const FILE: OptionSpec = optional("file", OptionKind::File);
pub const REASON: OptionSpec = optional("reason", OptionKind::Phrase(LONGEST_REASON));
pub const SERVERS_BOARD: OptionSpec = OptionSpec {
    key: "servers-board",
    ..BOARD
};
pub const NAMED_PLAYER: OptionSpec = OptionSpec {
    key: "named-player",
    is_required: true,
    ..PLAYER
};
pub const NAME: OptionSpec = optional("name", OptionKind::Phrase(LONGEST_LEAGUE_NAME));
pub const REPEAT: OptionSpec = optional("repeat", OptionKind::Flag);
pub const ROLE: OptionSpec = optional("role", OptionKind::Role);
pub const SIGN_UP_DAYS: OptionSpec = OptionSpec {
    key: "sign-up-days",
    ..DAYS
};
pub const LEAGUE_CLOCK: OptionSpec = OptionSpec {
    key: "league-clock",
    ..CLOCK
};
pub const NEW_CLOCK: OptionSpec = OptionSpec {
    key: "new-clock",
    ..CLOCK
};
pub const NEW_REPEAT: OptionSpec = OptionSpec {
    key: "new-repeat",
    ..REPEAT
};
pub const NEW_CHANNEL: OptionSpec = OptionSpec {
    key: "new-channel",
    ..CHANNEL
};
pub const SEASON: OptionSpec = optional("season", OptionKind::Between(1, 9999));
pub const DMS: OptionSpec = OptionSpec {
    is_required: true,
    ..optional("dms", OptionKind::Flag)
};
pub const RESULT: OptionSpec = optional("result", OptionKind::OneOf(Decision::VARIANTS));

impl OptionSpec {
    pub fn admits(self, value: &Value) -> bool {
        match (self.kind, value) {
            (OptionKind::OneOf(choices), Value::Text(text)) => choices.contains(&text.as_str()),
            (OptionKind::Between(least, most), Value::Number(number)) => {
                (least..=most).contains(number)
            }
            (OptionKind::User, Value::User(_))
            | (OptionKind::Channel, Value::Channel(_))
            | (OptionKind::Text | OptionKind::Phrase(_), Value::Text(_))
            | (OptionKind::Role, Value::Role(_))
            | (OptionKind::File, Value::File(_))
            | (OptionKind::Flag, Value::Flag(_)) => true,
            _ => false,
        }
    }
}

#[derive(Clone, Debug)]
pub enum Value {
    User(Invitee),
    Channel(ChannelId),
    Text(String),
    Number(u32),
    Flag(bool),
    File(Upload),
    Role(Role),
}

/// A role that is named in a command.
#[derive(Clone, Copy, Debug)]
pub struct Role {
    pub id: RoleId,
    pub flaw: Option<RoleFlaw>,
}

/// Why a role cannot be a champion's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoleFlaw {
    CanModerate,
    /// It is everybody's, or belongs to an app, so nobody can give it.
    Automatic,
    AboveTheBot,
}

/// A file that comes with a command. The front end fetches it, and the app gets what came of that.
#[derive(Clone, Debug)]
pub enum Upload {
    Unfetched { url: String, size: u64 },
    Fetched(Vec<u8>),
    TooLarge,
    Unreachable,
}

/// The options that came with a command.
#[derive(Clone, Debug, Default)]
pub struct Values(Vec<(OptionSpec, Value)>);

macro_rules! getters {
    ($($name:ident: $variant:ident -> $type:ty),+) => {$(
        pub fn $name(&self, option: OptionSpec) -> Option<$type> {
            match self.0.iter().rfind(|(given, _)| *given == option)? {
                (_, Value::$variant(value)) => Some(value.to_owned()),
                _ => None,
            }
        }
    )+};
}

impl Values {
    pub fn set(&mut self, option: OptionSpec, value: Value) {
        self.0.push((option, value));
    }

    getters!(
        user: User -> Invitee,
        channel: Channel -> ChannelId,
        text: Text -> String,
        number: Number -> u32,
        flag: Flag -> bool,
        file: File -> Upload,
        role: Role -> Role
    );

    pub fn choice<T: FromStr>(&self, option: OptionSpec) -> Option<T> {
        self.text(option)?.parse().ok()
    }
}

/// Somebody who is named in a command.
#[derive(Clone, Debug)]
pub enum Invitee {
    Member(Player),
    /// A member who cannot see this channel.
    Excluded(Player),
    /// The command names this bot.
    Computer,
    /// The command names some other bot.
    Bot,
    /// A user who is not on this server.
    Outsider(Player),
}

impl Invitee {
    pub fn person(&self) -> Option<&Player> {
        match self {
            Self::Member(player) | Self::Excluded(player) | Self::Outsider(player) => Some(player),
            Self::Computer | Self::Bot => None,
        }
    }
}
