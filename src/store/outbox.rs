//! The `outbox` and `loose_posts` tables.

use super::columns::Json;
use super::{Result, Tx};
use crate::model::{Address, ChannelId, GameId, Notice, NoticeId, Post, Queued, Timestamp, UserId};

impl Tx<'_> {
    /// Without an `address`, the notice goes wherever the game is played when its turn comes.
    pub fn enqueue(
        &self,
        game: Option<GameId>,
        address: Option<Address>,
        notice: &Notice,
        now: Timestamp,
    ) -> Result<NoticeId> {
        let (channel, dm) = columns(address);
        self.one(
            "INSERT INTO outbox (game_id, channel_id, dm_id, notice, is_tidying, created_at)
             VALUES (?, ?, ?, ?, ?, ?) RETURNING id",
            (game, channel, dm, Json(notice), notice.is_tidying(), now),
            |row| row.get(0),
        )
    }

    pub fn pending_notices(&self, game: GameId) -> Result<Vec<Notice>> {
        let sql = "SELECT notice FROM outbox WHERE game_id = ?";
        self.all(sql, [game], |row| row.get(0).map(|Json(notice)| notice))
    }

    /// The first notice of each game, unless it is waiting to be retried. New posts come first.
    pub fn due_notices(&self, now: Timestamp, limit: u32) -> Result<Vec<Queued>> {
        self.all(
            "SELECT outbox.id, game_id, dm_id, coalesce(outbox.channel_id, games.channel_id),
                    notice, is_fallback, created_at, attempts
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
                    address: match row.get(2)? {
                        Some(user) => Address::Dm(user),
                        None => Address::Channel(row.get(3)?),
                    },
                    notice: row.get(4).map(|Json(notice)| notice)?,
                    is_fallback: row.get(5)?,
                    created_at: row.get(6)?,
                    attempts: row.get(7)?,
                })
            },
        )
    }

    pub fn postpone_notice(&self, id: NoticeId, until: Timestamp) -> Result<()> {
        let sql = "UPDATE outbox SET attempts = attempts + 1, not_before = ? WHERE id = ?";
        self.run(sql, (until, id))
    }

    pub fn hurry_notices(&self, game: GameId) -> Result<()> {
        self.run("UPDATE outbox SET not_before = 0 WHERE game_id = ?", [game])
    }

    /// The notice keeps its place in the order.
    pub fn readdress_notice(
        &self,
        id: NoticeId,
        to: Option<Address>,
        is_fallback: bool,
    ) -> Result<()> {
        let (channel, dm) = columns(to);
        self.run(
            "UPDATE outbox SET channel_id = ?, dm_id = ?, is_fallback = ?, attempts = 0 WHERE id = ?",
            (channel, dm, is_fallback, id),
        )
    }

    pub fn remove_notice(&self, id: NoticeId) -> Result<()> {
        self.run("DELETE FROM outbox WHERE id = ?", [id])
    }

    pub fn add_loose_post(&self, game: GameId, post: Post) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO loose_posts VALUES (?, ?, ?)";
        self.run(sql, (game, post.channel, post.message))
    }

    pub fn take_loose_posts(&self, game: GameId) -> Result<Vec<Post>> {
        let sql = "DELETE FROM loose_posts WHERE game_id = ? RETURNING channel_id, message_id";
        self.all(sql, [game], |row| {
            Ok(Post {
                channel: row.get(0)?,
                message: row.get(1)?,
            })
        })
    }
}

fn columns(address: Option<Address>) -> (Option<ChannelId>, Option<UserId>) {
    match address {
        Some(Address::Channel(channel)) => (Some(channel), None),
        Some(Address::Dm(user)) => (None, Some(user)),
        None => (None, None),
    }
}
