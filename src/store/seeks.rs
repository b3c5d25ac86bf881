//! The `seeks` table.

use super::{StoreResult, Tx};
use crate::model::{GameId, Seek, ServerId, SteadyTime, UserId, WallTime};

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

    /// The player's running game that a pairing has started after `since`, if there is one.
    pub fn paired_game_since(
        &self,
        server: ServerId,
        player: UserId,
        since: SteadyTime,
    ) -> StoreResult<Option<GameId>> {
        self.first(
            "SELECT id FROM games
             WHERE ((red_id = ?2 AND ended_at IS NULL) OR (black_id = ?2 AND ended_at IS NULL))
               AND +server_id = ?1 AND origin = 'pairing' AND started > ?3",
            (server, player, since),
            |row| row.get(0),
        )
    }

    /// Whether the two have a paired game running, or have had any game aborted after `since`.
    pub fn have_just_met(
        &self,
        server: ServerId,
        pair: [UserId; 2],
        since: WallTime,
    ) -> StoreResult<bool> {
        self.one(
            "SELECT EXISTS (SELECT 1 FROM games INDEXED BY games_by_pair
                            WHERE red_id IN (?1, ?2) AND black_id IN (?1, ?2) AND server_id = ?3
                              AND iif(ended_at IS NULL, origin = 'pairing',
                                      ending LIKE 'aborted%' AND ended_at > ?4))",
            (pair[0], pair[1], server, since),
            |row| row.get(0),
        )
    }
}
