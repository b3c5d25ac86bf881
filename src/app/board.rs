//! Showing a game: its public post after every move, and a private look on request.

use super::context::Context;
use super::control::Control;
use super::reply::{Button, Message};
use super::turn::move_button;
use super::wording::{Words, say, small};
use crate::model::Match;
use crate::rules::Colour;

pub fn post(words: Words, game: &Match) -> Message {
    let is_start = game.is_running() && game.game.moves().is_empty();
    let mut lines = Vec::from_iter(is_start.then(|| words.title(game)));
    lines.extend(words.situation(game));
    if game.is_running() && game.game.moves().len() < 2 {
        lines.push(small(&say!(words, "how-to-move")));
    }
    let button = if game.is_running() {
        move_button(words, game)
    } else {
        Button::new(say!(words, "button-rematch"), Control::Rematch(game.id)).primary()
    };
    Message::from_lines(lines)
        .with_picture(words.picture_of_match(game, Colour::Red))
        .with_buttons([button])
}

pub fn show(cx: &Context<'_>, game: &Match, as_text: bool) -> Message {
    let words = cx.words;
    let mut lines = vec![words.title(game)];
    lines.extend(words.situation(game));
    let (message, other_form) = if as_text {
        lines.extend(words.board_as_text(game));
        let picture = Button::new(say!(words, "button-picture"), Control::Board(game.id));
        (Message::from_lines(lines), picture)
    } else {
        let bottom = game.colour_of(cx.me).unwrap_or(Colour::Red);
        let message = Message::from_lines(lines).with_picture(words.picture_of_match(game, bottom));
        let text = Button::new(say!(words, "button-text"), Control::BoardText(game.id));
        (message, text)
    };
    let play = game.waits_for(cx.me).then(|| move_button(words, game));
    message.with_buttons(play.into_iter().chain([other_form]))
}
