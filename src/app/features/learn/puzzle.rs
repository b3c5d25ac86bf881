//! Puzzles: one for the day, or one of a grade. A player works on one at a time.

use strum::VariantArray;

use crate::app::interaction::{Context, HandlerResult, MoveTarget, picker};
use crate::app::protocol::options::GRADE;
use crate::app::protocol::{Button, Control, Message, MoveTargetId};
use crate::app::wording::{Seating, Words, say, small};
use crate::engine::puzzles::{LENGTHS, Puzzle, Response};
use crate::model::{Attempt, Grade, Streak};
use crate::rules::{Colour, Game, Move};
use crate::store::{StoreError, StoreResult};

/// `samurai puzzles` makes this file. The grades take turns, so the puzzles of the day vary.
const PUZZLES: &str = include_str!("../../../../assets/puzzles.txt");

/// Sets a puzzle of `grade`, or without one the puzzle of the day.
pub fn start(cx: &Context<'_>, grade: Option<Grade>) -> HandlerResult {
    let count = PUZZLES.lines().count();
    let today = cx.now.wall.day();
    let todays = today as usize % count;
    let index = grade.map_or(todays, |grade| {
        let indices = (grade as usize..count).step_by(LENGTHS.len());
        let others = Vec::from_iter(indices.filter(|&index| index != todays));
        others[cx.draw_lot(others.len())]
    });
    let previous = cx.tx.attempt(cx.me)?;
    cx.remember_me()?;
    let attempt = Attempt {
        revision: previous.as_ref().map_or(0, |previous| previous.revision) + 1,
        number: index as u32 + 1,
        day: grade.is_none().then_some(today),
        puzzle: numbered(index)?,
        is_solved: false,
        streak: previous.map(|previous| previous.streak).unwrap_or_default(),
        last_activity: cx.activity(),
    };
    present(cx, attempt, None)
}

/// The post that says that the asker has solved the puzzle of `day`. It shows only the start.
pub fn boast(cx: &Context<'_>, words: Words, day: u32, name: String) -> HandlerResult {
    let is_recent =
        |streak: &Streak| streak.last_day == day && streak.length_on(cx.now.wall.day()) > 0;
    let streak = cx.tx.attempt(cx.me)?.map(|attempt| attempt.streak);
    let streak = streak.filter(is_recent);
    let streak = streak.ok_or_else(|| say!(cx.words, "share-old-puzzle"))?;
    let Puzzle { game, wins_in } = numbered(day as usize % PUZZLES.lines().count())?;
    let title = say!(
        words,
        "puzzle-title",
        name = say!(words, "puzzle-of-the-day"),
        colour = words.colour(game.position().turn()),
        moves = wins_in
    );
    let solved = say!(words, "share-puzzle", player = name, days = streak.length);
    let sketch = words.sketch(&game, &Seating::unnamed(Colour::Red));
    let button = Button::new(say!(words, "button-puzzle"), Control::DailyPuzzle);
    Ok(Message::from_lines([title, solved])
        .with_picture(sketch)
        .with_buttons([button.primary()]))
}

fn numbered(index: usize) -> StoreResult<Puzzle> {
    let puzzle = PUZZLES.lines().nth(index).and_then(|it| it.parse().ok());
    puzzle.ok_or_else(|| StoreError::InvalidRow(format!("puzzle {index}")))
}

pub fn unsolved(cx: &Context<'_>) -> HandlerResult<Attempt> {
    let attempt = cx.tx.attempt(cx.me)?.filter(|attempt| !attempt.is_solved);
    Ok(attempt.ok_or_else(|| say!(cx.words, "puzzle-none"))?)
}

pub fn at(cx: &Context<'_>, revision: u32) -> HandlerResult<Attempt> {
    let attempt = Some(unsolved(cx)?).filter(|attempt| attempt.revision == revision);
    Ok(attempt.ok_or_else(|| say!(cx.words, "old-button"))?)
}

