//! The course that follows the lesson: a chapter for each idea, with a few positions to solve.

use strum::VariantArray;

use super::puzzle::{self, choosing};
use crate::app::interaction::{Context, HandlerResult};
use crate::app::protocol::Message;
use crate::app::wording::say;
use crate::engine::puzzles::catalogue;
use crate::engine::strategy::Idea;
use crate::model::PuzzleSource;

pub fn contents(cx: &Context<'_>) -> HandlerResult {
    let words = cx.words;
    let progress = cx.tx.course_progress(cx.me)?;
    let line = |&idea: &Idea| {
        let title = words.idea(idea);
        match progress.solved(idea) {
            _ if progress.has_finished(idea) => format!("✅ {title}"),
            0 => format!("▫️ {title}"),
            solved => format!("▶️ {title} · {solved}/{}", catalogue::chapter(idea).len()),
        }
    };
    let next = progress
        .next_chapter()
        .map(|idea| words.chapter_button(idea));
    // The table numbers its choices, and a chapter should keep its own number.
    let first =
        (!cx.is_at_the_table()).then(|| next.unwrap_or_else(|| words.puzzle_button()).primary());
    let chapters = Idea::VARIANTS
        .iter()
        .map(|&idea| words.chapter_button(idea));
    Ok(Message::from_lines(Idea::VARIANTS.iter().map(line))
        .headed(say!(words, "course-title"))
        .with_buttons(first)
        .with_menu(&say!(words, "pick-chapter"), chapters))
}

/// Opens it where the asker left it, or at its start if they have finished it.
pub fn chapter(cx: &Context<'_>, idea: Idea) -> HandlerResult {
    let progress = cx.tx.course_progress(cx.me)?;
    let place = match progress.has_finished(idea) {
        true => 0,
        false => progress.solved(idea),
    };
    position(cx, idea, place)
}

pub fn position(cx: &Context<'_>, idea: Idea, place: usize) -> HandlerResult {
    let entry = catalogue::chapter(idea).get(place);
    let entry = entry.ok_or_else(|| say!(cx.words, "unknown-request"))?;
    puzzle::begin(
        cx,
        PuzzleSource::Course(idea, place),
        choosing::set_up(entry)?,
    )
}
