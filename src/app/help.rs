//! The rules and the list of commands.

use super::command::{COMMANDS, ROOT};
use super::reply::Message;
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

pub fn commands(words: Words) -> Message {
    let list = (COMMANDS.iter())
        .map(|spec| format!("`/{ROOT} {}` · {}", spec.name, spec.description(words)));
    let lines = std::iter::once(say!(words, "help-title")).chain(list);
    Message::from_lines(lines.chain([String::new(), say!(words, "help-moves")]))
}
