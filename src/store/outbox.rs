//! The `outbox` and `loose_posts` tables.

use rusqlite::Row;

use super::columns::Json;
use super::{StoreResult, Tx};
use crate::model::{
    Address, ChannelId, GameId, MINUTE, Notice, NoticeId, Post, Queued, Timestamp, UserId,
};

impl Tx<'_> {
    /// Without an `address`, the notice goes wherever the game is played when its turn comes.
    pub fn enqueue(
        &self,
        game: Option<GameId>,
        address: Option<Address>,
        notice: &Notice,
        now: Timestamp,
    ) -> StoreResult<NoticeId> {
        let (channel, dm) = columns(address);
        self.one(
            "INSERT INTO outbox (game_id, channel_id, dm_id, notice, is_tidying, created_at)
             VALUES (?, ?, ?, ?, ?, ?) RETURNING id",
            (game, channel, dm, Json(notice), notice.is_tidying(), now),
            |row| row.get(0),
        )
    }

    pub fn pending_notices(&self, game: GameId) -> StoreResult<Vec<Notice>> {
        let sql = "SELECT notice FROM outbox WHERE game_id = ?";
        self.all(sql, [game], |row| row.get(0).map(|Json(notice)| notice))
    }

    /// The oldest notice that is first of its game, has no retry to wait for, and `is_free` to go.
    /// New posts come before tidying. Those of a server that is out of reach wait for it.
    pub fn next_notice(
        &self,
        now: Timestamp,
        is_free: impl Fn(&Queued) -> bool,
    ) -> StoreResult<Option<Queued>> {
        let mut statement = self.0.prepare_cached(
            "SELECT outbox.id, game_id, dm_id, coalesce(outbox.channel_id, games.channel_id),
                    notice, is_fallback, created_at, attempts
             FROM outbox LEFT JOIN games ON games.id = game_id
             LEFT JOIN servers ON servers.id = server_id
             WHERE not_before <= ? AND absent_since IS NULL AND NOT EXISTS (
                 SELECT 1 FROM outbox AS earlier
                 WHERE earlier.game_id = outbox.game_id
                   AND (earlier.is_tidying, earlier.id) < (outbox.is_tidying, outbox.id))
             ORDER BY is_tidying, outbox.id",
        )?;
        let mut rows = statement.query([now])?;
        while let Some(row) = rows.next()? {
            match read_queued(row) {
                Ok(queued) if is_free(&queued) => return Ok(Some(queued)),
                Ok(_) => {}
                // One damaged row must not hold up the others, nor fill the log.
                Err(error) => {
                    let notice: NoticeId = row.get(0)?;
                    tracing::error!(%error, %notice, "a notice cannot be read");
                    self.retry_notice_at(notice, now + MINUTE)?;
                }
            }
        }
        Ok(None)
    }

    /// The id of the newest notice, or 0 if the outbox is empty.
    pub fn newest_notice(&self) -> StoreResult<NoticeId> {
        self.one("SELECT coalesce(max(id), 0) FROM outbox", (), |row| {
            row.get(0)
        })
    }

    /// Makes a notice wait, without counting that as a failed attempt.
    pub fn delay_notice(&self, id: NoticeId, until: Timestamp) -> StoreResult {
        self.run("UPDATE outbox SET not_before = ? WHERE id = ?", (until, id))
    }

    pub fn retry_notice_at(&self, id: NoticeId, until: Timestamp) -> StoreResult {
        let sql = "UPDATE outbox SET attempts = attempts + 1, not_before = ? WHERE id = ?";
        self.run(sql, (until, id))
    }

    pub fn hurry_notices(&self, game: GameId) -> StoreResult {
        self.run("UPDATE outbox SET not_before = 0 WHERE game_id = ?", [game])
    }

    /// The notice keeps its place in the order.
    pub fn readdress_notice(
        &self,
        id: NoticeId,
        to: Option<Address>,
        is_fallback: bool,
    ) -> StoreResult {
        let (channel, dm) = columns(to);
        self.run(
            "UPDATE outbox SET channel_id = ?, dm_id = ?, is_fallback = ?, attempts = 0 WHERE id = ?",
            (channel, dm, is_fallback, id),
        )
    }

    /// The new notice takes the old one's place in the order.
    pub fn replace_notice(&self, id: NoticeId, notice: &Notice) -> StoreResult {
        self.run(
            "UPDATE outbox SET notice = ?, is_tidying = ?, attempts = 0, not_before = 0
             WHERE id = ?",
            (Json(notice), notice.is_tidying(), id),
        )
    }

    pub fn remove_notice(&self, id: NoticeId) -> StoreResult {
        self.run("DELETE FROM outbox WHERE id = ?", [id])
    }

    pub fn add_loose_post(&self, game: GameId, post: Post) -> StoreResult {
        let sql = "INSERT OR IGNORE INTO loose_posts VALUES (?, ?, ?)";
        self.run(sql, (game, post.channel, post.message))
    }

    pub fn take_loose_posts(&self, game: GameId) -> StoreResult<Vec<Post>> {
        let sql = "DELETE FROM loose_posts WHERE game_id = ? RETURNING channel_id, message_id";
        self.all(sql, [game], |row| {
            Ok(Post {
                channel: row.get(0)?,
                message: row.get(1)?,
            })
        })
    }
}

fn read_queued(row: &Row<'_>) -> rusqlite::Result<Queued> {
    Ok(Queued {
        id: row.get(0)?,
        game: row.get(1)?,
        address: match row.get(2)? {
            Some(user) => Address::Dm(user),
            None => Address::Channel(row.get(3)?),
        },
        notice: row.get(4).map(|Json(notice)| notice)?,
        is_fallback: row.get(5)?,
        created_at: row.get(6)?,
        attempts: row.get(7)?,
    })
}

fn columns(address: Option<Address>) -> (Option<ChannelId>, Option<UserId>) {
    match address {
        Some(Address::Channel(channel)) => (Some(channel), None),
        Some(Address::Dm(user)) => (None, Some(user)),
        None => (None, None),
    }
}
