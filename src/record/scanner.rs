//! Cuts a record into tokens, and drops its comments and glyphs. A line break is only a space, so
//! lines may be wrapped anew.

use super::error::Flaw;
use super::tag::{forum_tag, tag};
use super::word::{self, Word};
use crate::rules::text::is_padding;

/// A word ends where one of these begins something else.
const OPENERS: [char; 7] = ['[', '{', '(', '<', ';', '%', '$'];
const LONGEST_WORD: usize = 1000;
const SMILEYS: [&str; 4] = [":)", ":(", ":-)", ":-("];

#[derive(Debug)]
pub enum Token<'a> {
    Tag {
        name: &'a str,
        value: String,
    },
    Word(Word),
    /// What stands in round brackets.
    Variation(&'a str),
}

/// What a `;` does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Semicolon {
    BeginsAComment,
    DividesCells,
}

/// How much a comment after a `;` looks like a spreadsheet's cells.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Doubt {
    /// `1.; c1-c3`
    NoSpaceBefore,
    /// `c1-c3;i11-h11`
    NoSpaceAtAll,
    /// `c1-c3; i11-h11; k1-k2`
    SeveralMoves,
}

pub struct Scanned<'a> {
    /// Each token, with the line on which it starts.
    pub tokens: Vec<(usize, Token<'a>)>,
    /// What stopped the scan before the end.
    pub flaw: Option<(usize, Flaw)>,
    /// The comment that looks most like cells, and its line.
    pub doubt: Option<(Doubt, usize)>,
}

pub struct Scanner<'a> {
    text: &'a str,
    rest: &'a str,
    line: usize,
    semicolon: Semicolon,
    pub scanned: Scanned<'a>,
}

