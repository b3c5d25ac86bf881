//! The `vacations` table.

use std::time::Duration;

use super::columns::Millis;
use super::{StoreResult, Tx};
use crate::model::{PlayingTime, UserId, Vacation};

impl Tx<'_> {
    pub fn add_vacation(&self, vacation: &Vacation) -> StoreResult {
        let Vacation {
            player,
            start,
            finish,
        } = *vacation;
        let sql = "INSERT INTO vacations (player_id, start, finish, alarm) VALUES (?, ?, ?, ?)";
        self.run(sql, (player, start, finish, vacation.warning()))
    }

    /// The one that the player is on.
    pub fn vacation(&self, player: UserId) -> StoreResult<Option<Vacation>> {
        let sql = "SELECT start, finish FROM vacations WHERE player_id = ? AND alarm IS NOT NULL";
        self.first(sql, [player], |row| {
            Ok(Vacation {
                player,
                start: row.get(0)?,
                finish: row.get(1)?,
            })
        })
    }

    /// With no `alarm`, the vacation is over.
    pub fn save_vacation(&self, vacation: &Vacation, alarm: Option<PlayingTime>) -> StoreResult {
        let sql =
            "UPDATE vacations SET finish = ?, alarm = ? WHERE player_id = ? AND alarm IS NOT NULL";
        self.run(sql, (vacation.finish, alarm, vacation.player))
    }

    pub fn vacation_taken(&self, player: UserId, since: PlayingTime) -> StoreResult<Duration> {
        self.one(
            "SELECT coalesce(sum(finish - max(start, ?2)), 0) FROM vacations
             WHERE player_id = ?1 AND finish > ?2",
            (player, since),
            |row| row.get(0).map(|Millis(taken)| taken),
        )
    }
}
