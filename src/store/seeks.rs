//! The `seeks` table.

use super::{StoreResult, Tx};
use crate::model::{Seek, ServerId, UserId};

impl Tx<'_> {
    pub fn seek(&self, server: ServerId, player: UserId) -> StoreResult<Option<Seek>> {
        let sql = "SELECT channel_id, games FROM seeks WHERE player_id = ? AND server_id = ?";
        self.first(sql, (player, server), |row| {
            Ok(Seek {
                server,
                player,
                channel: row.get(0)?,
                games: row.get(1)?,
            })
        })
    }

    pub fn save_seek(&self, seek: &Seek) -> StoreResult {
        self.run(
            "REPLACE INTO seeks (player_id, server_id, channel_id, games) VALUES (?, ?, ?, ?)",
            (seek.player, seek.server, seek.channel, seek.games),
        )
    }

    /// Removes the player's seek on one server, or on all.
    pub fn remove_seeks(&self, player: UserId, server: Option<ServerId>) -> StoreResult {
        let sql = "DELETE FROM seeks WHERE player_id = ? AND server_id = coalesce(?, server_id)";
        self.run(sql, (player, server))
    }

    /// How many of the player's running games on the server came of a pairing.
    pub fn count_paired_games(&self, server: ServerId, player: UserId) -> StoreResult<u32> {
        self.one(
            "SELECT count(*) FROM games
             WHERE ((red_id = ?2 AND ended_at IS NULL) OR (black_id = ?2 AND ended_at IS NULL))
               AND +server_id = ?1 AND origin = 'pairing'",
            (server, player),
            |row| row.get(0),
        )
    }
}
