//! Choosing a move, from menus or by typing. Every step of the menus edits one private message.

use std::cmp::Ordering;

use super::context::Context;
use super::error::HandlerResult;
use super::target::MoveTarget;
use crate::app::protocol::{Button, Control, MENU_ENTRIES, MOST_ENTRIES, Message};
use crate::app::wording::{Words, list, say};
use crate::rules::{Announcement, Colour, Game, Misfit, Move, Square};

/// All the legal moves if one menu holds them, or else the samurai that can move.
pub fn start(cx: &Context<'_>, target: &mut dyn MoveTarget) -> HandlerResult {
    target.note_look(cx)?;
    let words = cx.words;
    let game = target.state();
    let legal = Vec::from_iter(game.legal_moves().iter());
    let mover = game.position().turn();
    let lines = std::iter::once(target.title(words)).chain(target.situation(cx));
    let message = Message::from_lines(lines).with_picture(words.picture(game, target.bottom()));
    let message = if legal.len() <= MENU_ENTRIES {
        message.with_menu(
            &say!(words, "pick-move"),
            entries(cx, target, legal, |mv| choose(target, mv)),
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
            (count > 0).then(|| Button::new(label, Control::MovesFrom(target.stage(), from)))
        });
        message.with_menu(&say!(words, "pick-samurai"), entries)
    };
    target.offer_more(cx, message)
}

pub fn destinations(cx: &Context<'_>, target: &dyn MoveTarget, from: Square) -> HandlerResult {
    let legal = target.state().legal_moves().iter();
    let moves: Vec<Move> = legal.filter(|mv| mv.from == from).collect();
    if moves.is_empty() {
        return target.refuse(cx, Misfit::NoSuchMove);
    }
    let words = cx.words;
    let question = say!(words, "where-to", square = from.to_string());
    Ok(Message::from_lines([target.title(words), question])
        .with_picture(words.picture_of_options(target.state(), &moves, target.bottom()))
        .with_menu(
            &say!(words, "pick-destination"),
            entries(cx, target, moves, |mv| choose(target, mv)),
        )
        .with_buttons([
            back(cx, Control::Moves(target.stage())),
            target.cancel_button(words),
        ]))
}

pub fn preview(cx: &Context<'_>, target: &dyn MoveTarget, mv: Move) -> HandlerResult {
    let mut after = target.state().clone();
    if let Err(rule) = after.play(mv) {
        return target.refuse(cx, Misfit::Move(mv, rule));
    }
    let words = cx.words;
    let game = target.state();
    let stage = target.stage();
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
        Message::from_lines([target.title(words), question, words.consequence(&after)])
            .with_picture(words.picture_of_options(game, &[mv], target.bottom()))
            .with_buttons([
                confirm.primary(),
                back(cx, step_before),
                target.cancel_button(words),
            ]),
    )
}

/// The moves that fit an announcement. The player has said what they want, so picking one plays it,
/// unless they have asked to preview every move.
pub fn among(cx: &Context<'_>, target: &mut dyn MoveTarget, fitting: Vec<Move>) -> HandlerResult {
    if fitting.len() > MOST_ENTRIES {
        return start(cx, target);
    }
    let words = cx.words;
    let question = if target.is_trial() {
        say!(words, "several-to-try", moves = fitting.len())
    } else {
        say!(
            words,
            "several-fit",
            moves = fitting.len(),
            example = list(fitting.first())
        )
    };
    let (prompt, control): (_, &dyn Fn(Move) -> Control) =
        if cx.settings.previews || target.is_trial() {
            (say!(words, "pick-move"), &|mv| choose(target, mv))
        } else {
            (say!(words, "pick-to-play"), &|mv| {
                Control::Play(target.stage(), mv)
            })
        };
    Ok(Message::from_lines([target.title(words), question])
        .with_picture(words.picture_of_options(target.state(), &fitting, target.bottom()))
        .with_menu(&prompt, entries(cx, target, fitting, control))
        .with_buttons([target.cancel_button(words)]))
}

/// Plays the move that was announced, or lets the player choose if that is not certain.
pub fn announce(
    cx: &Context<'_>,
    target: &mut dyn MoveTarget,
    announcement: &Announcement,
) -> HandlerResult {
    let fitting = match announcement.resolve(target.state()) {
        Ok(fitting) => fitting,
        Err(misfit) => return target.refuse(cx, misfit),
    };
    if let [only] = fitting[..]
        && !target.previews(cx, announcement)
    {
        return play(cx, target, only);
    }
    target.note_look(cx)?;
    match fitting[..] {
        [only] => preview(cx, target, only),
        _ => among(cx, target, fitting),
    }
}

pub fn play(cx: &Context<'_>, target: &mut dyn MoveTarget, mv: Move) -> HandlerResult {
    match target.state().check(mv) {
        Ok(()) => target.play_legal(cx, mv),
        Err(rule) => target.refuse(cx, Misfit::Move(mv, rule)),
    }
}

/// What choosing `mv` from a menu does.
fn choose(target: &dyn MoveTarget, mv: Move) -> Control {
    if target.is_trial() {
        Control::Play(target.stage(), mv)
    } else {
        Control::Preview(target.stage(), mv)
    }
}

/// Groups the moves by samurai, with each samurai's shortest move first.
pub fn in_reading_order(mut moves: Vec<Move>) -> Vec<Move> {
    moves.sort_by_key(|mv| (mv.from.file(), mv.from, mv.count(), mv.to.file(), mv.to));
    moves
}

fn entries(
    cx: &Context<'_>,
    target: &dyn MoveTarget,
    moves: Vec<Move>,
    control: impl Fn(Move) -> Control,
) -> Vec<Button> {
    let entry = |mv| {
        Button::new(
            label(cx.words, target.state(), mv, target.bottom()),
            control(mv),
        )
    };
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
