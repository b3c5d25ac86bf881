//! Acts out a transcript's lines, and writes down what happens.

use std::collections::HashMap;
use std::time::Duration;

use super::world::{Event, World, name_of, person};
use crate::app::command::Typing;
use crate::app::outbox::Failure;
use crate::app::wording::Words;
use crate::app::{Action, Control, Invitee, Message, Permission, Row};
use crate::console::input::{self, Input};
use crate::console::screen::replace_between;
use crate::model::{ChannelId, Language, MessageId, UserId};
use crate::rules::Board;

pub struct Script {
    pub world: World,
    whereabouts: HashMap<UserId, ChannelId>,
}

impl Script {
    pub fn new() -> Self {
        Self {
            world: World::new(),
            whereabouts: HashMap::new(),
        }
    }

    pub fn perform(&mut self, transcript: &str) -> String {
        let mut written = String::new();
        for line in transcript.lines().filter(|line| !line.starts_with(' ')) {
            written += &format!("{line}\n");
            if let Some(action) = line.strip_prefix("> ").or(line.strip_prefix("~ ")) {
                self.act(action);
            }
            for event in std::mem::take(&mut self.world.events) {
                if line.starts_with('>') {
                    let indent = |line: &str| format!("{}\n", format!("  {line}").trim_end());
                    let described = self.describe(&event);
                    written.extend(described.lines().filter(|it| !it.is_empty()).map(indent));
                }
            }
        }
        written
    }

    pub fn act(&mut self, line: &str) {
        if let Some(event) = line.strip_prefix("! ") {
            return self.happen(event);
        }
        let (who, what) = line.split_once(": ").unwrap();
        let mut who = who.split(' ');
        let (user, mut language) = (person(who.next().unwrap()), Language::English);
        for word in who {
            match word {
                "fr" => language = Language::French,
                name => drop(self.whereabouts.insert(user.id, self.channel_named(name))),
            }
        }
        let mut channel = *self.whereabouts.entry(user.id).or_insert(ChannelId(0));
        let pressed = self.find_control(user.id, channel, what);
        let on = pressed.as_ref().map(|&(_, on)| on);
        let action = match pressed {
            Some((control, on)) => {
                channel = self.world.posted(on).channel;
                self.world.press(control, on)
            }
            None => command(what),
        };
        self.world.act((user, language), channel, action, on);
    }

    fn happen(&mut self, event: &str) {
        match event.split(' ').collect::<Vec<_>>()[..] {
            ["restart"] => self.world.restart(Board::standard()),
            ["restart", "on", "a", "mirrored", "board"] => {
                let text = Board::standard().to_string();
                let mirror = |rank: &str| rank.chars().rev().chain(['\n']).collect::<String>();
                self.world.restart(
                    text.lines()
                        .map(mirror)
                        .collect::<String>()
                        .parse()
                        .unwrap(),
                );
            }
            ["wait", seconds] => {
                self.world.now = self.world.now + Duration::from_secs(seconds.parse().unwrap());
            }
            ["fail", ref failures @ ..] => {
                let all = [Failure::Passing, Failure::Unreachable, Failure::Refused];
                self.world
                    .failures
                    .extend(failures.iter().map(|name| named(&all, name)));
                return;
            }
            ["withhold", channel, ref permissions @ ..] => {
                use Permission::*;
                let all = [
                    ViewChannel,
                    SendMessages,
                    AttachFiles,
                    CreateThreads,
                    SendInThreads,
                ];
                let missing = permissions.iter().map(|name| named(&all, name)).collect();
                self.world.withhold(self.channel_named(channel), missing);
            }
            ["sql", ref words @ ..] => {
                let path = self.world.folder.path().join("test.db");
                crate::store::tamper(&path, &words.join(" "));
            }
            _ => panic!("unknown event: {event}"),
        }
        self.world.deliver();
    }

    fn channel_named(&self, name: &str) -> ChannelId {
        let mut channels = self.world.channels.iter();
        channels
            .find(|it| name == format!("#{}", it.name))
            .unwrap()
            .place
            .channel
    }

