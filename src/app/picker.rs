//! Choosing a move without typing. Every step is the same private message, edited.

use std::cmp::Ordering;

use super::context::{Answer, Context};
use super::control::Control;
use super::reply::{Button, MENU_ENTRIES, MOST_ENTRIES, Message};
use super::wording::say;
use super::{clocks, offers, turn};
use crate::model::{Match, Turn};
use crate::rules::{Colour, Misfit, Move, Square};

/// All the legal moves if one menu holds them, or else the samurai that can move.
pub fn start(cx: &Context<'_>, mut game: Match) -> Answer {
    clocks::note_look(cx, &mut game)?;
    let (game, words, position) = (&game, cx.words, game.game.position());
    let legal: Vec<Move> = game.game.legal_moves().iter().collect();
    let lines = std::iter::once(words.title(game)).chain(words.situation(game, Some(cx.now)));
    let message =
        Message::from_lines(lines).with_picture(words.picture(&game.game, position.turn()));
    let message = if legal.len() <= MENU_ENTRIES {
        let entries = entries(cx, game, legal, Control::Preview);
        message.with_menu(&say!(words, "pick-move"), entries)
    } else {
        let entries = position.samurai(position.turn()).filter_map(|from| {
            let count = legal.iter().filter(|mv| mv.from == from).count();
            let label = say!(
                words,
                "samurai-entry",
                square = from.to_string(),
                moves = count
            );
            (count > 0).then(|| Button::new(label, Control::MovesFrom(game.turn(), from)))
        });
        message.with_menu(&say!(words, "pick-samurai"), entries)
    };
    offers::append_to(message.with_buttons([cancel(cx)]), cx, game)
}

pub fn destinations(cx: &Context<'_>, game: &Match, from: Square) -> Answer {
    let legal = game.game.legal_moves().iter();
    let moves: Vec<Move> = legal.filter(|mv| mv.from == from).collect();
    if moves.is_empty() {
        return Err(turn::refusal(cx, game, Misfit::NoSuchMove));
    }
    let words = cx.words;
    let question = say!(words, "where-to", square = from.to_string());
    Ok(Message::from_lines([words.title(game), question])
        .with_picture(words.picture_of_options(&game.game, &moves))
        .with_menu(
            &say!(words, "pick-destination"),
            entries(cx, game, moves, Control::Preview),
        )
        .with_buttons([back(cx, Control::Moves(game.turn())), cancel(cx)]))
}

pub fn preview(cx: &Context<'_>, game: &Match, mv: Move) -> Answer {
    let words = cx.words;
    if let Err(rule) = game.game.clone().play(mv) {
        return Err(turn::refusal(cx, game, Misfit::Move(mv, rule)));
    }
    let step_before = if game.game.legal_moves().len() <= MENU_ENTRIES {
        Control::Moves(game.turn())
    } else {
        Control::MovesFrom(game.turn(), mv.from)
    };
    let question = say!(
        words,
        "confirm-move",
        played = words.played(game.game.board(), mv)
    );
    let confirm = Button::new(
        say!(words, "button-confirm"),
        Control::Play(game.turn(), mv),
    );
    Ok(Message::from_lines([words.title(game), question])
        .with_picture(words.picture_of_options(&game.game, &[mv]))
        .with_buttons([confirm.primary(), back(cx, step_before), cancel(cx)]))
}

/// The moves that fit an announcement. The player has said what they want, so picking one plays it,
/// unless they have asked to preview every move.
pub fn among(cx: &Context<'_>, game: Match, fitting: Vec<Move>) -> Answer {
    if fitting.len() > MOST_ENTRIES {
        return start(cx, game);
    }
    let words = cx.words;
    let (prompt, control): (_, fn(_, _) -> _) = if cx.settings.previews {
        (say!(words, "pick-move"), Control::Preview)
    } else {
        (say!(words, "pick-to-play"), Control::Play)
    };
    Ok(
        Message::from(say!(words, "several-fit", moves = fitting.len()))
            .with_picture(words.picture_of_options(&game.game, &fitting))
            .with_menu(&prompt, entries(cx, &game, fitting, control))
            .with_buttons([cancel(cx)]),
    )
}

/// Samurai by samurai, shortest first.
pub fn in_reading_order(mut moves: Vec<Move>) -> Vec<Move> {
    moves.sort_by_key(|mv| (mv.from.file(), mv.from, mv.count(), mv.to.file(), mv.to));
    moves
}

fn entries(
    cx: &Context<'_>,
    game: &Match,
    moves: Vec<Move>,
    control: fn(Turn, Move) -> Control,
) -> Vec<Button> {
    let entry = |mv: Move| {
        let played = cx.words.played(game.game.board(), mv);
        let arrow = arrow(mv, game.game.position().turn());
        Button::new(format!("{played} {arrow}"), control(game.turn(), mv))
    };
    in_reading_order(moves).into_iter().map(entry).collect()
}

/// Which way the move points in the mover's picture.
fn arrow(mv: Move, mover: Colour) -> &'static str {
    const ARROWS: [[&str; 3]; 3] = [["↙️", "⬇️", "↘️"], ["⬅️", "", "➡️"], ["↖️", "⬆️", "↗️"]];
    let seen = |step: Ordering| match mover {
        Colour::Red => (1 + step as i8) as usize,
        Colour::Black => (1 - step as i8) as usize,
    };
    ARROWS[seen(mv.to.rank().cmp(&mv.from.rank()))][seen(mv.to.file().cmp(&mv.from.file()))]
}

fn back(cx: &Context<'_>, control: Control) -> Button {
    Button::new(say!(cx.words, "button-back"), control)
}

pub fn cancel(cx: &Context<'_>) -> Button {
    Button::new(say!(cx.words, "button-cancel"), Control::Cancel)
}
