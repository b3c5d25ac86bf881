//! The rules and the list of commands.

use super::command::{Audience, COMMANDS, Spec};
use super::context::Context;
use super::reply::Message;
use super::request::ChannelKind;
use super::wording::{Words, say};
use crate::rules::{Board, Colour, Game};

/// The rules sheet's own example, "2 dragon".
const EXAMPLE: &str = "c1-c3";

pub fn rules(words: Words) -> Message {
    let mut example = Game::new(Board::standard());
    let opening = EXAMPLE.parse().expect("the example is a move");
    example.play(opening).expect("the example is legal");
    Message::from(say!(words, "rules")).with_picture(words.picture(&example, Colour::Red))
}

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
}
