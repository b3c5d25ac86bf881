//! The `league_games` table, from which a division's table is worked out.

use std::time::Duration;

use rusqlite::Row;

use crate::model::{GameId, LeagueGame, Season, SeasonId, Table};
use crate::rules::Colour;
use crate::rules::colour::ByColour;
use crate::store::columns::{Millis, StoredColour};
use crate::store::{StoreResult, Tx, game_rows};

impl Tx<'_> {
    pub(in crate::store) fn add_league_game(
        &self,
        game: GameId,
        season: SeasonId,
        division: u32,
        seeds: ByColour<usize>,
    ) -> StoreResult {
        let [red, black] = Colour::ALL.map(|colour| seeds[colour] as u32);
        let sql = "INSERT INTO league_games VALUES (?, ?, ?, ?, ?, NULL)";
        self.run(sql, (game, season, division, red, black))
    }

    pub fn table(&self, season: SeasonId, division: u32) -> StoreResult<Table> {
        let (entrants, games) = (
            self.entrants_of(season, division)?,
            self.league_games(season, division)?,
        );
        Ok(Table::new(division, entrants, games))
    }

    /// Every game of the division, also those that its table leaves out.
    pub fn league_games(&self, season: SeasonId, division: u32) -> StoreResult<Vec<LeagueGame>> {
        self.all(
            "SELECT id, red_seed, black_seed, is_annulled, is_dropped, forfeited_by,
                    EXISTS (SELECT 1 FROM entrants WHERE season_id = ?1 AND has_moved
                                                     AND seed IN (red_seed, black_seed)),
                    ending, colour
             FROM league_games CROSS JOIN games ON id = game_id
             WHERE season_id = ?1 AND division = ?2 ORDER BY game_id",
            (season, division),
            read_league_game,
        )
    }

    /// Each division's table, from the top.
    pub fn tables(&self, season: &Season) -> StoreResult<Vec<Table>> {
        let divisions = 1..=season.divisions;
        divisions.map(|it| self.table(season.id, it)).collect()
    }

    /// Every game of the season, those that no longer count included.
    pub fn games_of_season(&self, season: SeasonId) -> StoreResult<Vec<(u32, GameId)>> {
        let sql = "SELECT division, game_id FROM league_games WHERE season_id = ?
                   ORDER BY division, game_id";
        self.all(sql, [season], |row| row.try_into())
    }

    pub fn running_games_of_season(&self, season: SeasonId) -> StoreResult<Vec<GameId>> {
        let sql = "SELECT id FROM league_games CROSS JOIN games ON id = game_id
                   WHERE season_id = ? AND ended_at IS NULL ORDER BY game_id";
        self.all(sql, [season], |row| row.get(0))
    }

    /// The time from a finished season's start to the end of the last game that counted.
    pub fn length_of_season(&self, season: SeasonId) -> StoreResult<Option<Duration>> {
        self.one(
            "SELECT max(ended_at) - min(started_at) FROM league_games CROSS JOIN games ON id = game_id
             WHERE season_id = ? AND NOT is_dropped",
            [season],
            |row| Ok(row.get::<_, Option<Millis>>(0)?.map(|Millis(length)| length)),
        )
    }

    /// The season and the division of a league's game.
    pub fn division_of(&self, game: GameId) -> StoreResult<Option<(SeasonId, u32)>> {
        let sql = "SELECT season_id, division FROM league_games WHERE game_id = ?";
        self.first(sql, [game], |row| row.try_into())
    }

    pub fn has_games_that_count(&self, season: SeasonId) -> StoreResult<bool> {
        self.one(
            "SELECT EXISTS (SELECT 1 FROM league_games CROSS JOIN games ON id = game_id
                            WHERE season_id = ? AND ended_at IS NULL AND NOT is_dropped)",
            [season],
            |row| row.get(0),
        )
    }

    pub fn set_forfeited_by(&self, game: GameId, colour: Option<Colour>) -> StoreResult {
        let sql = "UPDATE league_games SET forfeited_by = ? WHERE game_id = ?";
        self.run(sql, (colour.map(StoredColour::from), game))
    }

    pub fn drop_running_games_of(&self, season: SeasonId) -> StoreResult {
        self.run(
            "UPDATE games SET is_dropped = 1
             WHERE id IN (SELECT game_id FROM league_games WHERE season_id = ?) AND +ended_at IS NULL",
            [season],
        )
    }
}

fn read_league_game(row: &Row<'_>) -> rusqlite::Result<LeagueGame> {
    let seed = |column: usize| row.get::<_, u32>(column).map(|seed| seed as usize);
    Ok(LeagueGame {
        id: row.get(0)?,
        seeds: ByColour::from([seed(1)?, seed(2)?]),
        is_annulled: row.get(3)?,
        is_dropped: row.get(4)?,
        forfeited_by: row.get::<_, Option<StoredColour>>(5)?.map(Colour::from),
        is_attended: row.get(6)?,
        // One damaged game must not take its division's table with it.
        ending: game_rows::read_ending(row).unwrap_or(game_rows::UNKNOWN_ENDING),
    })
}
