//! Hints, and giving up.

use super::{ending, in_hand};
use crate::app::interaction::{Context, HandlerResult, picker};
use crate::app::wording::{LAST_HINT, say};
use crate::model::{Attempt, Effort, FirstTry};

/// Each hint for one move says more than the last, so a step that would rule nothing out is skipped.
pub fn hint(cx: &Context<'_>, mut attempt: Attempt) -> HandlerResult {
    let words = cx.words;
    let (key, _) = attempt
        .puzzle
        .key()
        .ok_or_else(|| say!(words, "puzzle-no-answer"))?;
    in_hand::check_fair_play(cx, &attempt, &[key])?;
    in_hand::count(cx, &mut attempt, FirstTry::Helped)?;
    in_hand::note_effort(cx, &attempt, Effort::HELP)?;
    let game = &attempt.puzzle.game;
    let left_by = |step: u8| words.hint(game, key, step).1.len();
    let so_far = attempt
        .hints
        .checked_sub(1)
        .map_or(game.legal_moves().len(), left_by);
    let step = (attempt.hints..LAST_HINT).find(|&step| left_by(step) < so_far);
    let step = step.unwrap_or(LAST_HINT);
    let (advice, moves) = words.hint(game, key, step);
    attempt.hints = LAST_HINT.min(step + 1);
    let sketch = picker::sketch(cx, &attempt).narrowed_to(words, &moves);
    Ok(in_hand::present(cx, attempt)?
        .headed(advice)
        .with_picture(sketch))
}

pub fn show_solution(cx: &Context<'_>, mut attempt: Attempt) -> HandlerResult {
    let solution = attempt.puzzle.solution().unwrap_or_default();
    in_hand::check_fair_play(cx, &attempt, &solution)?;
    in_hand::count(cx, &mut attempt, FirstTry::Wrong)?;
    in_hand::note_effort(cx, &attempt, Effort::HELP)?;
    ending::given_up(cx, attempt, &solution)
}
