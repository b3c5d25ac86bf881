//! The `lessons` table.

use super::{StoreResult, Tx, columns};
use crate::model::{ChannelId, Lesson, UserId};

impl Tx<'_> {
    pub fn lesson(&self, player: UserId) -> StoreResult<Option<Lesson>> {
        self.first(
            "SELECT * FROM lessons WHERE player_id = ?",
            [player],
            |row| {
                Ok(Lesson {
                    step: row.get::<_, u32>("step")? as usize,
                    challenge: row.get("challenge_id")?,
                    last_activity: columns::last_activity(row)?,
                })
            },
        )
    }

    pub fn save_lesson(&self, player: UserId, lesson: Lesson) -> StoreResult {
        self.run(
            "REPLACE INTO lessons (player_id, step, challenge_id, channel_id, touched_at)
             VALUES (?, ?, ?, ?, ?)",
            (
                player,
                lesson.step as u32,
                lesson.challenge,
                lesson.last_activity.channel,
                lesson.last_activity.at,
            ),
        )
    }

    pub fn end_lesson(&self, player: UserId) -> StoreResult {
        self.run(
            "UPDATE players SET has_done_lesson = 1 WHERE id = ?",
            [player],
        )?;
        self.run("DELETE FROM lessons WHERE player_id = ?", [player])
    }

    pub fn has_done_lesson(&self, player: UserId) -> StoreResult<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM players WHERE id = ? AND has_done_lesson)";
        self.one(sql, [player], |row| row.get(0))
    }

    /// Typed moves are no longer meant for the player's lesson or puzzle. With a `channel`, that goes
    /// only for one that is open there.
    pub fn put_down_study(&self, player: UserId, channel: Option<ChannelId>) -> StoreResult {
        ["lessons", "attempts"].into_iter().try_for_each(|table| {
            let sql = format!(
                "UPDATE {table} SET touched_at = 0
                 WHERE player_id = ? AND channel_id = coalesce(?, channel_id)"
            );
            self.run(&sql, (player, channel))
        })
    }
}
