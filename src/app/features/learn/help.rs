//! The list of commands, grouped by what a person wants to do.

use crate::app::interaction::Context;
use crate::app::protocol::specs::{Audience, COMMANDS, Spec, Topic};
use crate::app::protocol::{Button, ChannelKind, Control, Message};
use crate::app::wording::{Words, say};

pub fn commands(cx: &Context<'_>) -> Message {
    let words = cx.words;
    let is_offered = |spec: &&Spec| match spec.audience {
        Audience::Everyone => true,
        Audience::Discord => cx.request.place.kind != ChannelKind::Terminal,
        Audience::Moderators => cx.request.is_moderator,
    };
    let mut offered = Vec::from_iter(COMMANDS.iter().filter(is_offered));
    offered.sort_by_key(|spec| spec.topic);
    let mut lines = vec![say!(words, "help-title")];
    for group in offered.chunk_by(|a, b| a.topic == b.topic) {
        lines.extend([String::new(), heading(words, group[0].topic)]);
        lines.extend(group.iter().map(|spec| {
            format!(
                "`/{} {}` {}",
                spec.root(),
                spec.name,
                words.command_brief(spec)
            )
        }));
    }
    lines.extend([String::new(), say!(words, "help-moves")]);
    Message::from_lines(lines).with_buttons([Button::new(
        say!(words, "button-learn"),
        Control::Learn,
    )
    .primary()])
}

fn heading(words: Words, topic: Topic) -> String {
    let heading = match topic {
        Topic::Learn => say!(words, "help-learn"),
        Topic::Play => say!(words, "help-play"),
        Topic::Agree => say!(words, "help-agree"),
        Topic::LookBack => say!(words, "help-look-back"),
        Topic::Account => say!(words, "help-account"),
        Topic::Moderate => say!(words, "help-moderate"),
    };
    format!("**{heading}**")
}