/// The lines of `text` end in `\n`, and are counted from `line`.
pub fn scan(text: &str, line: usize, semicolon: Semicolon) -> Scanned<'_> {
    let mut scanner = Scanner::new(text, line, semicolon);
    while scanner.step().is_some() {}
    scanner.scanned
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str, line: usize, semicolon: Semicolon) -> Self {
        Self {
            text,
            rest: text,
            line,
            semicolon,
            scanned: Scanned {
                tokens: Vec::new(),
                flaw: None,
                doubt: None,
            },
        }
    }

    /// Reads one word, tag or comment, unless the text or a flaw has ended the scan. Gives the
    /// offset at which it began.
    pub fn step(&mut self) -> Option<usize> {
        if self.scanned.flaw.is_some() || !self.skip_gap() {
            return None;
        }
        let (line, offset) = (self.line, self.text.len() - self.rest.len());
        self.scanned.flaw = self.read_one().err().map(|flaw| (line, flaw));
        Some(offset)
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

    /// Tells whether anything is left.
    fn skip_gap(&mut self) -> bool {
        let divides_cells = self.semicolon == Semicolon::DividesCells;
        while self
            .take_while(|c| is_gap(c) && (c != ';' || divides_cells))
            .ends_with("```")
        {
            // A fence may name a language.
            let after_name = self.rest.trim_start_matches(char::is_alphabetic);
            if after_name.starts_with('\n') {
                self.take_while(char::is_alphabetic);
            }
        }
        !self.rest.is_empty()
    }

    fn read_one(&mut self) -> Result<(), Flaw> {
        let line = self.line;
        if self.skip_comment()? || self.skip_glyph() {
            return Ok(());
        }
        if let Some(length) = forum_tag(self.rest) {
            self.take(length);
        } else if self.rest.starts_with('[') {
            let (name, value, length) = tag(self.rest)?;
            self.take(length);
            self.scanned.tokens.push((line, Token::Tag { name, value }));
        } else if self.rest.starts_with('(') {
            let variation = self.variation()?;
            self.scanned
                .tokens
                .push((line, Token::Variation(variation)));
        } else {
            let words = word::read(self.word()?)?.into_iter();
            self.scanned
                .tokens
                .extend(words.map(|it| (line, Token::Word(it))));
        }
        Ok(())
    }

    /// Tells whether there was one.
    fn skip_comment(&mut self) -> Result<bool, Flaw> {
        let begins_with_semicolon =
            self.rest.starts_with(';') && self.semicolon == Semicolon::BeginsAComment;
        if self.rest.starts_with('{') {
            let end = self.rest.find('}').ok_or(Flaw::OpenComment)?;
            self.take(end + 1);
        } else if begins_with_semicolon || self.rest.starts_with('%') {
            let before = &self.text[..self.text.len() - self.rest.len()];
            let comment = self.take_while(|c| c != '\n');
            let doubt = doubt(before, comment);
            if doubt > self.scanned.doubt.map(|(greatest, _)| greatest) {
                self.scanned.doubt = doubt.zip(Some(self.line));
            }
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// Tells whether there was one, such as `$14`. A smiley counts, as its bracket opens nothing.
    fn skip_glyph(&mut self) -> bool {
        let after = self.rest.strip_prefix('$').unwrap_or_default();
        let digits = after.bytes().take_while(u8::is_ascii_digit).count();
        let smiley = SMILEYS.iter().find(|it| self.rest.starts_with(*it));
        let length = smiley
            .map(|it| it.len())
            .or((digits > 0).then_some(1 + digits));
        length.map(|length| self.take(length)).is_some()
    }

    /// A bracket in a comment neither opens nor closes anything.
    fn variation(&mut self) -> Result<&'a str, Flaw> {
        let whole = self.rest;
        let mut depth = 0;
        loop {
            if self.skip_comment()? {
                continue;
            }
            let next = self.rest.chars().next().ok_or(Flaw::OpenVariation)?;
            self.take(next.len_utf8());
            match next {
                '(' => depth += 1,
                ')' if depth == 1 => return Ok(&whole[..whole.len() - self.rest.len()]),
                ')' => depth -= 1,
                _ => {}
            }
        }
    }

    fn word(&mut self) -> Result<&'a str, Flaw> {
        let mut chars = self.rest.char_indices().skip(1);
        let end = chars.find(|&(_, c)| is_gap(c) || OPENERS.contains(&c));
        let word = self.take(end.map_or(self.rest.len(), |(at, _)| at));
        if word.len() > LONGEST_WORD {
            return Err(Flaw::WordTooLong);
        }
        // A `#` may mark the end of the game, but before words it is another notation's comment.
        let mut rest_of_line = self.rest.chars().take_while(|&c| c != '\n').take(80);
        if word.starts_with('#') && rest_of_line.any(char::is_alphabetic) {
            return Err(Flaw::stray(word));
        }
        Ok(word)
    }
}

/// A record that was pasted into a chat or an email comes back fenced or quoted.
fn is_gap(c: char) -> bool {
    is_padding(c) || c == '`' || c == '>'
}

/// A spreadsheet puts no space beside a `;`, and a writer of comments nearly always does.
fn doubt(before: &str, comment: &str) -> Option<Doubt> {
    let cells = comment.strip_prefix(';')?.trim_start_matches(';');
    let follows_a_cell = before.ends_with(|c: char| c.is_alphanumeric() || ".\"".contains(c));
    let has_no_space_after = cells.starts_with(|c: char| !c.is_whitespace());
    let begins_a_move = |cell: &str| cell.chars().take(4).any(|c| c.is_ascii_digit());
    let has_several =
        cells.trim_end_matches(';').contains(';') && begins_a_move(cells.trim_start());
    match (follows_a_cell, has_no_space_after) {
        (false, false) => None,
        _ if has_several => Some(Doubt::SeveralMoves),
        (true, true) => Some(Doubt::NoSpaceAtAll),
        (true, false) => Some(Doubt::NoSpaceBefore),
        (false, true) => None,
    }
}