impl MoveTarget for Attempt {
    fn state(&self) -> &Game {
        &self.puzzle.game
    }

    fn target_id(&self) -> MoveTargetId {
        MoveTargetId::Puzzle(self.revision)
    }

    fn title(&self, words: Words) -> String {
        let name = match self.day {
            Some(_) => say!(words, "puzzle-of-the-day"),
            None => say!(words, "puzzle-name", number = self.number),
        };
        say!(
            words,
            "puzzle-title",
            name = name,
            colour = words.colour(self.state().position().turn()),
            moves = self.puzzle.wins_in
        )
    }

    fn situation(&self, cx: &Context<'_>) -> Vec<String> {
        let words = cx.words;
        let position = self.state().position();
        let mut lines = vec![words.order(position.demand())];
        if position.has_used_anzen(position.turn()) {
            lines.push(say!(words, "puzzle-anzen-spent"));
        }
        if self.day.is_some_and(|day| self.streak.is_open_on(day)) {
            lines.push(small(&say!(words, "puzzle-solution-costs")));
        }
        lines
    }

    fn buttons(&self, cx: &Context<'_>) -> HandlerResult<Vec<Button>> {
        let words = cx.words;
        Ok(vec![
            Button::new(say!(words, "button-hint"), Control::Hint(self.revision)),
            Button::new(
                say!(words, "button-solution"),
                Control::Solution(self.revision),
            ),
            words.flip_button(Control::Moves(self.target_id())),
            self.cancel_button(words),
        ])
    }

    fn play_legal(&mut self, cx: &Context<'_>, mv: Move) -> HandlerResult {
        play(cx, self.clone(), mv)
    }

    fn cancel_button(&self, words: Words) -> Button {
        Button::new(say!(words, "button-cancel"), Control::PutDown)
    }
}

pub fn hint(cx: &Context<'_>, attempt: Attempt) -> HandlerResult {
    let Some(square) = attempt.puzzle.solutions().first().map(|mv| mv.from) else {
        return present(cx, attempt, None);
    };
    let legal = attempt.state().legal_moves().iter();
    let its_moves = Vec::from_iter(legal.filter(|mv| mv.from == square));
    let sketch = picker::sketch(cx, &attempt).narrowed_to(cx.words, &its_moves);
    let hint = say!(cx.words, "puzzle-hint", square = square.to_string());
    Ok(present(cx, attempt, Some(hint))?.with_picture(sketch))
}

/// Gives the puzzle up. If it is the day's, that day cannot count towards the streak.
pub fn show_solution(cx: &Context<'_>, mut attempt: Attempt) -> HandlerResult {
    let words = cx.words;
    let solution = attempt.puzzle.solution();
    let line = words.announced_line(attempt.state(), &solution);
    let mut lines = vec![
        attempt.title(words),
        say!(words, "puzzle-solution", line = line),
    ];
    let sketch =
        picker::sketch(cx, &attempt).narrowed_to(words, &solution[..solution.len().min(1)]);
    if let Some(day) = attempt.day.filter(|&day| attempt.streak.is_open_on(day)) {
        attempt.streak.forfeit(day);
        // A puzzle that was opened before midnight costs nothing of today.
        lines.extend((day == cx.now.wall.day()).then(|| say!(words, "puzzle-forfeited")));
    }
    lines.push(say!(words, "puzzle-another"));
    // Nothing is left to solve, so typed moves are for games again.
    attempt.is_solved = true;
    attempt.revision += 1;
    save(cx, attempt)?;
    Ok(Message::from_lines(lines)
        .with_picture(sketch)
        .with_buttons(another(words)))
}

fn another(words: Words) -> impl Iterator<Item = Button> {
    let button = move |&grade: &Grade| {
        Button::new(
            words.choice_name(GRADE, &grade.to_string()),
            Control::Puzzle(grade),
        )
    };
    Grade::VARIANTS.iter().map(button)
}

