//! The `outbox` table.

use super::{Result, Tx};
use crate::model::{ChannelId, GameId, Notice, NoticeId, Queued, Timestamp};

impl Tx<'_> {
    /// Without a `channel`, the notice goes wherever the game is played when its turn comes.
    pub fn enqueue(
        &self,
        game: GameId,
        channel: Option<ChannelId>,
        notice: &Notice,
        now: Timestamp,
    ) -> Result<()> {
        self.run(
            "INSERT INTO outbox (game_id, channel_id, notice, is_tidying, created_at)
             VALUES (?, ?, ?, ?, ?)",
            (game, channel, notice, notice.is_tidying(), now),
        )
    }

    /// The first notice of each game, unless it is waiting to be retried. New posts come first.
    pub fn due_notices(&self, now: Timestamp, limit: u32) -> Result<Vec<Queued>> {
        self.all(
            "SELECT outbox.id, game_id, coalesce(outbox.channel_id, games.channel_id), notice,
                    created_at, attempts
             FROM outbox LEFT JOIN games ON games.id = game_id
             WHERE not_before <= ? AND NOT EXISTS (
                 SELECT 1 FROM outbox AS earlier
                 WHERE earlier.game_id = outbox.game_id
                   AND (earlier.is_tidying, earlier.id) < (outbox.is_tidying, outbox.id))
             ORDER BY is_tidying, outbox.id LIMIT ?",
            (now, limit),
            |row| {
                Ok(Queued {
                    id: row.get(0)?,
                    game: row.get(1)?,
                    channel: row.get(2)?,
                    notice: row.get(3)?,
                    created_at: row.get(4)?,
                    attempts: row.get(5)?,
                })
            },
        )
    }

    pub fn postpone_notice(&self, id: NoticeId, until: Timestamp) -> Result<()> {
        let sql = "UPDATE outbox SET attempts = attempts + 1, not_before = ? WHERE id = ?";
        self.run(sql, (until, id))
    }

    pub fn remove_notice(&self, id: NoticeId) -> Result<()> {
        self.run("DELETE FROM outbox WHERE id = ?", [id])
    }
}
