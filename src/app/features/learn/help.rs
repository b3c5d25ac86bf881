//! The list of commands, grouped by what a person wants to do.

use crate::app::interaction::Context;
use crate::app::protocol::specs::{Audience, COMMANDS, Spec, Topic};
use crate::app::protocol::{Button, Control, Message};
use crate::app::wording::{Words, say};

/// A moderator's commands are a message of their own, as one has no room for the links of all.
pub fn commands(cx: &Context<'_>) -> Message {
    let words = cx.words;
    let mut lines = vec![say!(words, "help-title")];
    lines.extend(listed(words, |audience| match audience {
        Audience::Everyone => true,
        Audience::Discord => !cx.is_at_the_table(),
        Audience::Moderators => false,
    }));
    lines.extend([String::new(), say!(words, "help-moves")]);
    let mut buttons = vec![Button::new(say!(words, "button-learn"), Control::Learn).primary()];
    if cx.request.is_moderator {
        buttons.push(Button::new(
            say!(words, "button-admin-help"),
            Control::AdminHelp,
        ));
    }
    Message::from_lines(lines).with_buttons(buttons)
}

pub fn for_moderators(words: Words) -> Message {
    let commands = listed(words, |audience| audience == Audience::Moderators);
    Message::from_lines(commands).headed(say!(words, "help-admin-title"))
}

fn listed(words: Words, is_offered: impl Fn(Audience) -> bool) -> Vec<String> {
    let mut offered = Vec::from_iter(COMMANDS.iter().filter(|spec| is_offered(spec.audience)));
    offered.sort_by_key(|spec| spec.topic);
    let line = |spec: &&Spec| {
        format!(
            "`/{} {}` {}",
            spec.root(),
            spec.name,
            words.command_brief(spec)
        )
    };
    let mut lines = Vec::new();
    for group in offered.chunk_by(|a, b| a.topic == b.topic) {
        // With headings, the list would not fit a terminal of 24 lines.
        if !words.front_end.is_the_table() {
            lines.extend([String::new(), heading(words, group[0].topic)]);
        }
        lines.extend(group.iter().map(line));
    }
    lines
}

fn heading(words: Words, topic: Topic) -> String {
    let heading = match topic {
        Topic::Learn => say!(words, "help-learn"),
        Topic::Play => say!(words, "help-play"),
        Topic::Compete => say!(words, "help-compete"),
        Topic::Agree => say!(words, "help-agree"),
        Topic::LookBack => say!(words, "help-look-back"),
        Topic::Account => say!(words, "help-account"),
        Topic::Moderate => say!(words, "help-moderate"),
    };
    format!("**{heading}**")
}
