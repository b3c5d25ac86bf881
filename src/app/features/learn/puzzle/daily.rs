//! Sets the puzzle of the day, or that of a club's post.

use super::choosing::set_up;
use super::{begin, in_hand, unsolved};
use crate::app::interaction::{Context, HandlerResult};
use crate::app::lifecycle::club_puzzle;
use crate::app::wording::{say, small};
use crate::model::{Effort, FirstTry, PuzzleSource, Solver, puzzle_of_the_day};
use crate::store::StoreResult;

pub fn of_the_day(cx: &Context<'_>) -> HandlerResult {
    let today = cx.now.wall.day();
    of_a_day(cx, today, PuzzleSource::Daily(today))
}

/// Sets the puzzle that the club's post of `day` shows. Until a later post, the asker will be named
/// if they solve it.
pub fn from_the_post(cx: &Context<'_>, day: u32) -> HandlerResult {
    let (server, today) = (cx.server()?, cx.now.wall.day());
    if day > today {
        return Err(say!(cx.words, "unknown-request").into());
    }
    let is_open = club_puzzle::is_open(cx.work(), server.id, day)?;
    if is_open {
        cx.remember_me_on(server)?;
        let (player, effort) = (cx.me, effort_so_far(cx, day)?);
        cx.tx
            .add_solver(server.id, day, Solver { player, effort })?;
    }
    // A post stays up past midnight, but an old one must not mend the asker's own streak.
    let source = match day == today || (is_open && day + 1 == today) {
        true => PuzzleSource::Daily(day),
        false => PuzzleSource::Past(day),
    };
    let too_late = (!is_open).then(|| small(&say!(cx.words, "solve-too-late")));
    Ok(of_a_day(cx, day, source)?.followed_by(too_late))
}

/// A try or a hint before pressing `Solve` counts too.
fn effort_so_far(cx: &Context<'_>, day: u32) -> StoreResult<Effort> {
    let result = cx.tx.puzzle_result(cx.me, puzzle_of_the_day(day).id)?;
    let has_given_up = cx
        .tx
        .attempt(cx.me)?
        .is_some_and(|it| it.streak.forfeited_day == day);
    Ok(
        match result
            .filter(|it| it.day >= day)
            .and_then(|it| it.first_try)
        {
            _ if has_given_up => Effort::HELP,
            Some(FirstTry::Helped) => Effort::HELP,
            Some(FirstTry::Wrong) => Effort::WRONG_TRY,
            Some(FirstTry::Right) | None => Effort::default(),
        },
    )
}

fn of_a_day(cx: &Context<'_>, day: u32, source: PuzzleSource) -> HandlerResult {
    match unsolved(cx) {
        Ok(attempt) if attempt.source == source => in_hand::present(cx, attempt),
        _ => begin(cx, source, set_up(puzzle_of_the_day(day))?),
    }
}
