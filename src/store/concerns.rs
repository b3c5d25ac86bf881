//! The `concerns` table.

use super::columns::Json;
use super::{StoreResult, Tx};
use crate::model::{Concern, RaisedConcern, ServerId, SteadyTime};

impl Tx<'_> {
    /// The oldest comes first.
    pub fn concerns(&self, server: ServerId) -> StoreResult<Vec<RaisedConcern>> {
        let sql =
            "SELECT concern, raised, is_told FROM concerns WHERE server_id = ? ORDER BY raised";
        self.all(sql, [server], |row| {
            let Json(concern) = row.get(0)?;
            Ok(RaisedConcern {
                concern,
                raised: row.get(1)?,
                is_told: row.get(2)?,
            })
        })
    }

    /// Tells whether it is new.
    pub fn add_concern(
        &self,
        server: ServerId,
        concern: Concern,
        now: SteadyTime,
    ) -> StoreResult<bool> {
        // Its server may have been deleted while a notice was being sent.
        let sql = "INSERT OR IGNORE INTO concerns SELECT id, ?2, ?3, 0 FROM servers WHERE id = ?1";
        Ok(self.count_changes(sql, (server, Json(concern), now))? > 0)
    }

    pub fn set_told(&self, server: ServerId, concern: Concern) -> StoreResult {
        let sql = "UPDATE concerns SET is_told = 1 WHERE server_id = ? AND concern = ?";
        self.run(sql, (server, Json(concern)))
    }

    /// Any alert that has yet to tell of it goes too.
    pub fn remove_concern(&self, server: ServerId, concern: Concern) -> StoreResult {
        self.run(
            "DELETE FROM outbox INDEXED BY outbox_by_game
             WHERE game_id IS NULL AND is_tidying = 0 AND server_id = ?
               AND iif(json_valid(notice), notice -> '$.person[1].concern', NULL) = ?",
            (server, Json(concern)),
        )?;
        let sql = "DELETE FROM concerns WHERE server_id = ? AND concern = ?";
        self.run(sql, (server, Json(concern)))
    }
}
