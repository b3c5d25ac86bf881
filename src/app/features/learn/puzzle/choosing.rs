//! Chooses one of the shipped puzzles: one of a grade, or one at the player's level.

use super::{begin, in_hand, unsolved};
use crate::app::interaction::{Context, HandlerResult};
use crate::engine::puzzles::Puzzle;
use crate::engine::puzzles::catalogue::{self, Entry};
use crate::model::{Grade, PuzzleSource, puzzle_of_the_day};
use crate::store::{StoreError, StoreResult};

pub fn of_grade(cx: &Context<'_>, grade: Grade) -> HandlerResult {
    let results = cx.tx.puzzle_results(cx.me)?;
    let todays = puzzle_of_the_day(cx.now.wall.day());
    let suits = |entry: &&Entry| Grade::of(entry) == grade && entry.id != todays.id;
    let mut entries = Vec::from_iter(catalogue::shipped().iter().filter(suits));
    let is_new = |entry: &&Entry| !results.contains_key(&entry.id);
    if entries.iter().any(is_new) {
        entries.retain(is_new);
    }
    draw(cx, PuzzleSource::Graded(grade), &entries)
}

/// One that is in hand comes first. After that, new ones take turns with missed ones that are due.
pub fn fitting(cx: &Context<'_>) -> HandlerResult {
    if let Ok(attempt) = unsolved(cx)
        && matches!(attempt.source, PuzzleSource::Fitted | PuzzleSource::Again)
    {
        return in_hand::present(cx, attempt);
    }
    let previous = cx.tx.attempt(cx.me)?;
    let results = cx.tx.puzzle_results(cx.me)?;
    let today = cx.now.wall.day();
    let todays = puzzle_of_the_day(today);
    let due = results
        .iter()
        .filter(|(id, result)| result.is_due_on(today) && **id != todays.id);
    let longest_due = due
        .filter_map(|(&id, result)| Some((result.day, catalogue::find(id)?)))
        .min_by_key(|&(day, _)| day);
    if let Some((_, entry)) = longest_due
        && previous
            .as_ref()
            .is_none_or(|it| it.source != PuzzleSource::Again)
    {
        return begin(cx, PuzzleSource::Again, set_up(entry)?);
    }
    let skill = previous.map(|it| it.skill).unwrap_or_default();
    let entries = skill.fitting(|entry| !results.contains_key(&entry.id) && entry.id != todays.id);
    draw(cx, PuzzleSource::Fitted, &entries)
}

fn draw(cx: &Context<'_>, source: PuzzleSource, entries: &[&Entry]) -> HandlerResult {
    begin(cx, source, set_up(entries[cx.draw_lot(entries.len())])?)
}

pub(in crate::app::features::learn) fn set_up(entry: &Entry) -> StoreResult<Puzzle> {
    let invalid = || StoreError::InvalidRow(format!("puzzle {}", entry.id));
    entry.puzzle().ok_or_else(invalid)
}
