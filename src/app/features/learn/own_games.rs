//! Puzzles from games that have been played: the asker's mistakes, and where a game turned.

use std::collections::HashSet;

use super::puzzle;
use crate::app::interaction::{Context, HandlerError, HandlerResult};
use crate::app::protocol::{Button, Control, Message, Task, TaskKind};
use crate::app::wording::{Words, say};
use crate::engine::mistakes::{TurningPoint, short_mistakes};
use crate::engine::puzzles::{Puzzle, PuzzleId};
use crate::model::{FirstTry, Mistake, PuzzleResult, PuzzleSource, StoredGame, UserId};

/// Sets the position in which a reviewed game turned.
pub fn better_move(cx: &Context<'_>, game: &StoredGame) -> HandlerResult {
    let words = cx.words;
    cx.check_may_review(game)?;
    let refusal = |text: String| Message::from(text).with_buttons([words.review_button(game.id)]);
    // The review may not have been kept, as on a full disk.
    let remarks = cx
        .tx
        .review(game.id)?
        .ok_or_else(|| refusal(say!(words, "old-button")))?;
    let puzzle = TurningPoint::of(&game.state, &remarks).and_then(|point| point.puzzle());
    let puzzle = puzzle.ok_or_else(|| refusal(say!(words, "puzzle-no-answer")))?;
    puzzle::begin(cx, PuzzleSource::Review(game.id), puzzle)
}

/// The search for mistakes, if a game has ended since the last one.
pub fn search(cx: &Context<'_>) -> HandlerResult<Option<Task>> {
    let games = cx.tx.unsearched_games(cx.me)?;
    if games.is_empty() {
        return Ok(None);
    }
    let mut results = cx.tx.puzzle_results(cx.me)?;
    let mistakes = cx.tx.mistakes(cx.me)?;
    let waiting = mistakes
        .iter()
        .filter(|it| is_ready(cx, results.get(&it.id)))
        .count();
    results.retain(|_, result| result.first_try.is_some());
    let tried = results.into_keys().collect();
    Ok(Some(cx.task(TaskKind::Mistakes {
        games,
        tried,
        waiting,
    })))
}

/// The latest of them, with the oldest first. Twenty games can take most of a second.
pub fn mistakes_in(games: &[StoredGame], player: UserId) -> Vec<Mistake> {
    let in_game = |game: &StoredGame| {
        let puzzles = game
            .colour_of(player)
            .map(|colour| short_mistakes(&game.state, colour));
        Vec::from_iter(puzzles.into_iter().flatten().map(|puzzle| Mistake {
            id: PuzzleId::of(&puzzle.game),
            game: game.id,
            played: puzzle.game.moves().len(),
            goal: puzzle.goal,
        }))
    };
    let latest_first = games
        .iter()
        .rev()
        .flat_map(|game| in_game(game).into_iter().rev());
    let mut seen = HashSet::new();
    let different = latest_first.filter(|mistake| seen.insert(mistake.id));
    let mut mistakes = Vec::from_iter(different.take(Mistake::MOST_KEPT));
    mistakes.reverse();
    mistakes
}

pub fn findings(words: Words, games: usize, new: usize, waiting: usize) -> Message {
    let first = match new + waiting {
        0 => words.puzzle_button(),
        _ => Button::new(say!(words, "button-next-puzzle"), Control::Mistakes),
    };
    Message::from(say!(words, "mistakes-found", games = games, mistakes = new))
        .followed_by((waiting > 0).then(|| say!(words, "mistakes-waiting", mistakes = waiting)))
        .with_buttons([first.primary()])
}

/// Whether a mistake has yet to be tried, or is due again.
fn is_ready(cx: &Context<'_>, result: Option<&PuzzleResult>) -> bool {
    result.is_none_or(|it| it.first_try.is_none() || it.is_due_on(cx.now.wall.day()))
}

/// The latest mistake that has not been put right, and that fair play allows.
pub fn next_mistake(cx: &Context<'_>) -> HandlerResult {
    let words = cx.words;
    let results = cx.tx.puzzle_results(cx.me)?;
    let mut mistakes = cx.tx.mistakes(cx.me)?;
    let has_any = !mistakes.is_empty();
    mistakes.retain(|it| {
        results
            .get(&it.id)
            .is_none_or(|it| it.first_try != Some(FirstTry::Right))
    });
    let mut withheld = None;
    for mistake in mistakes
        .iter()
        .filter(|it| is_ready(cx, results.get(&it.id)))
    {
        let games = cx.tx.sound_games([mistake.game])?;
        let Some(game) = games.first().and_then(|game| game.after(mistake.played)) else {
            continue;
        };
        let puzzle = Puzzle {
            game,
            goal: mistake.goal,
        };
        match puzzle::begin(cx, PuzzleSource::Mistake(mistake.game), puzzle) {
            Err(refusal @ HandlerError::Refusal(_)) => withheld = Some(refusal),
            outcome => return outcome,
        }
    }
    let news = match (withheld, mistakes.len()) {
        (Some(refusal), _) => return Err(refusal),
        (None, 0) if has_any => say!(words, "mistakes-done"),
        (None, 0) => say!(words, "mistakes-none"),
        (None, left) => {
            let days = PuzzleResult::DAYS_UNTIL_AGAIN;
            say!(words, "mistakes-later", mistakes = left, days = days)
        }
    };
    Ok(
        Message::from(news)
            .with_buttons([words.puzzle_button().primary(), words.practise_button()]),
    )
}
