//! The `early_entries` table: who has joined the next season while this one is being played.

use crate::model::{ServerId, UserId};
use crate::store::{StoreResult, Tx};

impl Tx<'_> {
    /// They are in the order in which they joined.
    pub fn early_entries(&self, server: ServerId) -> StoreResult<Vec<UserId>> {
        let sql = "SELECT player_id FROM early_entries WHERE server_id = ? ORDER BY id";
        self.all(sql, [server], |row| row.get(0))
    }

    pub fn add_early_entry(&self, server: ServerId, player: UserId) -> StoreResult {
        let sql = "INSERT OR IGNORE INTO early_entries (server_id, player_id) VALUES (?, ?)";
        self.run(sql, (server, player))
    }

    pub fn remove_early_entry(&self, server: ServerId, player: UserId) -> StoreResult {
        let sql = "DELETE FROM early_entries WHERE server_id = ? AND player_id = ?";
        self.run(sql, (server, player))
    }

    pub fn clear_early_entries(&self, server: ServerId) -> StoreResult {
        self.run("DELETE FROM early_entries WHERE server_id = ?", [server])
    }
}
