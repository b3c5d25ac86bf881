//! Showing a game: its public post after every move, and a private look on request.

use super::offers;
use crate::app::interaction::{Context, HandlerResult};
use crate::app::protocol::{Button, Control, Message};
use crate::app::wording::{Words, say, small};
use crate::model::{GameSummary, Now, StoredGame};
use crate::rules::Colour;

/// `now` is `None` if the game has moved on, and its clock with it.
pub fn post(words: Words, game: &StoredGame, now: Option<Now>) -> Message {
    let mut lines = Vec::new();
    if game.is_running() && game.revision == 0 {
        lines.extend([words.title(game), words.terms_of(game)]);
    }
    lines.extend(words.situation(game, now));
    if game.is_running() && game.turns < 2 && !game.waits_for_the_computer() {
        lines.push(small(&say!(words, "how-to-move")));
    }
    let buttons = match game.ending {
        None if game.waits_for_the_computer() => Vec::new(),
        None => vec![words.move_button(game), words.explore_button(game)],
        Some(_) => vec![
            Button::new(say!(words, "button-rematch"), Control::Rematch(game.id)).primary(),
            Button::new(say!(words, "button-replay"), Control::Replay(game.id, 0)),
        ],
    };
    Message::from_lines(lines)
        .with_picture(words.picture_of_game(game, Colour::Red))
        .with_buttons(buttons)
}

pub fn show(cx: &Context<'_>, mut game: StoredGame, as_text: bool) -> HandlerResult {
    cx.note_look(&mut game)?;
    let words = cx.words;
    let game = &game;
    let mut lines = vec![words.title(game)];
    lines.extend((!as_text).then(|| small(&words.terms_of(game))));
    lines.extend(words.situation(game, Some(cx.now)));
    let (message, other_form) = if as_text {
        lines.extend(words.board_as_text(game));
        let picture = Button::new(say!(words, "button-picture"), Control::Board(game.id));
        (Message::from_lines(lines), picture)
    } else {
        let bottom = game.bottom_for(cx.me);
        let message = Message::from_lines(lines).with_picture(words.picture_of_game(game, bottom));
        let text = Button::new(say!(words, "button-text"), Control::BoardText(game.id));
        (message, text)
    };
    let play = game.waits_for(cx.me).then(|| words.move_button(game));
    let more = match game.ending {
        None => words.explore_button(game),
        Some(_) => Button::new(say!(words, "button-replay"), Control::Replay(game.id, 0)),
    };
    offers::append_to(
        message.with_buttons(play.into_iter().chain([more, other_form])),
        cx,
        game,
    )
}

pub fn control(game: &GameSummary, as_text: bool) -> Control {
    if as_text {
        Control::BoardText(game.id)
    } else {
        Control::Board(game.id)
    }
}
