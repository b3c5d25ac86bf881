//! The `vacations` table.

use std::time::Duration;

use super::columns::Millis;
use super::{StoreResult, Tx};
use crate::model::{Moment, ServerId, UserId, Vacation};

impl Tx<'_> {
    pub fn add_vacation(&self, it: &Vacation) -> StoreResult {
        self.run(
            "INSERT INTO vacations (server_id, player_id, start, finish, alarm)
             VALUES (?, ?, ?, ?, ?)",
            (it.server, it.player, it.start, it.finish, it.warning()),
        )
    }

    /// The one that the player is on.
    pub fn vacation(&self, server: ServerId, player: UserId) -> StoreResult<Option<Vacation>> {
        self.first(
            "SELECT start, finish FROM vacations
             WHERE server_id = ? AND player_id = ? AND alarm IS NOT NULL",
            (server, player),
            |row| {
                Ok(Vacation {
                    server,
                    player,
                    start: row.get(0)?,
                    finish: row.get(1)?,
                })
            },
        )
    }

    /// With no `alarm`, the vacation is over.
    pub fn save_vacation(&self, it: &Vacation, alarm: Option<Moment>) -> StoreResult {
        self.run(
            "UPDATE vacations SET start = ?, finish = ?, alarm = ?
             WHERE server_id = ? AND player_id = ? AND alarm IS NOT NULL",
            (it.start, it.finish, alarm, it.server, it.player),
        )
    }

    /// Those who are on one.
    pub fn vacationers(&self, server: ServerId) -> StoreResult<Vec<UserId>> {
        let sql = "SELECT player_id FROM vacations WHERE server_id = ? AND alarm IS NOT NULL";
        self.all(sql, [server], |row| row.get(0))
    }

    pub fn vacation_taken(
        &self,
        server: ServerId,
        player: UserId,
        since: Moment,
    ) -> StoreResult<Duration> {
        self.one(
            "SELECT coalesce(sum(finish - max(start, ?3)), 0) FROM vacations
             WHERE server_id = ?1 AND player_id = ?2 AND finish > ?3",
            (server, player, since),
            |row| row.get(0).map(|Millis(taken)| taken),
        )
    }
}
