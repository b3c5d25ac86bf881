//! The `league_posts` table.

use crate::model::{LeaguePost, SeasonId, StandingPost};
use crate::store::columns::{self, Json};
use crate::store::{StoreResult, Tx};

impl Tx<'_> {
    pub fn league_post(&self, season: SeasonId, post: LeaguePost) -> StoreResult<StandingPost> {
        let sql = "SELECT * FROM league_posts WHERE season_id = ? AND post = ?";
        let found = self.first(sql, (season, Json(post)), columns::standing_post)?;
        Ok(found.unwrap_or_default())
    }

    pub fn save_league_post(
        &self,
        season: SeasonId,
        post: LeaguePost,
        state: StandingPost,
    ) -> StoreResult {
        // Its server may have been deleted while the post was being sent.
        let sql = "REPLACE INTO league_posts SELECT id, ?2, ?3, ?4 FROM seasons WHERE id = ?1";
        self.run(sql, (season, Json(post), state.message, state.deletions))
    }

    /// The posts of the season that have been deleted may come back.
    pub fn forget_deletions(&self, season: SeasonId) -> StoreResult {
        let sql = "UPDATE league_posts SET deletions = min(deletions, 1) WHERE season_id = ?";
        self.run(sql, [season])
    }
}
