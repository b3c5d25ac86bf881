//! Work that takes seconds, and so runs apart from the app.

use crate::model::{Language, StoredGame, UserId};
use crate::rules::Colour;
use crate::store::Exporter;

#[derive(Clone, Debug)]
pub struct Task {
    /// Who asked for it.
    pub user: UserId,
    pub language: Language,
    pub kind: TaskKind,
}

#[derive(Clone, Debug)]
pub enum TaskKind {
    Review {
        game: Box<StoredGame>,
        page: usize,
        nodes: u64,
    },
    Animation {
        game: Box<StoredGame>,
        bottom: Colour,
    },
    Export(Exporter),
}
