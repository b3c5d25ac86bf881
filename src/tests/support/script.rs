//! Acts out a transcript's lines.

use std::collections::{HashMap, VecDeque};

use super::narration::narrate;
use super::world::{World, person};
use crate::app::protocol::command::Typing;
use crate::app::protocol::options::{Invitee, OptionKind, Role, RoleFlaw, Upload, Value};
use crate::app::protocol::{Action, Row};
use crate::app::wording::Words;
use crate::console::input::{self, Input};
use crate::console::markdown::replace_between;
use crate::model::{ChannelId, Language, MessageId, Player, RoleId, UserId};
use crate::rules::Board;

pub struct Script {
    pub world: World,
    /// The people who have a name besides their username.
    pub people: HashMap<UserId, Player>,
    whereabouts: HashMap<UserId, ChannelId>,
    /// The control that each request has pressed, if any, and the message that it was on.
    presses: VecDeque<Option<(String, MessageId)>>,
    /// In a repeat, everybody speaks this, and presses what they pressed the first time.
    repeats_in: Option<Language>,
}

impl Script {
    pub fn new() -> Self {
        Self {
            world: World::new(),
            people: HashMap::new(),
            whereabouts: HashMap::new(),
            presses: VecDeque::new(),
            repeats_in: None,
        }
    }

    /// A fresh world in which to perform the same again, where the labels are not the script's.
    pub fn repeat_in(&self, language: Language) -> Self {
        Self {
            presses: self.presses.clone(),
            repeats_in: Some(language),
            ..Self::new()
        }
    }

    pub fn perform(&mut self, transcript: &str) -> String {
        let mut written = String::new();
        for line in transcript.lines().filter(|line| !line.starts_with(' ')) {
            written += &format!("{line}\n");
            if let Some(actions) = line.strip_prefix("> ").or(line.strip_prefix("~ ")) {
                actions.split("; ").for_each(|action| self.act(action));
            }
            for event in std::mem::take(&mut self.world.events) {
                if line.starts_with('>') {
                    let indent = |line: &str| format!("  {}\n", line.trim_end());
                    written.extend(narrate(&self.world, &event).lines().map(indent));
                }
            }
        }
        written
    }

    /// One action, and all that the outbox then has to say.
    pub fn act(&mut self, line: &str) {
        match line.strip_prefix("! ") {
            Some(event) => self.happen(event),
            None => self.ask(line),
        }
        self.world.deliver();
    }

    pub fn ask(&mut self, line: &str) {
        let (who, what) = line.split_once(": ").unwrap();
        let mut who = who.split(' ');
        let user = self.person(who.next().unwrap());
        let mut language = Language::ENGLISH;
        for word in who {
            if word.starts_with('#') {
                self.whereabouts.insert(user.id, self.channel_named(word));
            } else {
                language = Language::from_locale(word);
            }
        }
        let mut channel = *self.whereabouts.entry(user.id).or_insert(ChannelId(0));
        let pressed = match self.repeats_in {
            Some(_) => self.presses.pop_front().unwrap(),
            None => {
                let pressed = self.find_control(user.id, channel, what);
                self.presses.push_back(pressed.clone());
                pressed
            }
        };
        let language = self.repeats_in.unwrap_or(language);
        let on = pressed.as_ref().map(|&(_, on)| on);
        let action = match pressed {
            Some((control, on)) => {
                channel = self.world.posted(on).channel;
                self.world.press(&control, on)
            }
            None => self.command(what),
        };
        self.world.act((user, language), channel, action, on);
    }

    fn person(&self, username: &str) -> Player {
        let plain = person(username);
        self.people.get(&plain.id).cloned().unwrap_or(plain)
    }

    pub(super) fn channel_named(&self, name: &str) -> ChannelId {
        self.world
            .find_channel(name.trim_start_matches('#'))
            .unwrap()
    }

