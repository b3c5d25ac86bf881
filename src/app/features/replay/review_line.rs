//! Steps through the line that backs one of a review's remarks.

use super::remarks::{REMARKS_PER_PAGE, Remarks};
use crate::app::interaction::{Context, HandlerResult};
use crate::app::protocol::{Button, Control, Message};
use crate::app::wording::{say, token};
use crate::model::StoredGame;

/// The position after `played` moves of the line of the remark with this `index`.
pub fn show(cx: &Context<'_>, game: &StoredGame, index: usize, played: usize) -> HandlerResult {
    let words = cx.words;
    let unknown = || say!(words, "unknown-request");
    let remarks = cx.tx.review(game.id)?.unwrap_or_default();
    let Some(remark) = remarks.get(index) else {
        // The review could not be kept, as on a full disk.
        let again = words.review_button(game.id);
        return Err(Message::from(say!(words, "old-button"))
            .with_buttons([again])
            .into());
    };
    let total = remark.line.len();
    let played = played.min(total);
    let before = game.state.moves().iter().take(remark.played);
    let then = game
        .replayed(before.chain(&remark.line[..played]).copied())
        .ok_or_else(unknown)?;

    cx.check_may_review(game)?;
    cx.check_fair_play(&then)?;

    let review = Remarks {
        words,
        game,
        remarks: &remarks,
    };
    let step = match remark.line[..played].last() {
        None => say!(words, "line-start", number = remark.played + 1),
        Some(&mv) => {
            let mover = then.position().occupant(mv.to).ok_or_else(unknown)?;
            let mv = format!("{} **{}**", token(mover), words.played(then.board(), mv));
            say!(
                words,
                "line-step",
                step = played,
                steps = total,
                played = mv
            )
        }
    };
    let lines = [
        vec![words.title(game), review.sentence(remark), step],
        words.why_stuck(&then),
    ];
    let at = |played| Control::ReviewLine(game.id, index, played);
    let buttons = [
        played
            .checked_sub(1)
            .map(|back| Button::new(say!(words, "button-previous"), at(back))),
        (played < total).then(|| Button::new(say!(words, "button-next"), at(played + 1)).primary()),
        Some(words.flip_button(at(played))),
        Some(Button::new(
            say!(words, "button-review"),
            Control::Review(game.id, 1 + index / REMARKS_PER_PAGE),
        )),
    ];
    Ok(Message::from_lines(lines.concat())
        .with_picture(words.sketch(&then, &cx.seating_at(game)))
        .with_buttons(buttons.into_iter().flatten()))
}
