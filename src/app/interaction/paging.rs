//! Lists that are too long for one message.

use crate::app::protocol::{Button, Control};
use crate::app::wording::{Words, say, small};

pub struct Page<'a, T> {
    pub items: &'a [T],
    /// Pages are counted from 0.
    number: usize,
    last: usize,
}

impl<'a, T> Page<'a, T> {
    /// The list may have shrunk since `wanted` was put on a button.
    pub fn of(all: &'a [T], size: usize, wanted: usize) -> Self {
        let last = all.len().saturating_sub(1) / size;
        let number = wanted.min(last);
        let items = all.chunks(size).nth(number).unwrap_or_default();
        Self {
            items,
            number,
            last,
        }
    }

    pub fn footer(&self, words: Words) -> Option<String> {
        let footer = || say!(words, "page", page = self.number + 1, pages = self.last + 1);
        (self.last > 0).then(|| small(&footer()))
    }

    pub fn buttons(&self, words: Words, open: impl Fn(usize) -> Control) -> Vec<Button> {
        let previous = self
            .number
            .checked_sub(1)
            .map(|page| Button::new(say!(words, "button-previous"), open(page)));
        let next = (self.number < self.last)
            .then(|| Button::new(say!(words, "button-next"), open(self.number + 1)));
        previous.into_iter().chain(next).collect()
    }
}
