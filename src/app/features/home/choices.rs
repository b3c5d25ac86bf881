//! The screens behind Home that ask for what a command would take as an option.

use strum::VariantArray;

use crate::app::protocol::{Button, Control, Message};
use crate::app::wording::{Words, say};
use crate::model::Grade;

pub fn grades(words: Words) -> Message {
    let button = |&grade: &Grade| Button::new(words.grade(grade), Control::Puzzle(grade));
    let fitting = Button::new(say!(words, "button-my-level"), Control::FittingPuzzle);
    Message::from(say!(words, "grades-ask"))
        .with_buttons([
            words.daily_puzzle_button().primary(),
            fitting,
            words.mistakes_button(),
        ])
        .with_buttons(Grade::VARIANTS.iter().map(button))
}

pub fn challenges(words: Words) -> Message {
    let anybody = Button::new(
        say!(words, "button-challenge-anybody"),
        Control::ChallengeAnybody,
    );
    Message::from(say!(words, "challenge-how")).with_buttons([anybody.primary()])
}
