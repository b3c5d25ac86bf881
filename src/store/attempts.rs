//! The `attempts` table.

use super::{StoreResult, Tx, columns};
use crate::model::{Attempt, Streak, UserId};

impl Tx<'_> {
    pub fn attempt(&self, player: UserId) -> StoreResult<Option<Attempt>> {
        self.first(
            "SELECT * FROM attempts WHERE player_id = ?",
            [player],
            |row| {
                Ok(Attempt {
                    revision: row.get("revision")?,
                    number: row.get("number")?,
                    day: row.get("day")?,
                    puzzle: row.get("puzzle")?,
                    is_solved: row.get("is_solved")?,
                    streak: Streak {
                        length: row.get("streak")?,
                        last_day: row.get("streak_day")?,
                        forfeited_day: row.get("forfeited_day")?,
                    },
                    last_activity: columns::last_activity(row)?,
                })
            },
        )
    }

    pub fn save_attempt(&self, player: UserId, attempt: &Attempt) -> StoreResult {
        self.run(
            "REPLACE INTO attempts (player_id, revision, number, day, puzzle, is_solved, streak,
                                    streak_day, forfeited_day, channel_id, touched_at)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (
                player,
                attempt.revision,
                attempt.number,
                attempt.day,
                &attempt.puzzle,
                attempt.is_solved,
                attempt.streak.length,
                attempt.streak.last_day,
                attempt.streak.forfeited_day,
                attempt.last_activity.channel,
                attempt.last_activity.at,
            ),
        )
    }
}
