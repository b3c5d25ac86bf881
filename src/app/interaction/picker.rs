//! Choosing a move, from menus or by typing. Every step of the menus edits one private message.

use super::context::Context;
use super::error::HandlerResult;
use super::target::MoveTarget;
use crate::app::lifecycle::reach::Look;
use crate::app::protocol::{
    BUTTONS_A_ROW, Button, Control, MOST_ENTRIES, Message, MoveTargetId, ROWS,
};
use crate::app::wording::{MoveMenus, Sketch, in_reading_order, list, say};
use crate::rules::{Announcement, Colour, Misfit, Move, Square};

/// The position, with its legal moves to choose from.
pub fn start(cx: &Context<'_>, target: &mut dyn MoveTarget) -> HandlerResult {
    start_with(cx, target, Vec::new())
}

/// As [`start`], with `first` before the target's own buttons.
pub fn start_with(
    cx: &Context<'_>,
    target: &mut dyn MoveTarget,
    first: Vec<Button>,
) -> HandlerResult {
    target.note_look(cx, Look::WithTheClock)?;
    let mut buttons = first;
    buttons.extend(target.buttons(cx)?);
    // A real move is never made a tap longer for the sake of a button.
    let button_rows = if target.is_trial() {
        buttons.len().div_ceil(BUTTONS_A_ROW)
    } else {
        1
    };
    let lines = std::iter::once(target.title(cx.words)).chain(target.situation(cx));
    Ok(Message::from_lines(lines)
        .with_picture(sketch(cx, target))
        .with_rows(menus(cx, target).rows(ROWS - button_rows))
        .with_buttons(buttons))
}

pub fn destinations(cx: &Context<'_>, target: &dyn MoveTarget, from: Square) -> HandlerResult {
    let legal = target.state().legal_moves().iter();
    let moves = in_reading_order(legal.filter(|mv| mv.from == from).collect());
    if moves.is_empty() {
        return target.refuse(cx, Misfit::NoSuchMove);
    }
    let words = cx.words;
    let question = say!(words, "where-to", square = from.to_string());
    Ok(Message::from_lines([target.title(words), question])
        .with_picture(sketch(cx, target).narrowed_to(words, &moves))
        .with_menu(
            &say!(words, "pick-destination"),
            menus(cx, target).entries(&moves),
        )
        .with_buttons([
            back(cx, target),
            words.flip_button(Control::MovesFrom(target.target_id(), from)),
            target.cancel_button(words),
        ]))
}

/// The position after `mv`, with the replies that it leaves.
pub fn preview(cx: &Context<'_>, target: &dyn MoveTarget, mv: Move) -> HandlerResult {
    let game = target.state();
    let mut after = game.clone();
    if let Err(rule) = after.play(mv) {
        return target.refuse(cx, Misfit::Move(mv, rule));
    }
    if let Some(objection) = target.objection(cx, mv)? {
        return Ok(objection);
    }
    let words = cx.words;
    let played = words.played(game.board(), mv);
    let (question, confirm) = match target.is_a_vote() {
        true => (
            say!(words, "confirm-vote", played = played),
            say!(words, "button-vote"),
        ),
        false => (
            say!(words, "confirm-move", played = played),
            say!(words, "button-confirm"),
        ),
    };
    let mut lines = vec![target.title(words), question];
    let sketch = if target.has_an_answer_to_hide() {
        sketch(cx, target).narrowed_to(words, &[mv])
    } else {
        lines.extend(words.consequence(&after));
        lines.extend(words.costs(game, &after));
        let mut sketch = words.sketch(&after, &target.seating(cx));
        sketch.scene.caption.headline = words.replies(&after);
        sketch.scene.caption.side = Some(after.position().turn());
        sketch
    };
    lines.extend(target.side_effect(cx));
    let confirm = Button::new(confirm, Control::Play(target.target_id(), mv));
    let explore = target.explore_after(mv);
    let buttons = [
        Some(confirm.primary()),
        Some(back(cx, target)),
        explore.map(|control| Button::new(say!(words, "button-explore"), control)),
        Some(words.flip_button(Control::Preview(target.target_id(), mv))),
        Some(target.cancel_button(words)),
    ];
    Ok(Message::from_lines(lines)
        .with_picture(sketch)
        .with_buttons(buttons.into_iter().flatten()))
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
    let mut menus = menus(cx, target);
    let prompt = if cx.settings.previews || target.is_trial() || target.is_a_vote() {
        say!(words, "pick-move")
    } else {
        menus.choose = Control::Play;
        say!(words, "pick-to-play")
    };
    let lines = [target.title(words), question]
        .into_iter()
        .chain(target.side_effect(cx));
    Ok(Message::from_lines(lines)
        .with_picture(sketch(cx, target).narrowed_to(words, &fitting))
        .with_menu(&prompt, menus.entries(&in_reading_order(fitting)))
        .with_buttons([target.cancel_button(words)]))
}

