//! A game as a file to keep or pass on: a record, or an animation.

use time::UtcDateTime;

use crate::app::interaction::Context;
use crate::app::protocol::{Button, Control, File, Message};
use crate::app::wording::{Seating, Words, say, small};
use crate::model::{Ending, StoredGame};
use crate::record::{GameRecord, Score};
use crate::rules::Colour;

pub fn record(words: Words, game: &StoredGame) -> Message {
    let file = File {
        name: format!("samurai-{}.txt", game.id),
        bytes: record_of(game).to_string().into_bytes(),
        alt: say!(words, "record-alt", game = game.id.0),
    };
    let lines = [words.title(game), small(&say!(words, "record-about"))];
    Message {
        file: Some(file),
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
        file: Some(gif(words, game, Colour::Red)),
        ..Message::from_lines(lines)
    }
}

pub fn animation(words: Words, game: &StoredGame, bottom: Colour) -> Message {
    let lines = [words.title(game), small(&say!(words, "gif-about"))];
    Message {
        file: Some(gif(words, game, bottom)),
        ..Message::from_lines(lines)
    }
}

fn gif(words: Words, game: &StoredGame, bottom: Colour) -> File {
    File {
        name: format!("samurai-{}.gif", game.id),
        bytes: words.animation(&game.state, game.ending, &Seating::at(game, bottom)),
        alt: say!(
            words,
            "gif-alt",
            game = game.id.0,
            moves = game.state.moves().len()
        ),
    }
}

pub fn record_of(game: &StoredGame) -> GameRecord {
    let began = UtcDateTime::from_unix_timestamp(game.started_at.0.div_euclid(1000));
    let date = began.ok().map(|day| {
        format!(
            "{}.{:02}.{:02}",
            day.year(),
            u8::from(day.month()),
            day.day()
        )
    });
    let tags = [
        ("Event", Some(format!("Samurai game {}", game.id))),
        ("Date", date),
        ("Red", Some(game.players[Colour::Red].name())),
        ("Black", Some(game.players[Colour::Black].name())),
        ("Clock", Some(game.clock.control.to_string())),
        (
            "Termination",
            game.ending
                .map(|ending| termination(ending, game.is_annulled).to_owned()),
        ),
    ];
    let result = game
        .ending
        .filter(|ending| ending.has_result() && !game.is_annulled);
    GameRecord {
        tags: tags
            .into_iter()
            .filter_map(|(name, value)| Some((name.to_owned(), value?)))
            .collect(),
        game: game.state.clone(),
        score: result.map_or(Score::Open, |ending| {
            ending.winner().map_or(Score::Draw, Score::Win)
        }),
    }
}

fn termination(ending: Ending, is_annulled: bool) -> &'static str {
    match ending {
        _ if is_annulled => "annulled",
        Ending::IkiZumari { .. } => "iki zumari",
        Ending::Resignation { .. } => "resignation",
        Ending::Timeout { .. } => "timeout",
        Ending::Repetition => "repetition",
        Ending::MoveCap => "move cap",
        Ending::Agreement => "agreement",
        Ending::Ruling { .. } => "ruling",
        Ending::Aborted(_) => "aborted",
    }
}
