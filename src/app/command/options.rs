//! The commands' options, and the values that come with them.

use crate::app::request::Invitee;
use crate::app::rulebook;
use crate::app::wording::Words;
use crate::engine::Level;
use crate::model::{
    Challengers, ChannelId, Decision, Format, Grade, LanguageChoice, Named, PrivacyAction,
    Reminders,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OptionSpec {
    pub name: &'static str,
    pub kind: OptionKind,
    pub is_required: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OptionKind {
    User,
    Channel,
    /// Free text, with suggestions.
    Text,
    OneOf(&'static [&'static str]),
    /// A whole number, from 1.
    UpTo(u32),
    Flag,
}

const fn optional(name: &'static str, kind: OptionKind) -> OptionSpec {
    OptionSpec {
        name,
        kind,
        is_required: false,
    }
}

pub const ANNOUNCEMENT: OptionSpec = OptionSpec {
    is_required: true,
    ..optional("announcement", OptionKind::Text)
};
pub const GAME: OptionSpec = optional("game", OptionKind::Text);
pub const OPPONENT: OptionSpec = optional("opponent", OptionKind::User);
pub const COLOUR: OptionSpec = optional("colour", OptionKind::OneOf(&["red", "black", "random"]));
pub const CLOCK: OptionSpec = optional("clock", OptionKind::Text);
pub const RATED: OptionSpec = optional("rated", OptionKind::Flag);
pub const LEVEL: OptionSpec = optional("level", OptionKind::UpTo(Level::LAST.number() as u32));
pub const BOARD: OptionSpec = optional("board", OptionKind::Text);
pub const GRADE: OptionSpec = optional("grade", OptionKind::OneOf(Grade::NAMES));
pub const FORMAT: OptionSpec = optional("format", OptionKind::OneOf(Format::NAMES));
pub const LINE: OptionSpec = optional("line", OptionKind::Text);
pub const PAGE: OptionSpec = optional("page", OptionKind::UpTo(rulebook::PAGES as u32));
pub const FORCED: OptionSpec = optional("forced", OptionKind::Flag);
pub const TEXT: OptionSpec = optional("text", OptionKind::Flag);
pub const TIME: OptionSpec = optional("time", OptionKind::Text);
pub const DAYS: OptionSpec = optional("days", OptionKind::UpTo(30));
pub const PLAYER: OptionSpec = optional("player", OptionKind::User);
pub const REMINDERS: OptionSpec = optional("reminders", OptionKind::OneOf(Reminders::NAMES));
pub const PREVIEW: OptionSpec = optional("preview", OptionKind::Flag);
pub const LANGUAGE: OptionSpec = optional("language", OptionKind::OneOf(LanguageChoice::NAMES));
pub const CHALLENGES: OptionSpec = optional("challenges", OptionKind::OneOf(Challengers::NAMES));
pub const BLOCK: OptionSpec = optional("block", OptionKind::User);
pub const UNBLOCK: OptionSpec = optional("unblock", OptionKind::User);
pub const ACTION: OptionSpec = optional("action", OptionKind::OneOf(PrivacyAction::NAMES));
pub const CHANNEL: OptionSpec = optional("channel", OptionKind::Channel);
pub const RESULT: OptionSpec = optional("result", OptionKind::OneOf(Decision::NAMES));

impl OptionSpec {
    pub fn admits(self, value: &Value) -> bool {
        match (self.kind, value) {
            (OptionKind::OneOf(choices), Value::Text(text)) => choices.contains(&text.as_str()),
            (OptionKind::UpTo(most), Value::Number(number)) => (1..=most).contains(number),
            (OptionKind::User, Value::User(_))
            | (OptionKind::Channel, Value::Channel(_))
            | (OptionKind::Text, Value::Text(_))
            | (OptionKind::Flag, Value::Flag(_)) => true,
            _ => false,
        }
    }

    pub fn description(self, words: Words) -> String {
        words.look_up(&format!("option-{}", self.name), None)
    }

    pub fn choice_name(self, choice: &str, words: Words) -> String {
        words.look_up(&format!("option-{}-{choice}", self.name), None)
    }
}

#[derive(Clone, Debug)]
pub enum Value {
    User(Invitee),
    Channel(ChannelId),
    Text(String),
    Number(u32),
    Flag(bool),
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
        flag: Flag -> bool
    );

    pub fn choice<T: Named>(&self, option: OptionSpec) -> Option<T> {
        T::named(&self.text(option)?)
    }
}
