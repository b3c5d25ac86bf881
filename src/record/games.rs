//! Cuts a file into its games, without playing any.

use super::error::RecordError;
use super::scanner::{Scanner, Semicolon, Token};
use super::word::Word;

pub struct GameText<'a> {
    pub first_line: usize,
    pub text: &'a str,
}

pub struct Games<'a> {
    pub found: Vec<GameText<'a>>,
    /// What has kept the last of them from being read to its end. More may be hidden in it.
    pub flaw: Option<RecordError>,
}

/// Another game begins where a tag or the number 1 follows a result.
pub fn split(text: &str, semicolon: Semicolon) -> Games<'_> {
    let mut scanner = Scanner::new(text, 1, semicolon);
    let mut starts = vec![(0, 1)];
    let mut has_ended = false;
    while let Some(offset) = scanner.step() {
        for (line, token) in scanner.scanned.tokens.drain(..) {
            let can_begin = matches!(
                token,
                Token::Tag { .. } | Token::Word(Word::Number { value: 1, .. })
            );
            starts.extend((has_ended && can_begin).then_some((offset, line)));
            has_ended = matches!(token, Token::Word(Word::Score(_)));
        }
    }
    let ends = starts
        .iter()
        .skip(1)
        .map(|&(start, _)| start)
        .chain([text.len()]);
    let game = |(&(start, first_line), end)| GameText {
        first_line,
        text: &text[start..end],
    };
    Games {
        found: starts.iter().zip(ends).map(game).collect(),
        flaw: scanner.scanned.flaw.map(|(line, flaw)| flaw.at(line)),
    }
}