fn play(cx: &Context<'_>, mut attempt: Attempt, mv: Move) -> HandlerResult {
    let words = cx.words;
    let board = attempt.puzzle.game.board().clone();
    let played = words.played(&board, mv);
    let escape = match attempt.puzzle.answer(mv) {
        Some(Response::Solved) => return solved(cx, attempt, mv),
        Some(Response::Defended(rest)) => {
            let reply = rest
                .game
                .moves()
                .last()
                .map(|&reply| words.played(&board, reply));
            attempt.puzzle = rest;
            attempt.revision += 1;
            let news = say!(
                words,
                "puzzle-right",
                played = played,
                reply = reply.unwrap_or_default()
            );
            return present(cx, attempt, Some(news));
        }
        Some(Response::Refuted(reply)) => reply,
        None => None,
    };
    let news = match escape {
        Some(reply) => say!(
            words,
            "puzzle-escape",
            played = played,
            reply = words.played(&board, reply)
        ),
        None => say!(words, "puzzle-wrong", played = played),
    };
    present(cx, attempt, Some(news))
}

fn solved(cx: &Context<'_>, mut attempt: Attempt, mv: Move) -> HandlerResult {
    let words = cx.words;
    let mut game = attempt.puzzle.game.clone();
    let seating = attempt.seating(cx);
    game.play(mv).map_err(|_| say!(words, "old-button"))?;
    attempt.is_solved = true;
    attempt.revision += 1;
    if let Some(day) = attempt.day {
        attempt.streak.extend(day);
    }
    let today = cx.now.wall.day();
    let streak = match attempt.streak.length_on(today) {
        0 if attempt.day.is_some() && !attempt.streak.is_open_on(today) => format!(
            "{} {}",
            say!(words, "puzzle-forfeited"),
            say!(words, "puzzle-another")
        ),
        0 => say!(words, "puzzle-no-streak"),
        days => say!(words, "puzzle-streak", days = days),
    };
    let counted_day = attempt.day.filter(|&day| attempt.streak.last_day == day);
    let share = counted_day.and_then(|day| cx.share_button(Control::SharePuzzle(day)));
    save(cx, attempt)?;
    Ok(Message::from_lines([
        say!(
            words,
            "puzzle-solved",
            played = words.played(game.board(), mv)
        ),
        streak,
    ])
    .with_picture(words.sketch(&game, &seating))
    .with_buttons(another(words).chain(share)))
}

/// This also makes the puzzle the active practice, so that the next typed move does not land in a
/// game.
fn save(cx: &Context<'_>, mut attempt: Attempt) -> HandlerResult<Attempt> {
    attempt.last_activity = cx.activity();
    cx.tx.put_down_study(cx.me, None)?;
    cx.tx.save_attempt(cx.me, &attempt)?;
    Ok(attempt)
}

fn present(cx: &Context<'_>, attempt: Attempt, news: Option<String>) -> HandlerResult {
    Ok(picker::start(cx, &mut save(cx, attempt)?)?.headed(news))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn there_is_a_years_worth_of_different_puzzles_in_their_grades() {
        let puzzles: Vec<Puzzle> = PUZZLES.lines().map(|line| line.parse().unwrap()).collect();
        let positions: HashSet<_> = puzzles
            .iter()
            .map(|puzzle| *puzzle.game.position())
            .collect();
        assert!(positions.len() == puzzles.len() && puzzles.len() >= 365);
        assert_eq!(LENGTHS.len(), Grade::VARIANTS.len());
        assert!(
            puzzles
                .iter()
                .zip(LENGTHS.cycle())
                .all(|(puzzle, length)| puzzle.wins_in == length)
        );
        for puzzle in puzzles.iter().step_by(11) {
            assert!(puzzle.is_proved(), "{puzzle}");
            assert_eq!(puzzle.solutions().len(), 1, "{puzzle}");
        }
    }
}
