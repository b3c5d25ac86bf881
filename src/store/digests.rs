//! The `digests` table.

use super::{StoreResult, Tx};
use crate::model::{Digest, UserId};

impl Tx<'_> {
    pub fn digest(&self, player: UserId) -> StoreResult<Option<Digest>> {
        let sql = "SELECT alarm, last_at, is_refused FROM digests WHERE player_id = ?";
        self.first(sql, [player], |row| {
            Ok(Digest {
                player,
                next: row.get(0)?,
                last_at: row.get(1)?,
                is_refused: row.get(2)?,
            })
        })
    }

    pub fn save_digest(&self, digest: &Digest) -> StoreResult {
        self.run(
            "REPLACE INTO digests (player_id, alarm, last_at, is_refused) VALUES (?, ?, ?, ?)",
            (
                digest.player,
                digest.next,
                digest.last_at,
                digest.is_refused,
            ),
        )
    }

    pub fn remove_digest(&self, player: UserId) -> StoreResult {
        self.run("DELETE FROM digests WHERE player_id = ?", [player])
    }
}
