//! The `reviews` table. A review can always be worked out again, so one that cannot be read is
//! simply not there.

use serde::{Deserialize, Serialize};

use super::columns::{Json, StoredColour};
use super::{StoreResult, Tx};
use crate::engine::review::{Remark, RemarkKind};
use crate::model::GameId;

#[derive(Serialize, Deserialize)]
struct StoredRemark {
    played: usize,
    colour: String,
    kind: RemarkKind,
    line: Vec<String>,
}

impl Tx<'_> {
    pub fn review(&self, game: GameId) -> StoreResult<Option<Vec<Remark>>> {
        let sql = "SELECT remarks FROM reviews WHERE game_id = ?";
        let stored = self.first(sql, [game], |row| {
            Ok(row.get::<_, Json<Vec<StoredRemark>>>(0).ok())
        })?;
        Ok(stored
            .flatten()
            .and_then(|Json(remarks)| remarks.into_iter().map(read_remark).collect()))
    }

    /// The game may have been deleted while it was being reviewed.
    pub fn save_review(&self, game: GameId, remarks: &[Remark]) -> StoreResult {
        let stored = Vec::from_iter(remarks.iter().map(|remark| StoredRemark {
            played: remark.played,
            colour: StoredColour::from(remark.colour).to_string(),
            kind: remark.kind,
            line: remark.line.iter().map(ToString::to_string).collect(),
        }));
        let sql = "REPLACE INTO reviews SELECT id, ? FROM games WHERE id = ?";
        self.run(sql, (Json(stored), game))
    }
}

fn read_remark(stored: StoredRemark) -> Option<Remark> {
    Some(Remark {
        played: stored.played,
        colour: stored.colour.parse::<StoredColour>().ok()?.into(),
        kind: stored.kind,
        line: stored
            .line
            .iter()
            .map(|mv| mv.parse().ok())
            .collect::<Option<_>>()?,
    })
}
