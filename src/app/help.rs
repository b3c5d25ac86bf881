//! The list of commands.

use super::command::{Audience, COMMANDS, Spec};
use super::context::Context;
use super::control::Control;
use super::reply::{Button, Message};
use super::request::ChannelKind;
use super::wording::say;

pub fn commands(cx: &Context<'_>) -> Message {
    let is_offered = |spec: &&Spec| match spec.audience {
        Audience::Everyone => true,
        Audience::Discord => cx.request.place.kind != ChannelKind::Table,
        Audience::Moderators => cx.request.is_moderator,
    };
    let words = cx.words;
    let line = |spec: &Spec| {
        format!(
            "`/{} {}` · {}",
            spec.root(),
            spec.name,
            spec.description(words)
        )
    };
    let list = COMMANDS.iter().filter(is_offered).map(line);
    let lines = std::iter::once(say!(words, "help-title")).chain(list);
    Message::from_lines(lines.chain([String::new(), say!(words, "help-moves")]))
        .with_buttons([Button::new(say!(words, "button-learn"), Control::Learn).primary()])
}
