//! The `followers` table.

use super::{StoreResult, Tx};
use crate::model::{GameRevision, ServerId, UserId, Voting};

impl Tx<'_> {
    pub fn followers(&self, server: ServerId) -> StoreResult<Vec<UserId>> {
        let sql = "SELECT player_id FROM followers WHERE server_id = ?";
        self.all(sql, [server], |row| row.get(0))
    }

    /// One who follows already has sat out nothing from now on.
    pub fn add_follower(&self, server: ServerId, player: UserId) -> StoreResult {
        let sql = "REPLACE INTO followers (server_id, player_id) VALUES (?, ?)";
        self.run(sql, (server, player))
    }

    pub fn remove_follower(&self, server: ServerId, player: UserId) -> StoreResult {
        let sql = "DELETE FROM followers WHERE server_id = ? AND player_id = ?";
        self.run(sql, (server, player))
    }

    /// A window has closed. Whoever has now sat out too many follows no longer.
    pub fn note_who_sat_out(&self, server: ServerId, at: GameRevision) -> StoreResult {
        self.run(
            "UPDATE followers
             SET sat_out = iif(player_id IN (SELECT player_id FROM votes
                                             WHERE game_id = ?2 AND revision = ?3), 0, sat_out + 1)
             WHERE server_id = ?1",
            (server, at.game, at.revision),
        )?;
        let sql = "DELETE FROM followers WHERE server_id = ? AND sat_out >= ?";
        self.run(sql, (server, Voting::MOST_SAT_OUT))
    }
}
