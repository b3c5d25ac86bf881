//! Choosing a move without typing. Every step is the same private message, edited.

use std::cmp::Ordering;

use super::context::{Answer, Context};
use super::control::{Control, Stage};
use super::reply::{Button, MENU_ENTRIES, MOST_ENTRIES, Message};
use super::seat::Seat;
use super::turn;
use super::wording::say;
use crate::rules::{Colour, Misfit, Move, Square};

/// All the legal moves if one menu holds them, or else the samurai that can move.
pub fn start(cx: &Context<'_>, mut seat: Seat) -> Answer {
    seat.note_look(cx)?;
    let (words, game) = (cx.words, seat.game());
    let (legal, mover) = (
        Vec::from_iter(game.legal_moves().iter()),
        game.position().turn(),
    );
    let lines = std::iter::once(seat.title(words)).chain(seat.situation(cx));
    let message = Message::from_lines(lines).with_picture(words.picture(game, mover));
    let message = if legal.len() <= MENU_ENTRIES {
        message.with_menu(
            &say!(words, "pick-move"),
            entries(cx, &seat, legal, Control::Preview),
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

pub fn destinations(cx: &Context<'_>, seat: &Seat, from: Square) -> Answer {
    let legal = seat.game().legal_moves().iter();
    let moves: Vec<Move> = legal.filter(|mv| mv.from == from).collect();
    if moves.is_empty() {
        return Err(turn::refusal(cx, seat, Misfit::NoSuchMove));
    }
    let words = cx.words;
    let question = say!(words, "where-to", square = from.to_string());
    Ok(Message::from_lines([seat.title(words), question])
        .with_picture(words.picture_of_options(seat.game(), &moves))
        .with_menu(
            &say!(words, "pick-destination"),
            entries(cx, seat, moves, Control::Preview),
        )
        .with_buttons([back(cx, Control::Moves(seat.stage())), seat.cancel(cx)]))
}

pub fn preview(cx: &Context<'_>, seat: &Seat, mv: Move) -> Answer {
    turn::check(cx, seat, mv)?;
    let (words, game, stage) = (cx.words, seat.game(), seat.stage());
    let step_before = if game.legal_moves().len() <= MENU_ENTRIES {
        Control::Moves(stage)
    } else {
        Control::MovesFrom(stage, mv.from)
    };
    let question = say!(
        words,
        "confirm-move",
        played = words.played(game.board(), mv)
    );
    let confirm = Button::new(say!(words, "button-confirm"), Control::Play(stage, mv));
    Ok(Message::from_lines([seat.title(words), question])
        .with_picture(words.picture_of_options(game, &[mv]))
        .with_buttons([confirm.primary(), back(cx, step_before), seat.cancel(cx)]))
}

/// The moves that fit an announcement. The player has said what they want, so picking one plays it,
/// unless they have asked to preview every move.
pub fn among(cx: &Context<'_>, seat: Seat, fitting: Vec<Move>) -> Answer {
    if fitting.len() > MOST_ENTRIES {
        return start(cx, seat);
    }
    let words = cx.words;
    let (prompt, control): (_, fn(_, _) -> _) = if cx.settings.previews {
        (say!(words, "pick-move"), Control::Preview)
    } else {
        (say!(words, "pick-to-play"), Control::Play)
    };
    Ok(
        Message::from(say!(words, "several-fit", moves = fitting.len()))
            .with_picture(words.picture_of_options(seat.game(), &fitting))
            .with_menu(&prompt, entries(cx, &seat, fitting, control))
            .with_buttons([seat.cancel(cx)]),
    )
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
    control: fn(Stage, Move) -> Control,
) -> Vec<Button> {
    let entry = |mv: Move| {
        let played = cx.words.played(seat.game().board(), mv);
        let arrow = arrow(mv, seat.game().position().turn());
        Button::new(format!("{played} {arrow}"), control(seat.stage(), mv))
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
