//! The `league_posts` table.

use crate::model::{LeaguePost, MessageId, SeasonId};
use crate::store::columns::Json;
use crate::store::{StoreResult, Tx};

impl Tx<'_> {
    pub fn league_post(
        &self,
        season: SeasonId,
        post: LeaguePost,
    ) -> StoreResult<Option<MessageId>> {
        let sql = "SELECT message_id FROM league_posts WHERE season_id = ? AND post = ?";
        self.first(sql, (season, Json(post)), |row| row.get(0))
    }

    pub fn save_league_post(
        &self,
        season: SeasonId,
        post: LeaguePost,
        message: MessageId,
    ) -> StoreResult {
        // Its server may have been deleted while the post was being sent.
        let sql = "REPLACE INTO league_posts SELECT id, ?2, ?3 FROM seasons WHERE id = ?1";
        self.run(sql, (season, Json(post), message))
    }

    pub fn forget_league_post(&self, season: SeasonId, post: LeaguePost) -> StoreResult {
        let sql = "DELETE FROM league_posts WHERE season_id = ? AND post = ?";
        self.run(sql, (season, Json(post)))
    }
}
