//! Keeps the puzzle in hand, and what the first try at it counts for.

use crate::app::interaction::{Context, HandlerResult, picker};
use crate::app::wording::say;
use crate::engine::puzzles::catalogue;
use crate::model::{Attempt, Effort, FirstTry, PuzzleResult};
use crate::rules::Move;
use crate::store::StoreResult;

pub fn present(cx: &Context<'_>, mut attempt: Attempt) -> HandlerResult {
    save(cx, &mut attempt)?;
    picker::start(cx, &mut attempt)
}

/// This also makes the puzzle the active study, so that the next typed move does not land in a game.
pub fn save(cx: &Context<'_>, attempt: &mut Attempt) -> StoreResult {
    attempt.last_activity = cx.activity();
    cx.tx.put_down_study(cx.me, None)?;
    cx.tx.save_attempt(cx.me, attempt)
}

/// Only the first thing that happens in a go counts, and nothing once a go has been right.
/// The level moves only with the very first go at
/// a graded puzzle, and not if that began with a hint.
pub fn count(cx: &Context<'_>, attempt: &mut Attempt, first_try: FirstTry) -> StoreResult {
    if !std::mem::take(&mut attempt.is_clean) {
        return Ok(());
    }
    let earlier = cx.tx.puzzle_result(cx.me, attempt.id)?;
    let earlier = earlier.and_then(|result| result.first_try);
    if earlier == Some(FirstTry::Right) {
        return Ok(());
    }
    if let Some(entry) = catalogue::find(attempt.id)
        && earlier.is_none()
        && first_try != FirstTry::Helped
    {
        let is_right = first_try == FirstTry::Right;
        attempt.skill = attempt.skill.after(entry.difficulty, is_right);
    }
    let day = cx.now.wall.day();
    let first_try = Some(first_try);
    cx.tx
        .save_puzzle_result(cx.me, attempt.id, PuzzleResult { first_try, day })
}

/// Every wrong try and all help count for the list in a club's next post.
pub fn note_effort(cx: &Context<'_>, attempt: &Attempt, effort: Effort) -> StoreResult {
    match attempt.source.day_of_issue() {
        Some(day) => cx.tx.add_effort(cx.me, day, effort),
        None => Ok(()),
    }
}

/// Refuses to speak of the puzzle's position, or of one in `line` from there, if it is on the board in
/// one of the asker's rated games.
pub fn check_fair_play(cx: &Context<'_>, attempt: &Attempt, line: &[Move]) -> HandlerResult<()> {
    if let Some(id) = attempt.source.game()
        && let Some(game) = cx.tx.sound_games([id])?.first()
    {
        cx.check_may_review(game)?;
    }
    let game = &attempt.puzzle.game;
    match cx.rated_positions(game.board())?.along(game, line) {
        Some(rated) => Err(say!(cx.words, "fair-play-puzzle", game = rated.0).into()),
        None => Ok(()),
    }
}
