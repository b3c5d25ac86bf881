//! The screens behind Home that ask for what a command would take as an option.

use strum::VariantArray;

use crate::app::interaction::{Context, HandlerResult};
use crate::app::protocol::options::GRADE;
use crate::app::protocol::{Button, Control, Message};
use crate::app::wording::{Words, say, small};
use crate::engine::Level;
use crate::model::Grade;
use crate::store::StoreResult;

/// The one above the highest that the asker has beaten.
pub(super) fn next_level(cx: &Context<'_>) -> StoreResult<Level> {
    let beaten = cx.tx.highest_level_beaten(cx.me)?;
    Ok(beaten.map_or(Level::FIRST, |it| it.next().unwrap_or(it)))
}

pub fn levels(cx: &Context<'_>) -> HandlerResult {
    let words = cx.words;
    let next = next_level(cx)?;
    let button = |level| match words.level_button(level) {
        button if level == next => button.primary(),
        button => button,
    };
    let in_public = cx
        .server_id()
        .map(|_| small(&say!(words, "levels-in-public")));
    let all = std::iter::successors(Some(Level::FIRST), |level| level.next());
    Ok(Message::from(say!(words, "levels-ask"))
        .followed_by(in_public)
        .with_buttons(all.map(button)))
}

pub fn grades(words: Words) -> Message {
    let daily = Button::new(say!(words, "button-daily-puzzle"), Control::DailyPuzzle);
    let button = |&grade: &Grade| {
        Button::new(
            words.choice_name(GRADE, &grade.to_string()),
            Control::Puzzle(grade),
        )
    };
    Message::from(say!(words, "grades-ask"))
        .with_buttons([daily.primary()])
        .with_buttons(Grade::VARIANTS.iter().map(button))
}

pub fn challenges(words: Words) -> Message {
    let anybody = Button::new(
        say!(words, "button-challenge-anybody"),
        Control::ChallengeAnybody,
    );
    Message::from(say!(words, "challenge-how")).with_buttons([anybody.primary()])
}
