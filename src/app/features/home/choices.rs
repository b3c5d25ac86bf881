//! The screens behind Home that ask for what a command would take as an option.

use strum::VariantArray;

use crate::app::protocol::options::GRADE;
use crate::app::protocol::{Button, Control, Message};
use crate::app::wording::{Words, say};
use crate::model::Grade;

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
