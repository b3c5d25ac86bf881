//! The end of a puzzle: what it showed, what it counts for, and what comes next.

use super::in_hand;
use crate::app::interaction::{Context, HandlerResult, MoveTarget, picker};
use crate::app::lifecycle::club_puzzle;
use crate::app::protocol::{Button, Control, Message};
use crate::app::wording::{list, say, small};
use crate::engine::puzzles::{Goal, catalogue};
use crate::engine::turns;
use crate::model::{Attempt, ChapterProgress, FirstTry, Grade, PuzzleResult, PuzzleSource};
use crate::rules::Move;

/// `mv` is the last move of the solution.
pub fn solved(cx: &Context<'_>, mut attempt: Attempt, mv: Move) -> HandlerResult {
    let words = cx.words;
    let mut end = attempt.puzzle.game.clone();
    end.play(mv).map_err(|_| say!(words, "old-button"))?;
    in_hand::count(cx, &mut attempt, FirstTry::Right)?;
    if let Some(day) = attempt.source.day_of_issue() {
        club_puzzle::note_solved(cx.work(), cx.me, day, cx.server_id())?;
    }
    let played = words.played(end.board(), mv);
    let stuck = words.why_stuck(&end);
    let mut lines = vec![match attempt.puzzle.goal {
        _ if !stuck.is_empty() => say!(words, "puzzle-solved", played = played),
        Goal::HoldOut(turns) => say!(words, "puzzle-held-out", played = played, turns = turns),
        _ => say!(words, "puzzle-held", played = played),
    }];
    lines.extend(stuck);
    let today = cx.now.wall.day();
    let mut share = None;
    match attempt.source {
        PuzzleSource::Daily(day) => {
            attempt.streak.extend(day);
            lines.extend(match attempt.streak.length_on(today) {
                0 if attempt.streak.is_open_on(today) => None,
                0 => Some(say!(words, "puzzle-forfeited")),
                days => Some(say!(words, "puzzle-streak", days = days)),
            });
            let has_counted = attempt.streak.last_day == day;
            share = cx
                .share_button(Control::SharePuzzle(day))
                .filter(|_| has_counted);
        }
        PuzzleSource::Course(idea, place) => {
            let progress = ChapterProgress {
                idea,
                solved: place + 1,
                day: today,
            };
            cx.tx.advance_in_chapter(cx.me, progress)?;
            if progress.solved == catalogue::chapter(idea).len() {
                lines.push(match cx.tx.course_progress(cx.me)?.next_chapter() {
                    Some(_) => say!(words, "chapter-done", title = words.idea(idea)),
                    None => say!(words, "course-done"),
                });
            }
        }
        _ => {}
    }
    let sketch = words.sketch(&end, &attempt.seating(cx)).without_rays();
    let mut buttons = onwards(cx, attempt.source)?;
    buttons.extend(share);
    Ok(close(cx, attempt, lines, buttons)?.with_picture(sketch))
}

/// If it is the day's puzzle, that day cannot count towards the streak.
pub fn given_up(cx: &Context<'_>, mut attempt: Attempt, solution: &[Move]) -> HandlerResult {
    let words = cx.words;
    let line = words.announced_line(attempt.state(), solution);
    let mut lines = vec![match solution {
        [] => say!(words, "puzzle-no-answer"),
        _ => say!(words, "puzzle-solution", line = line),
    }];
    let (first_turn, _) = turns::split_first(solution);
    let sketch = picker::sketch(cx, &attempt).narrowed_to(words, first_turn);
    if let Some(day) = attempt
        .source
        .day()
        .filter(|&day| attempt.streak.is_open_on(day))
    {
        attempt.streak.forfeit(day);
        // A puzzle that was opened before midnight costs nothing of today.
        lines.extend((day == cx.now.wall.day()).then(|| say!(words, "puzzle-forfeited")));
    }
    let buttons = match attempt.source {
        // A chapter goes on only once its position has been played.
        PuzzleSource::Course(idea, place) => {
            let again = Button::new(
                say!(words, "button-again"),
                Control::CoursePosition(idea, place),
            );
            vec![again.primary(), words.course_button()]
        }
        source => onwards(cx, source)?,
    };
    Ok(close(cx, attempt, lines, buttons)?.with_picture(sketch))
}

/// Nothing is left to solve, so typed moves are for games again.
fn close(
    cx: &Context<'_>,
    mut attempt: Attempt,
    mut lines: Vec<String>,
    mut buttons: Vec<Button>,
) -> HandlerResult {
    let words = cx.words;
    attempt.is_solved = true;
    attempt.revision += 1;
    in_hand::save(cx, &mut attempt)?;
    let entry = catalogue::find(attempt.id);
    let result = cx.tx.puzzle_result(cx.me, attempt.id)?;
    let was_missed = result.is_some_and(|it| it.first_try != Some(FirstTry::Right));
    if was_missed && (entry.is_some() || matches!(attempt.source, PuzzleSource::Mistake(_))) {
        let days = PuzzleResult::DAYS_UNTIL_AGAIN;
        lines.push(say!(words, "puzzle-will-return", days = days));
    }
    if let Some(entry) = entry {
        lines.push(say!(words, "puzzle-level", level = attempt.skill.level));
        lines.push(small(&say!(
            words,
            "puzzle-about",
            id = entry.id.to_string(),
            grade = words.grade(Grade::of(entry)),
            difficulty = entry.difficulty,
            ideas = list(entry.ideas.iter().map(|&idea| words.idea(idea)))
        )));
        buttons.extend(entry.ideas.last().map(|&idea| words.chapter_button(idea)));
    }
    Ok(Message::from_lines(lines)
        .headed(attempt.title(words))
        .with_buttons(buttons))
}

fn onwards(cx: &Context<'_>, source: PuzzleSource) -> HandlerResult<Vec<Button>> {
    let words = cx.words;
    let next = |control| Button::new(say!(words, "button-next-puzzle"), control).primary();
    let more = || Button::new(say!(words, "button-more-puzzles"), Control::Grades);
    Ok(match source {
        PuzzleSource::Course(idea, place) if place + 1 < catalogue::chapter(idea).len() => {
            let control = Control::CoursePosition(idea, place + 1);
            vec![Button::new(say!(words, "button-next"), control).primary()]
        }
        PuzzleSource::Course(..) => {
            let first = match cx.tx.course_progress(cx.me)?.next_chapter() {
                Some(idea) => words.chapter_button(idea),
                None => words.puzzle_button(),
            };
            vec![
                first.primary(),
                words.practise_button(),
                words.course_button(),
            ]
        }
        PuzzleSource::Mistake(game) => vec![next(Control::Mistakes), words.review_button(game)],
        PuzzleSource::Review(game) => {
            vec![words.review_button(game).primary(), words.mistakes_button()]
        }
        PuzzleSource::Graded(grade) => vec![next(Control::Puzzle(grade)), more()],
        PuzzleSource::Daily(_)
        | PuzzleSource::Past(_)
        | PuzzleSource::Fitted
        | PuzzleSource::Again => {
            vec![next(Control::FittingPuzzle), more()]
        }
    })
}
