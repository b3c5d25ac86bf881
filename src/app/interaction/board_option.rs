//! The `board` option of a challenge, or of a server.

use super::context::Context;
use super::error::HandlerResult;
use crate::app::protocol::Suggestion;
use crate::app::wording::{Words, say};
use crate::engine::boards::Deck;
use crate::model::{BoardChoice, ServerSettings};
use crate::rules::Board;

pub fn read(cx: &Context<'_>, text: &str) -> HandlerResult<BoardChoice> {
    let lot = Deck::shipped().lot();
    match first_word(text).parse() {
        Ok(choice @ (BoardChoice::Standard | BoardChoice::Fresh)) => Ok(choice),
        Ok(choice @ BoardChoice::Numbered(number)) if lot.contains(&number) => Ok(choice),
        _ => {
            let [first, last] = [lot.first(), lot.last()].map(|it| it.copied().unwrap_or(0));
            Err(say!(cx.words, "no-such-board", first = first, last = last).into())
        }
    }
}

/// The board of a challenge that names none. The standard one is a forced win, so in Discord it is
/// played only if somebody has chosen it.
pub fn usual(cx: &Context<'_>, settings: &ServerSettings) -> BoardChoice {
    match settings.board {
        Some(chosen) => chosen,
        None if cx.resources.hosts_board.is_some() || cx.is_at_the_table() => BoardChoice::Standard,
        None => BoardChoice::Fresh,
    }
}

/// There is none for a fresh board, which is still to be drawn.
pub fn board(cx: &Context<'_>, choice: BoardChoice) -> Option<Board> {
    match choice {
        BoardChoice::Standard => Some(
            cx.resources
                .hosts_board
                .clone()
                .unwrap_or_else(Board::standard),
        ),
        BoardChoice::Fresh => None,
        BoardChoice::Numbered(number) => Deck::shipped().board(number),
        BoardChoice::Own(packed) => packed.board(),
    }
}

/// A list cannot hold every number, but it holds all that begin with a digit that has been typed.
pub fn suggestions(words: Words, typed: &str) -> Vec<Suggestion> {
    let explained = |value: String, what: String| Suggestion {
        label: format!("{value} · {what}"),
        value,
    };
    let lot = Deck::shipped().lot();
    let mut suggestions = vec![
        explained("standard".into(), say!(words, "board-standard")),
        explained("fresh".into(), say!(words, "board-fresh")),
    ];
    suggestions.extend(lot.iter().map(|number| Suggestion {
        label: number.to_string(),
        value: number.to_string(),
    }));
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
