//! The position that a waiting board shows.

use serde::{Deserialize, Serialize};

use crate::model::{Automatic, StoredGame};

/// The game may have left this position by the time that its post is sent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    moves: String,
    pub revision: u32,
    chain: u32,
    automatic: Vec<Automatic>,
}

impl Snapshot {
    pub fn of(game: &StoredGame) -> Self {
        let moves: Vec<String> = game.state.moves().iter().map(|mv| mv.to_string()).collect();
        Self {
            moves: moves.join(" "),
            revision: game.revision,
            chain: game.chain,
            automatic: game.automatic.clone(),
        }
    }

    /// `game` as it was then, but for its clock. `None` if the moves are not a game on its board.
    pub fn restore(&self, game: StoredGame) -> Option<StoredGame> {
        let moves: Result<Vec<_>, _> = self.moves.split_whitespace().map(str::parse).collect();
        Some(StoredGame {
            state: game.replayed(moves.ok()?)?,
            revision: self.revision,
            chain: self.chain,
            automatic: self.automatic.clone(),
            ending: game.ending.filter(|_| self.revision == game.revision),
            rating_changes: game
                .rating_changes
                .filter(|_| self.revision == game.revision),
            ..game
        })
    }
}