    fn find_control(
        &self,
        user: UserId,
        here: ChannelId,
        what: &str,
    ) -> Option<(String, MessageId)> {
        let ids = (0..self.world.messages.len() as u64).rev().map(MessageId);
        let mut visible = ids
            .map(|id| (id, self.world.posted(id)))
            .filter(|(_, posted)| posted.viewer.is_none_or(|viewer| viewer == user));
        if let Some(id) = what.strip_prefix('{') {
            let id = replace_between(id, "@", "}", |name| person(name).id.to_string());
            let control = id.trim_end_matches('}').to_owned();
            // The newest post here that has it, or else the newest post, or else the newest message.
            let (on, _) = visible
                .filter(|(_, posted)| posted.channel == here)
                .min_by_key(|(_, posted)| {
                    let mut buttons = posted.message.rows.iter().flat_map(Row::buttons);
                    let has_it = buttons.any(|button| button.press().to_string() == control);
                    (posted.viewer.is_some(), !has_it)
                })
                .unwrap();
            return Some((control, on));
        }
        let label = what.strip_prefix('[')?.trim_end_matches(']');
        let found = visible.find_map(|(id, posted)| {
            let mut buttons = posted.message.rows.iter().flat_map(Row::buttons);
            Some((
                buttons
                    .find(|button| without_emoji(&button.label).starts_with(label))?
                    .press()
                    .to_string(),
                id,
            ))
        });
        Some(found.unwrap_or_else(|| panic!("no control {what}")))
    }

    fn command(&self, line: &str) -> Action {
        let look_up = |kind, name: &str| {
            Some(match (kind, name) {
                (OptionKind::Channel, _) => Value::Channel(self.channel_named(name)),
                (OptionKind::File, _) => Value::File(upload(name)),
                (OptionKind::Role, _) => Value::Role(role(name)),
                (_, "samurai") => Value::User(Invitee::Computer),
                (_, "bot") => Value::User(Invitee::Bot),
                (_, "stranger") => Value::User(Invitee::Outsider(person(name))),
                _ => Value::User(Invitee::Member(self.person(name))),
            })
        };
        let typed = line.trim_end_matches('…');
        let Input::Command(spec, values) = input::read(typed, &[], Words::ENGLISH, look_up) else {
            panic!("not a command: {line}");
        };
        let command = spec.build(&values);
        if typed == line {
            return Action::Command(command);
        }
        let last_named = typed
            .rsplit_once(':')
            .and_then(|(before, _)| before.rsplit(' ').next());
        let option = last_named.map_or(spec.options[0], |name| spec.option(name).unwrap());
        let typed = values.text(option).unwrap_or_default();
        Action::Suggest(Typing {
            command,
            option,
            typed,
        })
    }
}

pub(super) fn mirrored_board() -> String {
    let mirror = |rank: &str| rank.chars().rev().chain(['\n']).collect::<String>();
    Board::standard().to_string().lines().map(mirror).collect()
}

/// The file that a transcript means by `name`.
fn upload(name: &str) -> Upload {
    match name {
        "mirrored" => Upload::Fetched(mirrored_board().into()),
        "misspelt" => Upload::Fetched(mirrored_board().replacen('D', "*", 1).into()),
        "huge" => Upload::TooLarge,
        _ => Upload::Unreachable,
    }
}

fn role(name: &str) -> Role {
    let flaw = match name {
        "mods" => Some(RoleFlaw::CanModerate),
        "everyone" => Some(RoleFlaw::Automatic),
        "lofty" => Some(RoleFlaw::AboveTheBot),
        _ => None,
    };
    Role {
        id: RoleId(7),
        flaw,
    }
}

fn without_emoji(label: &str) -> &str {
    label.trim_start_matches(|c: char| !c.is_alphanumeric() && c != '#')
}

/// Acts, and gives the text of the last message.
pub fn answer(script: &mut Script, action: &str) -> String {
    script.act(action);
    script.world.messages.last().unwrap().message.markdown()
}

/// Starts a script with these actions, which have `; ` between them.
pub fn after(actions: &str) -> Script {
    let mut script = Script::new();
    actions.split("; ").for_each(|action| script.act(action));
    script
}
