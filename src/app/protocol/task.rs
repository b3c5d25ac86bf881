//! Work that takes seconds, and so runs apart from the app, on a copy of its game.

use crate::model::{Language, StoredGame};
use crate::rules::Colour;

#[derive(Clone, Debug)]
pub struct Task {
    pub game: Box<StoredGame>,
    pub language: Language,
    pub kind: TaskKind,
}

#[derive(Clone, Copy, Debug)]
pub enum TaskKind {
    /// A review comes out the same each time, so another page is simply worked out again.
    Review {
        page: usize,
        nodes: u64,
    },
    Animation {
        bottom: Colour,
    },
}
