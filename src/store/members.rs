//! What the `members` table knows of who is still on a server, and of what they cannot see.

use super::{StoreResult, Tx};
use crate::model::{ChannelId, ServerId, SteadyTime, UserId};

impl Tx<'_> {
    pub fn has_left(&self, server: ServerId, player: UserId) -> StoreResult<bool> {
        let sql = "SELECT has_left FROM members WHERE server_id = ? AND player_id = ?";
        Ok(self
            .first(sql, (server, player), |row| row.get(0))?
            .unwrap_or(false))
    }

    pub fn set_has_left(&self, server: ServerId, player: UserId, has_left: bool) -> StoreResult {
        let sql = "UPDATE members SET has_left = ? WHERE server_id = ? AND player_id = ?";
        self.run(sql, (has_left, server, player))
    }

    /// Whether Discord has been asked after `since` if the player is still on the server.
    pub fn was_checked_since(
        &self,
        server: ServerId,
        player: UserId,
        since: SteadyTime,
    ) -> StoreResult<bool> {
        let sql = "SELECT checked > ? FROM members WHERE server_id = ? AND player_id = ?";
        Ok(self
            .first(sql, (since, server, player), |row| row.get(0))?
            .unwrap_or(true))
    }

    pub fn set_checked(&self, server: ServerId, player: UserId, now: SteadyTime) -> StoreResult {
        let sql = "UPDATE members SET checked = ? WHERE server_id = ? AND player_id = ?";
        self.run(sql, (now, server, player))
    }

    /// The channel that the player has been told that they cannot see.
    pub fn hidden_channel(
        &self,
        server: ServerId,
        player: UserId,
    ) -> StoreResult<Option<ChannelId>> {
        let sql = "SELECT hidden_channel_id FROM members WHERE server_id = ? AND player_id = ?";
        Ok(self
            .first(sql, (server, player), |row| row.get(0))?
            .flatten())
    }

    pub fn set_hidden_channel(
        &self,
        server: ServerId,
        player: UserId,
        channel: Option<ChannelId>,
    ) -> StoreResult {
        let sql = "UPDATE members SET hidden_channel_id = ? WHERE server_id = ? AND player_id = ?";
        self.run(sql, (channel, server, player))
    }
}
