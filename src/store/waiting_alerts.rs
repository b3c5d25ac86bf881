//! The `waiting_alerts` table: who wants to be told when somebody waits for a game.

use super::{StoreResult, Tx};
use crate::model::{ChallengeId, ChannelId, ServerId, SteadyTime, UserId};

impl Tx<'_> {
    pub fn wants_waiting_alerts(&self, server: ServerId, player: UserId) -> StoreResult<bool> {
        let sql =
            "SELECT EXISTS (SELECT 1 FROM waiting_alerts WHERE player_id = ? AND server_id = ?)";
        self.one(sql, (player, server), |row| row.get(0))
    }

    pub fn add_waiting_alert(
        &self,
        server: ServerId,
        player: UserId,
        channel: ChannelId,
    ) -> StoreResult {
        self.run(
            "INSERT INTO waiting_alerts (player_id, server_id, channel_id) VALUES (?1, ?2, ?3)
             ON CONFLICT DO UPDATE SET channel_id = ?3, ignored = 0",
            (player, server, channel),
        )
    }

    pub fn remove_waiting_alert(&self, server: ServerId, player: UserId) -> StoreResult {
        let sql = "DELETE FROM waiting_alerts WHERE player_id = ? AND server_id = ?";
        self.run(sql, (player, server))
    }

    /// Up to `limit` of those who have not been told after `since`, the longest ago first. With a
    /// `channel`, only those who asked there.
    pub fn waiting_alerts_due(
        &self,
        server: ServerId,
        channel: Option<ChannelId>,
        since: SteadyTime,
        limit: u32,
    ) -> StoreResult<Vec<UserId>> {
        self.all(
            "SELECT player_id FROM waiting_alerts
             WHERE server_id = ? AND channel_id = coalesce(?, channel_id) AND coalesce(told <= ?, 1)
             ORDER BY told LIMIT ?",
            (server, channel, since, limit),
            |row| row.get(0),
        )
    }

    /// Returns how often the player had been told in vain before.
    pub fn note_waiting_alert(
        &self,
        server: ServerId,
        player: UserId,
        challenge: ChallengeId,
        now: SteadyTime,
    ) -> StoreResult<u32> {
        self.one(
            "UPDATE waiting_alerts SET told = ?, challenge_id = ?, ignored = ignored + 1
             WHERE player_id = ? AND server_id = ? RETURNING ignored - 1",
            (now, challenge, player, server),
            |row| row.get(0),
        )
    }

    pub fn note_waiting_alert_heeded(&self, server: ServerId, player: UserId) -> StoreResult {
        let sql = "UPDATE waiting_alerts SET ignored = 0 WHERE player_id = ? AND server_id = ?";
        self.run(sql, (player, server))
    }

    pub fn players_to_alert(
        &self,
        server: ServerId,
        challenge: ChallengeId,
    ) -> StoreResult<Vec<UserId>> {
        let sql = "SELECT player_id FROM waiting_alerts WHERE server_id = ? AND challenge_id = ?";
        self.all(sql, (server, challenge), |row| row.get(0))
    }
}
