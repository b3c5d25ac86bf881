//! The `entrants` table, with their titles and the champion's role.

use std::collections::BTreeSet;

use rusqlite::Row;

use super::seasons::read_season;
use crate::model::{Entrant, RoleId, Season, SeasonId, ServerId, UserId};
use crate::store::columns::Json;
use crate::store::{StoreResult, Tx};

impl Tx<'_> {
    pub fn add_entry(&self, season: SeasonId, player: UserId) -> StoreResult {
        let sql = "INSERT OR IGNORE INTO entrants (season_id, player_id) VALUES (?, ?)";
        self.run(sql, (season, player))
    }

    pub fn remove_entry(&self, season: SeasonId, player: UserId) -> StoreResult {
        let sql = "DELETE FROM entrants WHERE season_id = ? AND player_id = ?";
        self.run(sql, (season, player))
    }

    /// Everybody who has entered, in the order in which they did.
    pub fn entries(&self, season: SeasonId) -> StoreResult<Vec<UserId>> {
        let sql = "SELECT player_id FROM entrants WHERE season_id = ? ORDER BY id";
        self.all(sql, [season], |row| row.get(0))
    }

    /// Each pair of entrants of whom the first has blocked the second.
    pub fn blocks_among_entrants(&self, season: SeasonId) -> StoreResult<Vec<[UserId; 2]>> {
        self.all(
            "SELECT one.player_id, blocked_id
             FROM entrants AS one CROSS JOIN blocks ON blocks.player_id = one.player_id
             CROSS JOIN entrants AS other ON other.season_id = ?1 AND other.player_id = blocked_id
             WHERE one.season_id = ?1",
            [season],
            |row| Ok([row.get(0)?, row.get(1)?]),
        )
    }

    pub fn save_entrant(&self, season: SeasonId, entrant: &Entrant) -> StoreResult {
        self.run(
            "UPDATE entrants SET seed = ?, division = ?, withdrawal = ?, was_absent = ?
             WHERE season_id = ? AND player_id = ?",
            (
                entrant.seed as u32,
                entrant.division,
                entrant.withdrawal,
                entrant.was_absent,
                season,
                entrant.player,
            ),
        )
    }

    /// Tells whether this is their first move in a season that is being played.
    pub fn set_has_moved(&self, season: SeasonId, player: UserId) -> StoreResult<bool> {
        let sql = "UPDATE entrants SET has_moved = 1
                   WHERE season_id = ?1 AND player_id = ?2 AND NOT has_moved
                     AND (SELECT stage FROM seasons WHERE id = ?1) = 'playing'";
        Ok(self.count_changes(sql, (season, player))? > 0)
    }

    /// There is none until the season has begun.
    pub fn entrant(&self, season: SeasonId, player: UserId) -> StoreResult<Option<Entrant>> {
        let sql =
            "SELECT player_id, seed, division, withdrawal, was_absent, has_moved FROM entrants
                   WHERE season_id = ? AND player_id = ? AND seed IS NOT NULL";
        self.first(sql, (season, player), read_entrant)
    }

    /// The best seed comes first.
    pub fn entrants_of(&self, season: SeasonId, division: u32) -> StoreResult<Vec<Entrant>> {
        let sql =
            "SELECT player_id, seed, division, withdrawal, was_absent, has_moved FROM entrants
                   WHERE season_id = ? AND division = ? ORDER BY seed";
        self.all(sql, (season, division), read_entrant)
    }

    /// The seasons that the player has entered and that are not over, on every server.
    pub fn current_seasons_of(&self, player: UserId) -> StoreResult<Vec<Season>> {
        let sql = "SELECT seasons.* FROM entrants CROSS JOIN seasons ON seasons.id = season_id
                   WHERE player_id = ? AND stage IN ('sign_up', 'playing')";
        self.all(sql, [player], read_season)
    }

    pub fn champions(&self, season: SeasonId) -> StoreResult<BTreeSet<UserId>> {
        let sql = "SELECT player_id FROM entrants WHERE season_id = ? AND is_champion";
        self.all(sql, [season], |row| row.get(0))
            .map(BTreeSet::from_iter)
    }

    pub fn set_champions(&self, season: SeasonId, champions: &[UserId]) -> StoreResult {
        let ids = Vec::from_iter(champions.iter().map(|id| id.0.cast_signed()));
        self.run(
            "UPDATE entrants SET is_champion = player_id IN (SELECT value FROM json_each(?))
             WHERE season_id = ? AND division = 1",
            (Json(ids), season),
        )
    }

    /// The seasons that the player has won, the latest first.
    pub fn titles(&self, server: ServerId, player: UserId) -> StoreResult<Vec<Season>> {
        let sql = "SELECT seasons.* FROM entrants CROSS JOIN seasons ON seasons.id = season_id
                   WHERE player_id = ? AND is_champion AND server_id = ? ORDER BY season_id DESC";
        self.all(sql, (player, server), read_season)
    }

    /// Who has been given `role`, each with the season that gave it.
    pub fn role_holders(
        &self,
        server: ServerId,
        role: RoleId,
    ) -> StoreResult<Vec<(SeasonId, UserId)>> {
        self.all(
            "SELECT season_id, player_id FROM seasons CROSS JOIN entrants ON season_id = seasons.id
             WHERE server_id = ? AND role_id = ? AND has_role",
            (server, role),
            |row| row.try_into(),
        )
    }

    /// The seasons whose role the player has been given, on every server.
    pub fn seasons_with_a_role_of(&self, player: UserId) -> StoreResult<Vec<Season>> {
        let sql = "SELECT seasons.* FROM entrants CROSS JOIN seasons ON seasons.id = season_id
                   WHERE player_id = ? AND has_role";
        self.all(sql, [player], read_season)
    }

    pub fn set_has_role(&self, season: SeasonId, player: UserId, has_role: bool) -> StoreResult {
        let sql = "UPDATE entrants SET has_role = ? WHERE season_id = ? AND player_id = ?";
        self.run(sql, (has_role, season, player))
    }
}

fn read_entrant(row: &Row<'_>) -> rusqlite::Result<Entrant> {
    Ok(Entrant {
        player: row.get(0)?,
        seed: row.get::<_, u32>(1)? as usize,
        division: row.get(2)?,
        withdrawal: row.get(3)?,
        was_absent: row.get(4)?,
        has_moved: row.get(5)?,
    })
}
