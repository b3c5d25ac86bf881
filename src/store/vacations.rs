//! The `vacations` table.

use std::time::Duration;

use super::columns::Millis;
use super::{StoreResult, Tx};
use crate::model::{PlayingTime, ServerId, UserId, Vacation};

impl Tx<'_> {
    pub fn add_vacation(&self, vacation: &Vacation) -> StoreResult {
        self.run(
            "INSERT INTO vacations (server_id, player_id, start, finish, alarm)
             VALUES (?, ?, ?, ?, ?)",
            (
                vacation.server,
                vacation.player,
                vacation.start,
                vacation.finish,
                vacation.warning(),
            ),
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
    pub fn save_vacation(&self, vacation: &Vacation, alarm: Option<PlayingTime>) -> StoreResult {
        self.run(
            "UPDATE vacations SET start = ?, finish = ?, alarm = ?
             WHERE server_id = ? AND player_id = ? AND alarm IS NOT NULL",
            (
                vacation.start,
                vacation.finish,
                alarm,
                vacation.server,
                vacation.player,
            ),
        )
    }

    /// The players who are on vacation.
    pub fn vacationers(&self, server: ServerId) -> StoreResult<Vec<UserId>> {
        let sql = "SELECT player_id FROM vacations WHERE server_id = ? AND alarm IS NOT NULL";
        self.all(sql, [server], |row| row.get(0))
    }

    pub fn vacation_taken(
        &self,
        server: ServerId,
        player: UserId,
        since: PlayingTime,
    ) -> StoreResult<Duration> {
        self.one(
            "SELECT coalesce(sum(finish - max(start, ?3)), 0) FROM vacations
             WHERE server_id = ?1 AND player_id = ?2 AND finish > ?3",
            (server, player, since),
            |row| row.get(0).map(|Millis(taken)| taken),
        )
    }
}
