//! The `lessons` table.

use super::{Result, Tx, columns};
use crate::model::{Lesson, UserId};

impl Tx<'_> {
    pub fn lesson(&self, player: UserId) -> Result<Option<Lesson>> {
        self.first(
            "SELECT * FROM lessons WHERE player_id = ?",
            [player],
            |row| {
                Ok(Lesson {
                    step: row.get::<_, u32>("step")? as usize,
                    touch: columns::touch(row)?,
                })
            },
        )
    }

    pub fn save_lesson(&self, player: UserId, it: Lesson) -> Result<()> {
        self.run(
            "REPLACE INTO lessons (player_id, step, channel_id, touched_at) VALUES (?, ?, ?, ?)",
            (player, it.step as u32, it.touch.channel, it.touch.at),
        )
    }

    pub fn end_lesson(&self, player: UserId) -> Result<()> {
        self.run("DELETE FROM lessons WHERE player_id = ?", [player])
    }

    /// Neither the player's lesson nor their puzzle is in hand any more.
    pub fn put_practice_down(&self, player: UserId) -> Result<()> {
        self.run(
            "UPDATE lessons SET touched_at = 0 WHERE player_id = ?",
            [player],
        )?;
        self.run(
            "UPDATE attempts SET touched_at = 0 WHERE player_id = ?",
            [player],
        )
    }
}
