//! The `deeds` table, which is the log of what moderators have done.

use super::{StoreResult, Tx};
use crate::model::{DAY, Deed, LoggedDeed, Now, PlayingTime, ServerId, UserId};

/// No more of a server's log is shown than this.
const MOST_READ: u32 = 10_000;

impl Tx<'_> {
    pub fn add_deed(
        &self,
        server: ServerId,
        moderator: UserId,
        deed: &Deed,
        now: Now,
    ) -> StoreResult {
        self.run(
            "INSERT INTO deeds (server_id, moderator_id, done_at, command, detail, game, player_id,
                                channel_id, alarm)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (
                server,
                moderator,
                now.wall,
                &deed.command,
                &deed.detail,
                deed.game,
                deed.player,
                deed.channel,
                now.playing + DAY * Deed::DAYS_KEPT,
            ),
        )
    }

    /// The latest comes first.
    pub fn deeds_on(&self, server: ServerId) -> StoreResult<Vec<LoggedDeed>> {
        let sql = "SELECT moderator_id, done_at, command, detail, game, player_id, channel_id
                   FROM deeds WHERE server_id = ? ORDER BY id DESC LIMIT ?";
        self.all(sql, (server, MOST_READ), |row| {
            Ok(LoggedDeed {
                moderator: row.get(0)?,
                done_at: row.get(1)?,
                deed: Deed {
                    command: row.get(2)?,
                    detail: row.get(3)?,
                    game: row.get(4)?,
                    player: row.get(5)?,
                    channel: row.get(6)?,
                },
            })
        })
    }

    pub fn forget_old_deeds(&self, server: ServerId, now: PlayingTime) -> StoreResult {
        self.run(
            "DELETE FROM deeds WHERE alarm <= ? AND +server_id = ?",
            (now, server),
        )
    }
}
