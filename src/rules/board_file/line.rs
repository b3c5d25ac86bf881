//! What one line of a board file holds.

use super::error::Flaw;
use crate::rules::board::Cell;
use crate::rules::square::SIDE;
use crate::rules::text::is_padding;
use crate::rules::vocabulary;

/// These divide a spreadsheet's cells.
const SEPARATORS: [char; 4] = [',', ';', '|', '\t'];
/// People draw a frame with these, and a chat fences text with the last.
const FRAME: &str = "-+=:_─━═┼┬┴├┤┌┐└┘╔╗╚╝`";

pub(super) enum Line {
    Nothing,
    Files(FileOrder),
    Content(Content),
}

/// How a line of coordinates runs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum FileOrder {
    AToK,
    KToA,
    /// It has numbers, which belong to ranks.
    Numbers,
}

pub(super) struct Content {
    number: usize,
    /// Each item, with the spreadsheet's column that it is in.
    items: Vec<(usize, Item)>,
    columns: usize,
}

enum Item {
    Square(Cell),
    Number(u8),
    Unknown(String),
}

/// A line that is one of the ranks.
pub(super) struct Row {
    pub line: usize,
    /// The rank's number, from either side of it.
    pub labels: Vec<u8>,
    /// Each square, with the spreadsheet's column that it is in.
    pub squares: Vec<(usize, Cell)>,
    pub columns: usize,
    pub ends_in_an_empty_cell: bool,
}

impl Line {
    pub fn read(number: usize, text: &str) -> Self {
        let visible = String::from_iter(text.chars().filter(|&c| !is_gap(c))).to_lowercase();
        let is_frame = !visible.is_empty() && visible.chars().all(|c| FRAME.contains(c));
        // Excel reads and writes `sep=;` as a hint.
        if is_frame || visible == "sep=" || visible.is_empty() && !text.contains(SEPARATORS) {
            return Self::Nothing;
        } else if visible.contains("abcdefghijk") {
            return Self::Files(FileOrder::AToK);
        } else if visible.contains("kjihgfedcba") {
            return Self::Files(FileOrder::KToA);
        } else if visible == "1234567891011" {
            return Self::Files(FileOrder::Numbers);
        }
        let mut items = Vec::new();
        for (column, field) in text.split(SEPARATORS).enumerate() {
            for word in field.split(is_gap).filter(|word| !word.is_empty()) {
                read_word(word, |item| items.push((column, item)));
            }
        }
        let columns = text.split(SEPARATORS).count();
        Self::Content(Content {
            number,
            items,
            columns,
        })
    }
}

impl Content {
    /// Whether it is a row of empty cells.
    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    pub fn is_as_long_as_a_rank(&self) -> bool {
        self.items.len() >= usize::from(SIDE)
    }

    /// Whether it has just 11 items, or 11 besides its numbers.
    pub fn is_as_wide_as_a_rank(&self) -> bool {
        let unnumbered = self.count(|item| !matches!(item, Item::Number(_)));
        [self.items.len(), unnumbered].contains(&usize::from(SIDE))
    }

    pub fn is_readable(&self) -> bool {
        self.count(|item| matches!(item, Item::Unknown(_))) == 0
    }

    /// A rank with a slip in it must not pass for a title.
    pub fn looks_like_a_rank(&self) -> bool {
        let squares = self.count(|item| matches!(item, Item::Square(_)));
        let unknown = self.count(|item| matches!(item, Item::Unknown(_)));
        squares > unknown && (squares > usize::from(SIDE / 2) || self.has_four_shiro())
    }

    pub fn looks_like_a_home_rank(&self) -> bool {
        self.looks_like_a_rank() && self.has_four_shiro()
    }

    fn has_four_shiro(&self) -> bool {
        self.count(|item| matches!(item, Item::Square(Cell::Shiro))) == 4
    }

    fn count(&self, wanted: fn(&Item) -> bool) -> usize {
        self.items.iter().filter(|(_, item)| wanted(item)).count()
    }

    pub fn into_row(self) -> Result<Row, Flaw> {
        let line = self.number;
        let last = self.items.len().saturating_sub(1);
        let mut row = Row {
            line,
            labels: Vec::new(),
            squares: Vec::new(),
            columns: self.columns,
            ends_in_an_empty_cell: self.items.last().is_none_or(|it| it.0 + 1 < self.columns),
        };
        for (index, (column, item)) in self.items.into_iter().enumerate() {
            let unknown = |found: &str| Flaw::UnknownSquare {
                line,
                column: row.squares.len() + 1,
                found: vocabulary::quote(found),
            };
            match item {
                Item::Square(cell) => row.squares.push((column, cell)),
                Item::Number(label @ 1..) if index == 0 || index == last => row.labels.push(label),
                Item::Number(number) => return Err(unknown(&number.to_string())),
                Item::Unknown(word) => return Err(unknown(&word)),
            }
        }
        Ok(row)
    }
}

fn is_gap(c: char) -> bool {
    is_padding(c) || "│┃║\u{fe0f}".contains(c)
}

/// A word is a rank's number, the name of a square, or the letters or emoji of any number of squares. A
/// number may be joined to such letters.
fn read_word(word: &str, mut add: impl FnMut(Item)) {
    let is_digit = |c: char| c.is_ascii_digit();
    // A program that writes tables may give a whole number a decimal.
    let label = word
        .strip_suffix(".0")
        .or(word.strip_suffix(['.', ':', ')']));
    if let Ok(number) = label.unwrap_or(word).parse() {
        return add(Item::Number(number));
    }
    let unnumbered = word.trim_matches(is_digit);
    let letters = || unnumbered.chars();
    let slips = letters().filter(|&c| lettered(c).is_none()).count();
    let has_signs = unnumbered.trim_end_matches('.').contains(['#', '.', '@'])
        || letters().any(|c| pictured(c).is_some());
    let are_letters = slips == 0 || has_signs && 2 * slips < letters().count();
    if unnumbered.is_empty() || !are_letters {
        // A name may have two words, as "case vide" has.
        if word.len() > 1 && vocabulary::is_filler(word) {
            return;
        }
        let named = vocabulary::landing(word).filter(|_| !has_signs);
        return add(named.map_or_else(|| Item::Unknown(word.into()), Item::Square));
    }
    let (before, after) = word.split_once(unnumbered).unwrap_or_default();
    let numbered = |digits: &str| {
        let item = digits
            .parse()
            .map_or_else(|_| Item::Unknown(digits.into()), Item::Number);
        (!digits.is_empty()).then_some(item)
    };
    let squares =
        letters().map(|c| lettered(c).map_or_else(|| Item::Unknown(c.into()), Item::Square));
    numbered(before)
        .into_iter()
        .chain(squares)
        .chain(numbered(after))
        .for_each(add);
}

fn lettered(letter: char) -> Option<Cell> {
    let is_it = |cell: &Cell| cell.letter().eq_ignore_ascii_case(&letter);
    Cell::ALL
        .into_iter()
        .find(is_it)
        .or_else(|| pictured(letter))
}

/// No move names a SHIRO, so only a board has emoji for one.
fn pictured(sign: char) -> Option<Cell> {
    match sign {
        '🏯' | '🏰' => Some(Cell::Shiro),
        _ if sign.is_ascii() || sign.is_alphanumeric() => None,
        _ => vocabulary::landing(&sign.to_string()),
    }
}
