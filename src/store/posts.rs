//! What is remembered of posts: the `text_posts`, `loose_posts` and `posted_controls` tables.

use super::{StoreResult, Tx};
use crate::model::{GameId, MINUTE, MessageId, Post, SteadyTime};

impl Tx<'_> {
    /// The checksum of the forms of the live posts' controls. A new database has none.
    pub fn posted_controls(&self) -> StoreResult<Option<u32>> {
        self.one("SELECT checksum FROM posted_controls", (), |row| row.get(0))
    }

    pub fn set_posted_controls(&self, checksum: u32) -> StoreResult {
        self.run("UPDATE posted_controls SET checksum = ?", [checksum])
    }

    /// Remembers a post for as long as a notice that is older than it, or nearly so, may be in doubt.
    pub fn add_text_post(&self, message: MessageId, now: SteadyTime) -> StoreResult {
        let oldest = "SELECT created_at FROM outbox ORDER BY id LIMIT 1";
        let oldest = self.first(oldest, (), |row| row.get(0))?.unwrap_or(now);
        self.run("DELETE FROM text_posts WHERE posted < ?", [oldest - MINUTE])?;
        let sql = "INSERT OR IGNORE INTO text_posts VALUES (?, ?)";
        self.run(sql, (now, message))
    }

    /// The posts that were made after `created_at`, or shortly before.
    pub fn text_posts_since(&self, created_at: SteadyTime) -> StoreResult<Vec<MessageId>> {
        let sql = "SELECT message_id FROM text_posts WHERE posted >= ?";
        self.all(sql, [created_at - MINUTE], |row| row.get(0))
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
