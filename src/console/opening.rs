//! The first screen, which asks a person what they have come for.

use std::io;

use super::screen::Screen;
use crate::app::wording::{Words, say, small};
use crate::lexicon::plain;
use crate::model::{GameId, StoredGame};

/// A choice that is the table's own, and none of the app's.
#[derive(Clone, Copy)]
pub enum Start {
    Lesson,
    /// It leads to the choice of an opponent.
    Computer,
    ForTwo,
    Resume(GameId),
}

/// Gives the choices, in the order of their numbers. `unfinished` are the games to go on with.
pub fn offer(
    screen: &mut Screen,
    words: Words,
    unfinished: &[StoredGame],
) -> io::Result<Vec<(Start, String)>> {
    let mut choices = vec![
        (Start::Lesson, say!(words, "table-lesson")),
        (Start::Computer, say!(words, "table-computer")),
        (Start::ForTwo, say!(words, "table-for-two")),
    ];
    choices.extend(unfinished.iter().map(|game| {
        let number = game.state.moves().len() + 1;
        let label = say!(words, "table-resume", game = game.id.0, number = number);
        (Start::Resume(game.id), label)
    }));
    let listed = (1..)
        .zip(&choices)
        .map(|(number, (_, label))| format!("  **[{number}]** {label}\n"));
    screen.tell(&format!(
        "{}\n\n{}\n{}",
        say!(words, "table-title"),
        String::from_iter(listed),
        small(&say!(words, "table-choose"))
    ))?;
    Ok(choices)
}

/// The choice whose number or label `line` is.
pub fn chosen(line: &str, choices: &[(Start, String)]) -> Option<Start> {
    let line = plain(line.trim());
    let is_it = |(number, (_, label)): &(usize, &(_, String))| {
        line == number.to_string() || line == plain(label)
    };
    (1..).zip(choices).find(is_it).map(|(_, &(start, _))| start)
}
