//! Telling the channel of a solved puzzle of the day.

use super::choosing::set_up;
use crate::app::interaction::{Context, HandlerResult};
use crate::app::protocol::Message;
use crate::app::wording::{Seating, Words, say};
use crate::model::{PuzzleSource, Streak, puzzle_of_the_day};
use crate::rules::Colour;

/// The post that says that the asker has solved the puzzle of `day`. It shows only the start.
pub fn boast(cx: &Context<'_>, words: Words, day: u32, name: String) -> HandlerResult {
    let is_recent =
        |streak: &Streak| streak.last_day == day && streak.length_on(cx.now.wall.day()) > 0;
    let streak = cx.tx.attempt(cx.me)?.map(|attempt| attempt.streak);
    let streak = streak.filter(is_recent);
    let streak = streak.ok_or_else(|| say!(cx.words, "share-old-puzzle"))?;
    let puzzle = set_up(puzzle_of_the_day(day))?;
    let title = words.puzzle_title(PuzzleSource::Daily(day), &puzzle);
    let solved = say!(words, "share-puzzle", player = name, days = streak.length);
    let sketch = words.sketch(&puzzle.game, &Seating::unnamed(Colour::Red));
    Ok(Message::from_lines([title, solved])
        .with_picture(sketch)
        .with_buttons([words.daily_puzzle_button().primary()]))
}
