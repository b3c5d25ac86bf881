//! Work that takes seconds, and so runs apart from the app.

use std::collections::BTreeSet;

use super::button::Button;
use super::request::FrontEnd;
use crate::engine::puzzles::PuzzleId;
use crate::model::{Language, RatedPositions, SeasonId, ServerId, StoredGame, UserId};
use crate::rules::Colour;
use crate::store::Exporter;

#[derive(Clone, Debug)]
pub struct Task {
    /// Who asked for it.
    pub user: UserId,
    pub language: Language,
    pub front_end: FrontEnd,
    pub kind: TaskKind,
}

#[derive(Clone, Debug)]
pub enum TaskKind {
    Review {
        game: Box<StoredGame>,
        page: usize,
        reader: ReviewReader,
        nodes: u64,
    },
    /// Finds the asker's mistakes in these games, of which the oldest comes first.
    Mistakes {
        games: Vec<StoredGame>,
        /// The puzzles that the asker has tried, which are no news to them.
        tried: BTreeSet<PuzzleId>,
        /// How many earlier mistakes are ready to be set.
        waiting: usize,
    },
    Animation {
        game: Box<StoredGame>,
        bottom: Colour,
        /// The button that shares it, where it can be shared.
        share: Option<Button>,
    },
    /// An animation for the whole channel, in the channel's `language` and with a line of `credit`.
    SharedAnimation {
        game: Box<StoredGame>,
        language: Language,
        credit: String,
    },
    Export(Exporter),
    Results(Exporter, ServerId),
    Season(Exporter, SeasonId),
}

/// What a review must know of the person who reads it.
#[derive(Clone, Debug)]
pub struct ReviewReader {
    /// Their side, if they played.
    pub colour: Option<Colour>,
    pub bottom: Colour,
    pub rated: RatedPositions,
}
