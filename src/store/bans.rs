//! The `bans` table.

use super::{StoreResult, Tx};
use crate::model::{Ban, HOUR, ServerId, UserId, WallTime};

impl Tx<'_> {
    /// The ban that is in force.
    pub fn ban(&self, server: ServerId, player: UserId) -> StoreResult<Option<Ban>> {
        self.first(
            "SELECT reason FROM bans WHERE server_id = ? AND player_id = ? AND proposed_at IS NULL",
            (server, player),
            |row| {
                let reason = row.get(0)?;
                Ok(Ban { reason })
            },
        )
    }

    pub fn count_bans(&self, server: ServerId) -> StoreResult<u32> {
        let sql = "SELECT count(*) FROM bans WHERE server_id = ? AND proposed_at IS NULL";
        self.one(sql, [server], |row| row.get(0))
    }

    /// Keeps the reason until the ban is confirmed, as it would not fit in a control. A ban that is
    /// in force stays as it is, and proposals that nobody has confirmed within an hour are dropped.
    pub fn propose_ban(
        &self,
        server: ServerId,
        player: UserId,
        reason: Option<&str>,
        now: WallTime,
    ) -> StoreResult {
        let sweep = "DELETE FROM bans WHERE server_id = ? AND proposed_at < ?";
        self.run(sweep, (server, now - HOUR))?;
        self.run(
            "INSERT INTO bans VALUES (?1, ?2, ?3, ?4)
             ON CONFLICT DO UPDATE SET reason = ?3, proposed_at = ?4 WHERE proposed_at IS NOT NULL",
            (server, player, reason, now),
        )
    }

    pub fn drop_proposed_ban(&self, server: ServerId, player: UserId) -> StoreResult {
        let sql = "DELETE FROM bans WHERE server_id = ? AND player_id = ? AND proposed_at NOT NULL";
        self.run(sql, (server, player))
    }

    /// Tells whether there was a ban to confirm. An old button finds none once that has been lifted.
    pub fn confirm_ban(&self, server: ServerId, player: UserId) -> StoreResult<bool> {
        let sql = "UPDATE bans SET proposed_at = NULL WHERE server_id = ? AND player_id = ?";
        Ok(self.count_changes(sql, (server, player))? > 0)
    }

    pub fn add_ban(&self, server: ServerId, player: UserId, ban: &Ban) -> StoreResult {
        self.run(
            "REPLACE INTO bans VALUES (?, ?, ?, NULL)",
            (server, player, &ban.reason),
        )
    }

    pub fn lift_ban(&self, server: ServerId, player: UserId) -> StoreResult {
        let sql = "DELETE FROM bans WHERE server_id = ? AND player_id = ?";
        self.run(sql, (server, player))
    }
}
