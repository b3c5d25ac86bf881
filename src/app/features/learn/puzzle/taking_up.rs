//! Begins a puzzle, or finds the one that is in hand.

use super::in_hand;
use crate::app::interaction::{Context, HandlerResult};
use crate::app::wording::{say, small};
use crate::engine::puzzles::{Puzzle, PuzzleId};
use crate::model::{Attempt, PuzzleResult, PuzzleSource};

/// Puts `puzzle` in the asker's hand, and says so if they have seen it before. A refusal changes nothing.
pub fn begin(cx: &Context<'_>, source: PuzzleSource, puzzle: Puzzle) -> HandlerResult {
    let previous = cx.tx.attempt(cx.me)?;
    let id = PuzzleId::of(&puzzle.game);
    let earlier = cx.tx.puzzle_result(cx.me, id)?;
    let day = cx.now.wall.day();
    let news = match source {
        PuzzleSource::Course(..) | PuzzleSource::Review(_) => None,
        _ if earlier.is_some_and(|it| it.is_due_on(day)) => Some(say!(cx.words, "puzzle-again")),
        _ => earlier.map(|_| small(&say!(cx.words, "puzzle-seen"))),
    };
    let attempt = Attempt {
        revision: previous.as_ref().map_or(0, |it| it.revision) + 1,
        id,
        source,
        puzzle,
        is_solved: false,
        is_clean: true,
        hints: 0,
        streak: previous.as_ref().map(|it| it.streak).unwrap_or_default(),
        skill: previous.map(|it| it.skill).unwrap_or_default(),
        last_activity: cx.activity(),
    };
    in_hand::check_fair_play(cx, &attempt, &[])?;
    cx.remember_me()?;
    if earlier.is_none() {
        let shown = PuzzleResult {
            first_try: None,
            day,
        };
        cx.tx.save_puzzle_result(cx.me, id, shown)?;
    }
    Ok(in_hand::present(cx, attempt)?.headed(news))
}

pub fn unsolved(cx: &Context<'_>) -> HandlerResult<Attempt> {
    let attempt = cx.tx.attempt(cx.me)?.filter(|attempt| !attempt.is_solved);
    let attempt = attempt.ok_or_else(|| say!(cx.words, "puzzle-none"))?;
    in_hand::check_fair_play(cx, &attempt, &[])?;
    Ok(attempt)
}

pub fn at(cx: &Context<'_>, revision: u32) -> HandlerResult<Attempt> {
    let attempt = Some(unsolved(cx)?).filter(|attempt| attempt.revision == revision);
    Ok(attempt.ok_or_else(|| say!(cx.words, "old-button"))?)
}
