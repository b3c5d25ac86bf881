//! What a word among the moves is. One that is none of these is refused, so that no stray figure
//! loses its punctuation and is played.

use unicode_normalization::UnicodeNormalization;

use super::Score;
use super::error::Flaw;
use crate::rules::{Announcement, Unreadable};

const DASHES: [char; 3] = ['–', '—', '−'];
/// Other notations begin a comment or strike text out with these, and the brackets close nothing.
/// The last is what another program has left of a character that it could not read.
const NEVER_AMONG_MOVES: [&str; 14] = [
    "//", "/*", "~~", "<", "\\", "$", ";", "%", "(", ")", "{", "}", "]", "\u{fffd}",
];

#[derive(Debug)]
pub enum Word {
    /// `12.` or `12)`. As `12...`, it may repeat the number before it.
    Number {
        value: u32,
        may_repeat: bool,
    },
    /// The `...` of `12. ...`.
    Dots,
    /// A part of a move, such as `c1-c3`, `2` or `dragon`.
    Text(String),
    Score(Score),
}

/// A number before a move, and a result after it, need no space, so there may be up to three.
pub fn read(written: &str) -> Result<Vec<Word>, Flaw> {
    let word = String::from_iter(written.nfkc()).replace('⁄', "/");
    if word.trim_end_matches('.') == Score::Open.written() {
        return Ok(vec![Word::Score(Score::Open)]);
    }
    let (rest, score) = split_score(word.trim_matches(['*', '_']));
    let (number, rest) = split_number(rest);
    if !is_allowed(rest) || word.starts_with("/*") {
        return Err(Flaw::stray(written));
    }
    let says_something = rest.contains(char::is_alphanumeric)
        || rest.parse::<Announcement>() != Err(Unreadable::Empty);
    let text = match says_something {
        true => Some(Word::Text(rest.to_owned())),
        false => rest.starts_with("..").then_some(Word::Dots),
    };
    Ok(Vec::from_iter(
        [number, text, score.map(Word::Score)].into_iter().flatten(),
    ))
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn split_score(word: &str) -> (&str, Option<Score>) {
    let trimmed = word.trim_end_matches(['.', '!']);
    for score in Score::ALL.into_iter().filter(|&it| it != Score::Open) {
        let length = score.written().len();
        let Some((at, _)) = trimmed.char_indices().nth_back(length - 1) else {
            continue;
        };
        let (before, end) = trimmed.split_at(at);
        // The `0-1` of `a10-1` is no result.
        let is_apart = !before.ends_with(|c: char| c.is_ascii_digit())
            || before.matches(char::is_alphabetic).count() >= 2;
        if is_apart && end.replace(DASHES, "-").replace(':', "-") == score.written() {
            return (before, Some(score));
        }
    }
    (word, None)
}

fn split_number(word: &str) -> (Option<Word>, &str) {
    let number = word.split_once(['.', ')']).and_then(|(digits, rest)| {
        let value = digits.parse().ok().filter(|_| is_digits(digits))?;
        let may_repeat = rest.starts_with('.');
        Some((
            Word::Number { value, may_repeat },
            rest.trim_start_matches(['.', '*', '_']),
        ))
    });
    number.map_or((None, word), |(number, rest)| (Some(number), rest))
}

/// Marks such as `!?`, `+-` and `#` may follow a move or stand alone. A figure, such as `+1` or
/// `12:30`, must not pass for a count.
fn is_allowed(text: &str) -> bool {
    let is_a_picture =
        |c: char| ('\u{2190}'..'\u{3000}').contains(&c) && c != '−' || c >= '\u{1f000}';
    if NEVER_AMONG_MOVES.iter().any(|mark| text.contains(mark)) {
        false
    } else if text.contains(char::is_alphabetic) || text.contains(is_a_picture) {
        !text.starts_with(['#', '+', '=', '/', '@', '&', '^', '~'])
            || !text.contains(char::is_alphanumeric)
    } else {
        let figure = text.trim_end_matches(['!', '?', '-', ':', '\u{fe0f}', '\u{20e3}']);
        is_digits(figure) || !text.contains(char::is_numeric)
    }
}
