//! Stepping through a game in private.

mod remarks;
pub mod review;
pub mod review_line;
pub mod share;
pub mod task;

use crate::app::interaction::{Context, HandlerResult};
use crate::app::lifecycle::reach::Look;
use crate::app::protocol::{Button, Control, MENU_ENTRIES, Message};
use crate::app::wording::{player, say, token};
use crate::model::{Format, GameSummary, StoredGame};
use crate::rules::Game;

const MOST_JUMPS: usize = 2 * MENU_ENTRIES;

/// The position after `played` moves, or after all that there are.
pub fn show(cx: &Context<'_>, mut game: StoredGame, played: usize) -> HandlerResult {
    let words = cx.words;
    let total = game.state.moves().len();
    let played = played.min(total);
    let then = position(cx, &game, played)?;
    let step = match then
        .moves()
        .last()
        .and_then(|&mv| Some((mv, then.position().occupant(mv.to)?)))
    {
        None => say!(words, "replay-start", total = total),
        Some((mv, mover)) => {
            let player = player(&game, mover);
            let mv = words.played(then.board(), mv);
            say!(
                words,
                "replay-step",
                number = played,
                total = total,
                player = player,
                played = mv
            )
        }
    };
    let mut lines = vec![words.title(&game), step];
    let picture = if played == total {
        cx.note_look(&mut game, Look::PositionOnly)?;
        lines.extend(words.result(&game));
        lines.extend(words.why_stuck(&game.state));
        words.sketch_of_game(&game, cx.bottom_of(&game))
    } else {
        words.sketch(&then, &cx.seating_at(&game))
    };

    // Two buttons may not lead to the same place.
    let steps = [
        (played > 1).then(|| (say!(words, "button-first"), 0)),
        (played > 0).then(|| (say!(words, "button-previous"), played - 1)),
        (played < total).then(|| (say!(words, "button-next"), played + 1)),
        (played + 1 < total).then(|| (say!(words, "button-last"), total)),
    ];
    let steps = steps
        .into_iter()
        .flatten()
        .map(|(label, to)| Button::new(label, Control::Replay(game.id, to)))
        .chain([words.flip_button(Control::Replay(game.id, played))]);
    let review = words.review_button(game.id).primary();
    let explore = Button::new(
        say!(words, "button-explore"),
        Control::Explore(game.id, played),
    );
    let more = then
        .outcome()
        .is_none()
        .then_some(explore)
        .into_iter()
        .chain([
            Button::new(say!(words, "button-gif"), Control::Animate(game.id)),
            Button::new(say!(words, "button-record"), Control::Record(game.id)),
        ])
        .chain(share::button(cx, &game));
    Ok(Message::from_lines(lines)
        .with_picture(picture)
        .with_menu(&say!(words, "pick-jump"), jumps(cx, &game))
        .with_buttons(steps)
        .with_buttons(
            (!game.is_running() && total > 0)
                .then_some(review)
                .into_iter()
                .chain(more),
        ))
}

/// An entry for every move or, in a long game, for every few.
fn jumps(cx: &Context<'_>, game: &StoredGame) -> Vec<Button> {
    let total = game.state.moves().len();
    let moves = (1..).zip(game.state.movers().zip(game.state.moves()));
    let entry = |(number, (mover, &mv))| {
        let played = cx.words.played(game.state.board(), mv);
        Button::new(
            format!("{number}. {} {played}", token(mover)),
            Control::Replay(game.id, number),
        )
    };
    moves
        .step_by(total.div_ceil(MOST_JUMPS).max(1))
        .map(entry)
        .collect()
}

pub fn control(game: &GameSummary, format: Format, played: usize) -> Control {
    match format {
        Format::Steps => Control::Replay(game.id, played),
        Format::Gif => Control::Animate(game.id),
        Format::Record => Control::Record(game.id),
    }
}

fn position(cx: &Context<'_>, game: &StoredGame, played: usize) -> HandlerResult<Game> {
    Ok(game
        .after(played)
        .ok_or_else(|| say!(cx.words, "unknown-request"))?)
}