/// Plays the move that was announced, or lets the player choose if that is not certain.
pub fn announce(
    cx: &Context<'_>,
    target: &mut dyn MoveTarget,
    announcement: &Announcement,
) -> HandlerResult {
    let (fitting, is_certain) = match resolve(cx, target, announcement) {
        Ok(resolved) => resolved,
        Err(misfit) => return target.refuse(cx, misfit),
    };
    if let [only] = fitting[..]
        && is_certain
        && !target.previews(cx, announcement)
    {
        return play(cx, target, only);
    }
    target.note_look(cx, Look::PositionOnly)?;
    match fitting[..] {
        [only] => preview(cx, target, only),
        _ => among(cx, target, fitting),
    }
}

pub fn play(cx: &Context<'_>, target: &mut dyn MoveTarget, mv: Move) -> HandlerResult {
    if let Err(rule) = target.state().check(mv) {
        return target.refuse(cx, Misfit::Move(mv, rule));
    }
    match target.objection(cx, mv)? {
        Some(objection) => Ok(objection),
        None => target.play_legal(cx, mv),
    }
}

pub fn menus<'a>(cx: &Context<'_>, target: &'a dyn MoveTarget) -> MoveMenus<'a> {
    let choose: fn(MoveTargetId, Move) -> Control = if target.is_trial() {
        Control::Play
    } else {
        Control::Preview
    };
    MoveMenus {
        words: cx.words,
        game: target.state(),
        target_id: target.target_id(),
        bottom: target.seating(cx).bottom,
        choose,
    }
}

pub fn sketch(cx: &Context<'_>, target: &dyn MoveTarget) -> Sketch {
    cx.words.sketch(target.state(), &target.seating(cx))
}

pub fn back(cx: &Context<'_>, target: &dyn MoveTarget) -> Button {
    Button::new(
        say!(cx.words, "button-back"),
        Control::Moves(target.target_id()),
    )
}

/// The moves that fit, and whether they are certain to be what was meant. `up` is up in the asker's
/// own pictures, or else the other way if only that fits. It is certain only where their pictures
/// and the posts agree, and where a flipped board would give it no other meaning.
fn resolve(
    cx: &Context<'_>,
    target: &dyn MoveTarget,
    announcement: &Announcement,
) -> Result<(Vec<Move>, bool), Misfit> {
    let game = target.state();
    if !announcement.depends_on_the_view() {
        return Ok((announcement.resolve(game)?, true));
    }
    let is_as_posted = target.seating(cx).bottom == Colour::Red;
    let mut readings = [announcement.clone(), announcement.turned()];
    if !is_as_posted {
        readings.reverse();
    }
    let [likely, other] = readings;
    match likely.resolve(game) {
        Ok(fitting) => Ok((fitting, is_as_posted && other.resolve(game).is_err())),
        Err(misfit) => Ok((other.resolve(game).map_err(|_| misfit)?, false)),
    }
}