    fn find_control(
        &self,
        user: UserId,
        here: ChannelId,
        what: &str,
    ) -> Option<(Control, MessageId)> {
        let ids = (0..self.world.messages.len() as u64).rev().map(MessageId);
        let mut visible = (ids.map(|id| (id, self.world.posted(id))))
            .filter(|(_, posted)| posted.viewer.is_none_or(|viewer| viewer == user));
        if let Some(id) = what.strip_prefix('{') {
            let (on, _) = visible
                .find(|(_, it)| it.viewer.is_none() && it.channel == here)
                .unwrap();
            return Some((id.trim_end_matches('}').parse().unwrap(), on));
        }
        let label = what.strip_prefix('[')?.trim_end_matches(']');
        let found = visible.find_map(|(id, posted)| {
            let mut buttons = posted.message.rows.iter().flat_map(Row::buttons);
            Some((
                buttons
                    .find(|it| it.label.starts_with(label))?
                    .control
                    .clone(),
                id,
            ))
        });
        Some(found.unwrap_or_else(|| panic!("no control {what}")))
    }

    fn describe(&self, event: &Event) -> String {
        let channel = |id: ChannelId| format!("#{}", self.world.channel(id).name);
        match event {
            Event::Posted(id, message) => {
                let posted = self.world.posted(*id);
                let place = posted
                    .viewer
                    .map_or(channel(posted.channel), |_| "private".into());
                let ping = message
                    .ping
                    .map(|user| format!(", pings {}", name_of(user)));
                format!(
                    "m{id}, {place}{}:\n{}",
                    ping.unwrap_or_default(),
                    body(message)
                )
            }
            Event::Edited(id, message) => format!("m{id}, edited:\n{}", body(message)),
            Event::ControlsRemoved(id) => format!("m{id} loses its buttons"),
            Event::ThreadOpened(id, name) => format!("{} opens as \"{name}\"", channel(*id)),
            Event::Suggested(entries) => format!("suggested: {}", entries.join(" | ")),
            Event::Failed(id, failure) => {
                format!("an errand to {} fails: {failure:?}", channel(*id))
            }
        }
    }
}

fn named<T: Copy + std::fmt::Debug>(all: &[T], name: &str) -> T {
    *all.iter().find(|it| format!("{it:?}") == name).unwrap()
}

fn command(line: &str) -> Action {
    let find_user = |name: &str| {
        Some(match name {
            "bot" => Invitee::Bot,
            "stranger" => Invitee::Outsider,
            name => Invitee::Member(person(name)),
        })
    };
    let typed = line.trim_end_matches('…');
    let Input::Command(spec, values) = input::read(typed, &[], Words(Language::English), find_user)
    else {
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

fn body(message: &Message) -> String {
    let mention = |id: &str| format!("@{}", name_of(id.parse().unwrap()));
    let mut lines = vec![replace_between(&message.text, "<@", ">", mention)];
    if let Some(picture) = &message.picture {
        let scene = &picture.scene;
        let (bottom, dots, arrows) = (scene.bottom, scene.dots.len(), &scene.proposals);
        let options = if arrows.is_empty() {
            String::new()
        } else {
            format!(" {arrows:?}")
        };
        let headline = &scene.caption.headline;
        lines.push(format!(
            "(picture from {bottom:?}'s side, {dots} dots{options}: {headline})"
        ));
    }
    for row in &message.rows {
        let labels: Vec<&str> = row.buttons().iter().map(|it| it.label.as_str()).collect();
        lines.push(match row {
            Row::Buttons(_) => format!("[{}]", labels.join("] [")),
            Row::Menu { prompt, .. } => format!("{prompt}: {}", labels.join(" | ")),
        });
    }
    let lines = lines
        .iter()
        .flat_map(|text| text.lines())
        .filter(|line| !line.is_empty());
    lines.map(|line| format!("  {line}\n")).collect()
}
