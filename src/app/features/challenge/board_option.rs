//! The `board` option of a challenge.

use crate::app::interaction::{Context, HandlerResult};
use crate::app::lifecycle;
use crate::app::protocol::Suggestion;
use crate::app::wording::{Words, say};

/// The `board` option, as a number. `None` is the standard board.
pub fn read(cx: &Context<'_>, text: &str) -> HandlerResult<Option<u32>> {
    let text = text.to_lowercase();
    let count = lifecycle::boards::count();
    match text.split([' ', '#']).find(|word| !word.is_empty()) {
        Some("standard") => Ok(None),
        Some("fresh") => Ok(Some(1 + cx.draw_lot(count) as u32)),
        word => {
            let number = word
                .and_then(|word| word.parse().ok())
                .filter(|&number| lifecycle::boards::numbered(number).is_some());
            Ok(Some(number.ok_or_else(|| {
                say!(cx.words, "no-such-board", count = count)
            })?))
        }
    }
}

pub fn suggestions(words: Words, typed: &str) -> Vec<Suggestion> {
    let named = [
        ("standard", say!(words, "board-standard")),
        ("fresh", say!(words, "board-fresh")),
    ];
    let named = named.map(|(value, what)| Suggestion {
        label: format!("{value} · {what}"),
        value: value.into(),
    });
    let numbers = (1..=lifecycle::boards::count()).map(|number| Suggestion {
        label: number.to_string(),
        value: number.to_string(),
    });
    let typed = typed.trim().to_lowercase();
    named
        .into_iter()
        .chain(numbers)
        .filter(|suggestion| suggestion.value.starts_with(&typed))
        .collect()
}
