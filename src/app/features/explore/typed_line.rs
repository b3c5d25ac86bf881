//! A line of moves as it is typed: `c1-c3 a11-a9`, or announcements with commas between.

use crate::app::protocol::Suggestion;
use crate::app::wording::in_reading_order;
use crate::app::wording::label;
use crate::rules::{Announcement, Game, Move};

pub struct TypedLine {
    /// The game after as many of the moves as are legal and certain.
    pub end: Game,
    /// The texts of the others.
    pub rest: Vec<String>,
}

impl TypedLine {
    pub fn follow(mut end: Game, text: &str) -> Self {
        let parts = parts(text);
        let mut rest = &parts[..];
        while let [part, later @ ..] = rest {
            // "2 dragon, c1-c3" is one move, as the bot writes it.
            let with_squares = later
                .first()
                .filter(|next| !has_squares(part) && has_squares(next));
            let (mv, after) =
                match with_squares.and_then(|next| only_move(&end, &format!("{part} {next}"))) {
                    Some(mv) => (Some(mv), &later[1..]),
                    None => (only_move(&end, part), later),
                };
            if mv.is_none_or(|mv| end.play(mv).is_err()) {
                break;
            }
            rest = after;
        }
        Self {
            end,
            rest: rest.to_vec(),
        }
    }
}

/// The line that has been typed so far, with each move that could come next.
pub fn suggestions(game: &Game, typed: &str) -> Vec<Suggestion> {
    let TypedLine { end, rest } = TypedLine::follow(game.clone(), typed);
    let so_far = Vec::from_iter(
        end.moves()[game.moves().len()..]
            .iter()
            .map(Move::to_string),
    )
    .join(" ");
    let as_typed = (rest.is_empty() && !so_far.is_empty()).then(|| so_far.clone());
    let next = in_reading_order(Announcement::suggest(&end, &rest.join(" ")));
    let longer = next
        .iter()
        .map(|mv| format!("{so_far} {mv}").trim_start().to_owned());
    as_typed
        .into_iter()
        .chain(longer)
        .filter(|value| label(value) == *value)
        .map(|value| Suggestion {
            label: value.clone(),
            value,
        })
        .collect()
}

fn only_move(game: &Game, text: &str) -> Option<Move> {
    let fitting = text.parse::<Announcement>().ok()?.resolve(game).ok()?;
    <[Move; 1]>::try_from(fitting).ok().map(|[only]| only)
}

fn has_squares(text: &str) -> bool {
    text.parse::<Announcement>()
        .is_ok_and(|announcement| announcement.spelled_out().is_some())
}

/// A new move also begins at its number, at its side's token, or with a third square.
fn parts(text: &str) -> Vec<String> {
    let is_number = |word: &str| {
        word.strip_suffix('.')
            .is_some_and(|digits| digits.parse::<u32>().is_ok())
    };
    let mut parts = Vec::new();
    for phrase in text.split([',', ';']) {
        let mut part = String::new();
        for word in phrase.split_whitespace() {
            let names_a_square = word.starts_with(char::is_alphabetic)
                && (word.len() == 1 || word.contains(char::is_numeric) || word.contains('-'));
            if is_number(word)
                || word.contains(['🔴', '⚫'])
                || names_a_square && has_squares(&part)
            {
                parts.push(std::mem::take(&mut part));
            }
            if !is_number(word) {
                part = format!("{part} {word}");
            }
        }
        parts.push(part);
    }
    parts.retain(|part| part.contains(char::is_alphanumeric));
    parts
}
