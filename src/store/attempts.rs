//! The `attempts` table.

use super::{Result, Tx};
use crate::model::{Attempt, Streak, UserId};

impl Tx<'_> {
    pub fn attempt(&self, player: UserId) -> Result<Option<Attempt>> {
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
                    },
                    channel: row.get("channel_id")?,
                    touched_at: row.get("touched_at")?,
                })
            },
        )
    }

    pub fn save_attempt(&self, player: UserId, it: &Attempt) -> Result<()> {
        self.run(
            "REPLACE INTO attempts (player_id, revision, number, day, puzzle, is_solved, streak,
                                    streak_day, channel_id, touched_at)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (
                player,
                it.revision,
                it.number,
                it.day,
                &it.puzzle,
                it.is_solved,
                it.streak.length,
                it.streak.last_day,
                it.channel,
                it.touched_at,
            ),
        )
    }
}
