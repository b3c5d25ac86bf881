//! The `digests` table.

use super::{StoreResult, Tx};
use crate::model::{Digest, Now, UserId};

impl Tx<'_> {
    pub fn digest(&self, player: UserId) -> StoreResult<Option<Digest>> {
        let sql = "SELECT alarm, last_at, is_refused, due_at FROM digests WHERE player_id = ?";
        self.first(sql, [player], |row| {
            Ok(Digest {
                player,
                next: row.get(0)?,
                last_at: row.get(1)?,
                is_refused: row.get(2)?,
                due_at: row.get(3)?,
            })
        })
    }

    pub fn save_digest(&self, digest: &Digest) -> StoreResult {
        self.run(
            "REPLACE INTO digests (player_id, alarm, last_at, is_refused, due_at) VALUES (?, ?, ?, ?, ?)",
            (
                digest.player,
                digest.next,
                digest.last_at,
                digest.is_refused,
                digest.due_at,
            ),
        )
    }

    /// Sets each alarm to its digest's wall time again, which playing time has drifted from.
    pub fn reset_digest_alarms(&self, now: Now) -> StoreResult {
        self.run(
            "UPDATE digests SET alarm = ? + max(due_at - ?, 0)",
            (now.playing, now.wall),
        )
    }

    pub fn remove_digest(&self, player: UserId) -> StoreResult {
        self.run("DELETE FROM digests WHERE player_id = ?", [player])
    }
}
