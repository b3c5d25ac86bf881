//! The commands' options, and the values that come with them.

use crate::app::wording::Words;
use crate::app::{Invitee, rulebook};
use crate::engine::Level;
use crate::model::{
    Challengers, ChannelId, Format, Grade, LanguageChoice, Named, PrivacyAction, Reminders, Verdict,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OptionSpec {
    pub name: &'static str,
    pub kind: Kind,
    pub is_required: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    User,
    Channel,
    /// Free text, with suggestions.
    Text,
    OneOf(&'static [&'static str]),
    /// A whole number, from 1.
    UpTo(u32),
    Flag,
}

const fn optional(name: &'static str, kind: Kind) -> OptionSpec {
    OptionSpec {
        name,
        kind,
        is_required: false,
    }
}

pub const ANNOUNCEMENT: OptionSpec = OptionSpec {
    is_required: true,
    ..optional("announcement", Kind::Text)
};
pub const GAME: OptionSpec = optional("game", Kind::Text);
pub const OPPONENT: OptionSpec = optional("opponent", Kind::User);
pub const COLOUR: OptionSpec = optional("colour", Kind::OneOf(&["red", "black", "random"]));
pub const CLOCK: OptionSpec = optional("clock", Kind::Text);
pub const RATED: OptionSpec = optional("rated", Kind::Flag);
pub const LEVEL: OptionSpec = optional("level", Kind::UpTo(Level::LAST.number() as u32));
pub const BOARD: OptionSpec = optional("board", Kind::Text);
pub const GRADE: OptionSpec = optional("grade", Kind::OneOf(Grade::NAMES));
pub const FORMAT: OptionSpec = optional("format", Kind::OneOf(Format::NAMES));
pub const LINE: OptionSpec = optional("line", Kind::Text);
pub const PAGE: OptionSpec = optional("page", Kind::UpTo(rulebook::PAGES as u32));
pub const FORCED: OptionSpec = optional("forced", Kind::Flag);
pub const TEXT: OptionSpec = optional("text", Kind::Flag);
pub const TIME: OptionSpec = optional("time", Kind::Text);
pub const DAYS: OptionSpec = optional("days", Kind::UpTo(30));
pub const PLAYER: OptionSpec = optional("player", Kind::User);
pub const REMINDERS: OptionSpec = optional("reminders", Kind::OneOf(Reminders::NAMES));
pub const PREVIEW: OptionSpec = optional("preview", Kind::Flag);
pub const LANGUAGE: OptionSpec = optional("language", Kind::OneOf(LanguageChoice::NAMES));
pub const CHALLENGES: OptionSpec = optional("challenges", Kind::OneOf(Challengers::NAMES));
pub const BLOCK: OptionSpec = optional("block", Kind::User);
pub const UNBLOCK: OptionSpec = optional("unblock", Kind::User);
pub const ACTION: OptionSpec = optional("action", Kind::OneOf(PrivacyAction::NAMES));
pub const CHANNEL: OptionSpec = optional("channel", Kind::Channel);
pub const RESULT: OptionSpec = optional("result", Kind::OneOf(Verdict::NAMES));

impl OptionSpec {
    pub fn admits(self, value: &Value) -> bool {
        match (self.kind, value) {
            (Kind::OneOf(choices), Value::Text(text)) => choices.contains(&text.as_str()),
            (Kind::UpTo(most), Value::Number(number)) => (1..=most).contains(number),
            (Kind::User, Value::User(_))
            | (Kind::Channel, Value::Channel(_))
            | (Kind::Text, Value::Text(_))
            | (Kind::Flag, Value::Flag(_)) => true,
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
