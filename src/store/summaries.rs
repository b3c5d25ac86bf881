//! Who plays in which game, read without replaying any. The newest game comes first.

use rusqlite::{Params, Row};

use super::{StoreResult, Tx};
use crate::model::{ChannelId, GameSummary, ServerId, UserId};
use crate::rules::colour::ByColour;

impl Tx<'_> {
    /// A player's games on one server, or on all.
    pub fn summaries_of(
        &self,
        user: UserId,
        server: Option<ServerId>,
    ) -> StoreResult<Vec<GameSummary>> {
        let condition = "(red_id = ?1 OR black_id = ?1) AND server_id = coalesce(?2, server_id)";
        self.summaries(condition, (user, server))
    }

    /// The games that began in `channel` or are played there.
    pub fn summaries_in(&self, channel: ChannelId) -> StoreResult<Vec<GameSummary>> {
        self.summaries("origin_id = ?1 OR channel_id = ?1", [channel])
    }

    pub fn summaries_on(&self, server: ServerId) -> StoreResult<Vec<GameSummary>> {
        self.summaries("server_id = ?", [server])
    }

    fn summaries(&self, condition: &str, params: impl Params) -> StoreResult<Vec<GameSummary>> {
        let sql = format!(
            "SELECT id, server_id, red_id, black_id, ended_at IS NULL FROM games
             WHERE {condition} ORDER BY +id DESC"
        );
        self.all(&sql, params, read_summary)
    }
}

fn read_summary(row: &Row<'_>) -> rusqlite::Result<GameSummary> {
    Ok(GameSummary {
        id: row.get(0)?,
        server: row.get(1)?,
        players: ByColour::from([row.get(2)?, row.get(3)?]),
        is_running: row.get(4)?,
    })
}
