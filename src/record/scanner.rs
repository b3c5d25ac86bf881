//! Cuts a record into tags and words. A line break is only a space, so lines may be wrapped anew.

use super::error::{Flaw, RecordError};
use crate::rules::text::is_padding;

#[derive(Debug)]
pub enum Token<'a> {
    Tag { name: &'a str, value: String },
    Word(&'a str),
}

/// Yields each token with the line on which it starts.
pub struct Scanner<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Scanner<'a> {
    /// The lines of `text` end in `\n`.
    pub fn new(text: &'a str) -> Self {
        Self {
            rest: text,
            line: 1,
        }
    }

    fn take(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.line += taken.matches('\n').count();
        self.rest = rest;
        taken
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest.len() - self.rest.trim_start_matches(wanted).len())
    }

    /// Reads the next token. A comment gives `None`.
    fn token(&mut self) -> Result<Option<Token<'a>>, Flaw> {
        if self.rest.starts_with('[') {
            self.take_while(|c| c == '[' || c.is_whitespace());
            let name = self.take_while(|c| c.is_ascii_alphanumeric() || c == '_');
            self.take_while(|c| c.is_whitespace() || ",;:".contains(c));
            let value = self.tag_value().ok_or(Flaw::OpenTag)?;
            Ok(Some(Token::Tag { name, value }))
        } else if self.rest.starts_with('{') {
            let end = self.rest.find('}').ok_or(Flaw::OpenComment)?;
            self.take(end + 1);
            Ok(None)
        } else {
            Ok(Some(Token::Word(
                self.take_while(|c| !is_gap(c) && c != '[' && c != '{'),
            )))
        }
    }

    /// Only the kind of quote that opened a value closes it, so any other can be part of a name.
    fn tag_value(&mut self) -> Option<String> {
        let quotes = ["\"", "“”„«»"]
            .into_iter()
            .find(|all| self.rest.starts_with(|c| all.contains(c)));
        let is_quote = |c: char| quotes.is_some_and(|all| all.contains(c));
        // A spreadsheet doubles them.
        let opening = self.take_while(is_quote).chars().count();
        let mut value = String::new();
        let mut letters = self.rest.char_indices();
        // The length of the value, while nothing but quotes and spaces has followed it.
        let mut closed_at = (opening > 1 && self.rest.starts_with(']')).then_some(0);
        while let Some((at, letter)) = letters.next() {
            match letter {
                ']' if quotes.is_none() || closed_at.is_some() => {
                    value.truncate(closed_at.unwrap_or(value.len()));
                    self.take(at + 1);
                    return Some(value);
                }
                // The next tag has begun: this one has lost its end, and must not swallow that.
                '[' if starts_a_tag(&self.rest[at + 1..]) => return None,
                _ if is_quote(letter) => closed_at = closed_at.or(Some(value.len())),
                _ if letter.is_whitespace() => {}
                _ => closed_at = None,
            }
            value.push(if letter == '\\' {
                letters.next()?.1
            } else {
                letter
            });
        }
        None
    }
}

/// Never true inside a name, whose quotes are escaped.
fn starts_a_tag(text: &str) -> bool {
    let after_name = text.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    let value = after_name
        .strip_prefix(" \"")
        .filter(|_| after_name.len() < text.len());
    value.is_some_and(|value| !value.starts_with(']'))
}

/// A record that was pasted into a chat or an email comes back fenced or quoted.
fn is_gap(c: char) -> bool {
    is_padding(c) || c == '`' || c == '>'
}

impl<'a> Iterator for Scanner<'a> {
    type Item = Result<(usize, Token<'a>), RecordError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            // A fence may name a language.
            if self.take_while(is_gap).ends_with("```")
                && self
                    .rest
                    .trim_start_matches(char::is_alphabetic)
                    .starts_with('\n')
            {
                self.take_while(char::is_alphabetic);
                continue;
            }
            let line = Some(self.line).filter(|_| !self.rest.is_empty())?;
            match self.token() {
                Ok(None) => {}
                Ok(Some(token)) => return Some(Ok((line, token))),
                Err(flaw) => return Some(Err(RecordError::At { line, flaw })),
            }
        }
    }
}
