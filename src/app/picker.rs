//! Choosing a move without typing. Every step is the same private message, edited.

use std::cmp::Ordering;

use super::context::{Context, HandlerResult};
use super::protocol::{Button, Control, MENU_ENTRIES, MOST_ENTRIES, Message};
use super::seat::Seat;
use super::wording::{Words, list, say};
use crate::rules::{Colour, Game, Misfit, Move, Square};

/// All the legal moves if one menu holds them, or else the samurai that can move.
pub fn start(cx: &Context<'_>, mut seat: Seat) -> HandlerResult {
    seat.note_look(cx)?;
    let (words, game) = (cx.words, seat.game());
    let (legal, mover) = (
        Vec::from_iter(game.legal_moves().iter()),
        game.position().turn(),
    );
    let lines = std::iter::once(seat.title(words)).chain(seat.situation(cx));
    let message = Message::from_lines(lines).with_picture(words.picture(game, seat.bottom()));
    let message = if legal.len() <= MENU_ENTRIES {
        message.with_menu(
            &say!(words, "pick-move"),
            entries(cx, &seat, legal, |mv| seat.choose(mv)),
        )
    } else {
        let entries = game.position().samurai(mover).filter_map(|from| {
            let count = legal.iter().filter(|mv| mv.from == from).count();
            let label = say!(
                words,
                "samurai-entry",
                square = from.to_string(),
                moves = count
            );
            (count > 0).then(|| Button::new(label, Control::MovesFrom(seat.stage(), from)))
        });
        message.with_menu(&say!(words, "pick-samurai"), entries)
    };
    seat.offer_more(cx, message)
}

pub fn destinations(cx: &Context<'_>, seat: Seat, from: Square) -> HandlerResult {
    let legal = seat.game().legal_moves().iter();
    let moves: Vec<Move> = legal.filter(|mv| mv.from == from).collect();
    if moves.is_empty() {
        return seat.refuse(cx, Misfit::NoSuchMove);
    }
    let words = cx.words;
    let question = say!(words, "where-to", square = from.to_string());
    Ok(Message::from_lines([seat.title(words), question])
        .with_picture(words.picture_of_options(seat.game(), &moves, seat.bottom()))
        .with_menu(
            &say!(words, "pick-destination"),
            entries(cx, &seat, moves, |mv| seat.choose(mv)),
        )
        .with_buttons([back(cx, Control::Moves(seat.stage())), seat.cancel(cx)]))
}

pub fn preview(cx: &Context<'_>, seat: Seat, mv: Move) -> HandlerResult {
    let mut after = seat.game().clone();
    if let Err(rule) = after.play(mv) {
        return seat.refuse(cx, Misfit::Move(mv, rule));
    }
    let (words, game, stage) = (cx.words, seat.game(), seat.stage());
    let step_before = if game.legal_moves().len() <= MENU_ENTRIES {
        Control::Moves(stage.clone())
    } else {
        Control::MovesFrom(stage.clone(), mv.from)
    };
    let question = say!(
        words,
        "confirm-move",
        played = words.played(game.board(), mv)
    );
    let confirm = Button::new(say!(words, "button-confirm"), Control::Play(stage, mv));
    Ok(
        Message::from_lines([seat.title(words), question, words.consequence(&after)])
            .with_picture(words.picture_of_options(game, &[mv], seat.bottom()))
            .with_buttons([confirm.primary(), back(cx, step_before), seat.cancel(cx)]),
    )
}

/// The moves that fit an announcement. The player has said what they want, so picking one plays it,
/// unless they have asked to preview every move.
pub fn among(cx: &Context<'_>, seat: Seat, fitting: Vec<Move>) -> HandlerResult {
    if fitting.len() > MOST_ENTRIES {
        return start(cx, seat);
    }
    let words = cx.words;
    let question = match seat {
        Seat::Line(_) => say!(words, "several-to-try", moves = fitting.len()),
        _ => say!(
            words,
            "several-fit",
            moves = fitting.len(),
            example = list(fitting.first())
        ),
    };
    let (prompt, control): (_, &dyn Fn(Move) -> Control) =
        if cx.settings.previews || matches!(seat, Seat::Line(_)) {
            (say!(words, "pick-move"), &|mv| seat.choose(mv))
        } else {
            (say!(words, "pick-to-play"), &|mv| {
                Control::Play(seat.stage(), mv)
            })
        };
    Ok(Message::from_lines([seat.title(words), question])
        .with_picture(words.picture_of_options(seat.game(), &fitting, seat.bottom()))
        .with_menu(&prompt, entries(cx, &seat, fitting, control))
        .with_buttons([seat.cancel(cx)]))
}

/// Samurai by samurai, shortest first.
pub fn in_reading_order(mut moves: Vec<Move>) -> Vec<Move> {
    moves.sort_by_key(|mv| (mv.from.file(), mv.from, mv.count(), mv.to.file(), mv.to));
    moves
}

fn entries(
    cx: &Context<'_>,
    seat: &Seat,
    moves: Vec<Move>,
    control: impl Fn(Move) -> Control,
) -> Vec<Button> {
    let entry = |mv| Button::new(label(cx.words, seat.game(), mv, seat.bottom()), control(mv));
    in_reading_order(moves).into_iter().map(entry).collect()
}

pub fn label(words: Words, game: &Game, mv: Move, bottom: Colour) -> String {
    format!("{} {}", words.played(game.board(), mv), arrow(mv, bottom))
}

/// Which way the move points in the picture.
fn arrow(mv: Move, bottom: Colour) -> &'static str {
    const ARROWS: [[&str; 3]; 3] = [["↙️", "⬇️", "↘️"], ["⬅️", "", "➡️"], ["↖️", "⬆️", "↗️"]];
    let seen = |step: Ordering| match bottom {
        Colour::Red => (1 + step as i8) as usize,
        Colour::Black => (1 - step as i8) as usize,
    };
    ARROWS[seen(mv.to.rank().cmp(&mv.from.rank()))][seen(mv.to.file().cmp(&mv.from.file()))]
}

fn back(cx: &Context<'_>, control: Control) -> Button {
    Button::new(say!(cx.words, "button-back"), control)
}
