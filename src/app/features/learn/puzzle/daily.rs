//! Sets the puzzle of the day, or that of a club's post.

use super::choosing::set_up;
use super::{begin, in_hand, unsolved};
use crate::app::interaction::{Context, HandlerResult};
use crate::app::lifecycle::club_puzzle;
use crate::app::wording::say;
use crate::model::{PuzzleSource, puzzle_of_the_day};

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
    let mut remark = (!is_open).then(|| say!(cx.words, "solve-too-late"));
    if is_open {
        cx.remember_me_on(server)?;
        cx.tx.add_solver(server.id, day, cx.me)?;
        if cx.tx.has_solved(cx.me, day)? {
            club_puzzle::note_solved(cx.work(), cx.me, day, None)?;
            remark = Some(say!(cx.words, "solve-done-already"));
        }
    }
    // A post stays up past midnight, but an old one must not mend the asker's own streak.
    let source = match day == today || (is_open && day + 1 == today) {
        true => PuzzleSource::Daily(day),
        false => PuzzleSource::Past(day),
    };
    Ok(of_a_day(cx, day, source)?.headed(remark))
}

fn of_a_day(cx: &Context<'_>, day: u32, source: PuzzleSource) -> HandlerResult {
    match unsolved(cx) {
        Ok(attempt) if attempt.source == source => in_hand::present(cx, attempt),
        _ => begin(cx, source, set_up(puzzle_of_the_day(day))?),
    }
}
