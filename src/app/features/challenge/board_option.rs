//! The `board` option of a challenge.

use crate::app::interaction::{Context, HandlerResult};
use crate::app::protocol::Suggestion;
use crate::app::wording::{Words, say};
use crate::engine::boards::Deck;
use crate::model::Terms;
use crate::rules::Board;

/// The `board` option, as a number. `None` is the standard board.
pub fn read(cx: &Context<'_>, text: &str) -> HandlerResult<Option<u32>> {
    let deck = Deck::shipped();
    let number = match first_word(text).as_str() {
        "standard" => return Ok(None),
        "fresh" => {
            let lot = deck.lot();
            lot.get(cx.draw_lot(lot.len())).copied()
        }
        word => word.parse().ok(),
    };
    let number = number.filter(|number| (1..=deck.count()).contains(number));
    let number = number.ok_or_else(|| say!(cx.words, "no-such-board", count = deck.count()))?;
    Ok(Some(number))
}

/// The board that a game on these terms would be played on.
pub fn board_of(cx: &Context<'_>, terms: &Terms) -> HandlerResult<Board> {
    if let Some(previous) = terms.rematch_of {
        return Ok(cx.tx.known_game(previous)?.state.board().clone());
    }
    let numbered = terms.board.and_then(|number| Deck::shipped().board(number));
    Ok(numbered.unwrap_or_else(|| cx.resources.board.clone()))
}

/// A list cannot hold every number, but it holds all that begin with a digit that has been typed.
pub fn suggestions(words: Words, typed: &str) -> Vec<Suggestion> {
    let explained = |value: String, what: String| Suggestion {
        label: format!("{value} · {what}"),
        value,
    };
    let deck = Deck::shipped();
    let lot = deck.lot();
    let mut suggestions = vec![
        explained("standard".into(), say!(words, "board-standard")),
        explained("fresh".into(), say!(words, "board-fresh")),
    ];
    suggestions.extend(lot.iter().map(|number| Suggestion {
        label: number.to_string(),
        value: number.to_string(),
    }));
    let retired = (1..=deck.count()).filter(|number| !lot.contains(number));
    suggestions.extend(retired.map(|it| explained(it.to_string(), say!(words, "board-retired"))));

    let typed = first_word(typed);
    suggestions.retain(|suggestion| suggestion.value.starts_with(&typed));
    suggestions.sort_by_key(|suggestion| suggestion.value != typed);
    suggestions
}

/// Some clients send a suggestion's label in place of its value.
fn first_word(text: &str) -> String {
    let word = text.split([' ', '#']).find(|word| !word.is_empty());
    word.unwrap_or_default().to_lowercase()
}
