//! The `chapters` table.

use super::{StoreResult, Tx};
use crate::model::{ChapterProgress, CourseProgress, UserId};

impl Tx<'_> {
    pub fn course_progress(&self, player: UserId) -> StoreResult<CourseProgress> {
        let sql = "SELECT * FROM chapters WHERE player_id = ?";
        let chapters = self.all(sql, [player], |row| {
            Ok(ChapterProgress {
                idea: row.get("idea")?,
                solved: row.get::<_, u32>("solved")? as usize,
                day: row.get("day")?,
            })
        })?;
        Ok(CourseProgress(chapters))
    }

    /// Going through a chapter again takes nothing away.
    pub fn advance_in_chapter(&self, player: UserId, progress: ChapterProgress) -> StoreResult {
        self.run(
            "INSERT INTO chapters (player_id, idea, solved, day) VALUES (?, ?, ?, ?)
             ON CONFLICT DO UPDATE SET solved = excluded.solved, day = excluded.day
             WHERE excluded.solved > solved",
            (player, progress.idea, progress.solved as u32, progress.day),
        )
    }
}
