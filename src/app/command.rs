//! The one table of commands, from which come Discord's registration, the terminal's parser and
//! the help.

use super::request::Invitee;
use super::wording::Words;
use crate::rules::Colour;

/// Every command is a subcommand of this one.
pub const ROOT: &str = "samurai";

#[derive(Clone, Debug)]
pub enum Command {
    Challenge {
        opponent: Option<Invitee>,
        colour: Option<Colour>,
    },
    Move {
        announcement: String,
        game: Option<String>,
    },
    Board {
        game: Option<String>,
        as_text: bool,
    },
    Games,
    Resign {
        game: Option<String>,
    },
    Leaderboard,
    Rules,
    Help,
}

pub struct Spec {
    pub name: &'static str,
    /// Required options come first.
    pub options: &'static [OptionSpec],
    build: fn(&Values) -> Command,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OptionSpec {
    pub name: &'static str,
    pub kind: Kind,
    pub is_required: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    User,
    /// Free text, with suggestions.
    Text,
    OneOf(&'static [&'static str]),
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
const OPPONENT: OptionSpec = optional("opponent", Kind::User);
const COLOUR: OptionSpec = optional("colour", Kind::OneOf(&["red", "black", "random"]));
const TEXT: OptionSpec = optional("text", Kind::Flag);

pub const COMMANDS: &[Spec] = &[
    Spec {
        name: "challenge",
        options: &[OPPONENT, COLOUR],
        build: |values| Command::Challenge {
            opponent: values.user(OPPONENT),
            colour: match values.text(COLOUR).as_deref() {
                Some("red") => Some(Colour::Red),
                Some("black") => Some(Colour::Black),
                _ => None,
            },
        },
    },
    Spec {
        name: "move",
        options: &[ANNOUNCEMENT, GAME],
        build: |values| Command::Move {
            announcement: values.text(ANNOUNCEMENT).unwrap_or_default(),
            game: values.text(GAME),
        },
    },
    Spec {
        name: "board",
        options: &[GAME, TEXT],
        build: |values| Command::Board {
            game: values.text(GAME),
            as_text: values.flag(TEXT).unwrap_or(false),
        },
    },
    Spec {
        name: "games",
        options: &[],
        build: |_| Command::Games,
    },
    Spec {
        name: "resign",
        options: &[GAME],
        build: |values| Command::Resign {
            game: values.text(GAME),
        },
    },
    Spec {
        name: "leaderboard",
        options: &[],
        build: |_| Command::Leaderboard,
    },
    Spec {
        name: "rules",
        options: &[],
        build: |_| Command::Rules,
    },
    Spec {
        name: "help",
        options: &[],
        build: |_| Command::Help,
    },
];

impl Spec {
    pub fn named(name: &str) -> Option<&'static Self> {
        COMMANDS.iter().find(|spec| spec.name == name)
    }

    pub fn option(&self, name: &str) -> Option<OptionSpec> {
        self.options
            .iter()
            .copied()
            .find(|option| option.name == name)
    }

    pub fn build(&self, values: &Values) -> Command {
        (self.build)(values)
    }

    pub fn description(&self, words: Words) -> String {
        words.look_up(&format!("command-{}", self.name), None)
    }
}

impl OptionSpec {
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
    Text(String),
    Flag(bool),
}

/// The options that came with a command.
#[derive(Clone, Debug, Default)]
pub struct Values(Vec<(OptionSpec, Value)>);

impl Values {
    pub fn set(&mut self, option: OptionSpec, value: Value) {
        self.0.push((option, value));
    }

    pub fn get(&self, option: OptionSpec) -> Option<&Value> {
        let found = self.0.iter().rfind(|(given, _)| *given == option);
        found.map(|(_, value)| value)
    }

    pub fn text(&self, option: OptionSpec) -> Option<String> {
        match self.get(option)? {
            Value::Text(text) => Some(text.clone()),
            _ => None,
        }
    }

    fn user(&self, option: OptionSpec) -> Option<Invitee> {
        match self.get(option)? {
            Value::User(user) => Some(user.clone()),
            _ => None,
        }
    }

    fn flag(&self, option: OptionSpec) -> Option<bool> {
        match self.get(option)? {
            Value::Flag(flag) => Some(*flag),
            _ => None,
        }
    }
}

/// A command that is still being typed.
#[derive(Clone, Debug)]
pub struct Typing {
    pub command: Command,
    pub option: OptionSpec,
    pub typed: String,
}
