//! A game as a file to keep or pass on: a record, or an animation.

use crate::app::interaction::Context;
use crate::app::protocol::{Button, Control, File, Message, Picture};
use crate::app::wording::{Words, record_of, say, small};
use crate::model::StoredGame;
use crate::rules::Colour;

pub fn record(words: Words, game: &StoredGame) -> Message {
    let file = File {
        name: format!("samurai-{}.txt", game.id),
        bytes: record_of(game).to_string().into_bytes(),
        alt: say!(words, "record-alt", game = game.id.0),
    };
    let lines = [words.title(game), small(&say!(words, "record-about"))];
    Message {
        files: vec![file],
        ..Message::from_lines(lines)
    }
}

/// Only a finished game is shared.
pub fn button(cx: &Context<'_>, game: &StoredGame) -> Option<Button> {
    cx.share_button(Control::ShareGame(game.id))
        .filter(|_| !game.is_running())
}

/// `credit` says who has shared it.
pub fn public_animation(words: Words, game: &StoredGame, credit: &str) -> Message {
    let mut lines = vec![words.title(game)];
    lines.extend(words.result(game));
    lines.push(credit.to_owned());
    Message {
        files: vec![gif(words, game, Colour::Red)],
        ..Message::from_lines(lines)
    }
}

pub fn animation(words: Words, game: &StoredGame, bottom: Colour) -> Message {
    let lines = [words.title(game), small(&say!(words, "gif-about"))];
    Message {
        files: vec![gif(words, game, bottom)],
        ..Message::from_lines(lines)
    }
}

fn gif(words: Words, game: &StoredGame, bottom: Colour) -> File {
    let Picture { drawing, alt } = words.animation_of_game(game, bottom);
    File {
        name: format!("samurai-{}.gif", game.id),
        bytes: drawing.encode(),
        alt,
    }
}
