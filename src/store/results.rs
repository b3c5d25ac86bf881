//! The `results` and `standings` tables.

use rusqlite::Row;

use super::columns::{self, Json};
use super::{StoreResult, Tx};
use crate::model::{
    GameId, GameResult, Merit, Rating, RatingChange, ResultId, ServerId, Standing, Tally, UserId,
    WallTime,
};
use crate::rules::Colour;
use crate::rules::colour::ByColour;

/// [`read_result`] reads these.
pub(super) const RESULT_COLUMNS: &str = "
    red_before, red_after, black_before, black_after, game_id, red_id, black_id,
    CASE colour WHEN 'red' THEN 1 WHEN 'black' THEN 0 END, stakes = 'rated',
    coalesce(ended_at, started_at), began_in_id, channel_id";

/// The standings that people see, or those that an annulment is working out.
#[derive(Clone, Copy)]
pub enum Standings {
    Shown,
    Corrected,
}

impl Standings {
    fn table(self) -> &'static str {
        match self {
            Self::Shown => "standings",
            Self::Corrected => "corrected_standings",
        }
    }
}

impl Tx<'_> {
    pub fn add_result(&self, server: ServerId, result: &GameResult) -> StoreResult {
        let [red, black] = Colour::ALL.map(|colour| result.changes.map(|changes| changes[colour]));
        self.run(
            "INSERT INTO results (game_id, server_id, red_before, red_after, black_before, black_after)
             VALUES (?, ?, ?, ?, ?, ?)",
            (
                result.game,
                server,
                red.map(|change| change.before),
                red.map(|change| change.after),
                black.map(|change| change.before),
                black.map(|change| change.after),
            ),
        )
    }

    pub fn annul(&self, game: GameId) -> StoreResult {
        self.run("DELETE FROM results WHERE game_id = ?", [game])?;
        self.run("UPDATE games SET is_annulled = 1 WHERE id = ?", [game])
    }

    /// SQLite reads all of `shown_results` if that is on the right of a LEFT JOIN, so this is a
    /// query of its own.
    pub(super) fn rating_changes(
        &self,
        game: GameId,
    ) -> StoreResult<Option<ByColour<RatingChange>>> {
        let sql = "SELECT red_before, red_after, black_before, black_after FROM shown_results
                   WHERE game_id = ?";
        Ok(self.first(sql, [game], read_changes)?.flatten())
    }

    /// A player's results, in the order in which the games ended.
    pub fn results_of(&self, server: ServerId, player: UserId) -> StoreResult<Vec<GameResult>> {
        // With an OR, SQLite would read each game's row, though the index has every column.
        let sql = ["red_id", "black_id"]
            .map(|side| {
                format!(
                    "SELECT {RESULT_COLUMNS}, shown_results.id
                     FROM games CROSS JOIN shown_results ON game_id = games.id
                     WHERE {side} = ?2 AND +server_id = ?1"
                )
            })
            .join(" UNION ALL ");
        // SQLite would copy every column into its sorter, which takes longer than reading them.
        let mut results: Vec<(ResultId, GameResult)> = self.all(&sql, (server, player), |row| {
            Ok((row.get(12)?, read_result(row)?))
        })?;
        results.sort_unstable_by_key(|&(id, _)| id);
        Ok(results.into_iter().map(|(_, result)| result).collect())
    }

    pub fn standing(
        &self,
        standings: Standings,
        server: ServerId,
        player: UserId,
    ) -> StoreResult<Option<Standing>> {
        let sql = format!(
            "SELECT player_id, rating, deviation, volatility, rated_at, opponents, wins, losses, draws,
                    casual_wins, casual_losses, casual_draws, active_at
             FROM {} WHERE server_id = ? AND player_id = ?",
            standings.table()
        );
        self.first(&sql, (server, player), read_standing)
    }

    /// What places each player who has a result, has played since `active_since`, and has not left or
    /// been deleted or banned. This reads no more of a standing than it must, as a server may have thousands.
    pub fn merits(
        &self,
        server: ServerId,
        active_since: WallTime,
    ) -> StoreResult<Vec<(UserId, Merit)>> {
        self.all(
            "SELECT player_id, rated_at, rating, deviation, volatility, opponents,
                    casual_wins, casual_losses
             FROM standings
             WHERE server_id = ?1 AND player_id >= 0 AND active_at > ?2
               AND player_id NOT IN (SELECT player_id FROM bans
                                     WHERE server_id = ?1 AND proposed_at IS NULL)
               AND player_id NOT IN (SELECT player_id FROM members WHERE server_id = ?1 AND has_left)
               AND (rated_at IS NOT NULL OR casual_wins + casual_losses + casual_draws > 0)",
            (server, active_since),
            |row| Ok((row.get(0)?, read_merit(row)?)),
        )
    }

    pub fn save_standing(
        &self,
        standings: Standings,
        server: ServerId,
        standing: &Standing,
    ) -> StoreResult {
        let sql = format!(
            "REPLACE INTO {} (server_id, player_id, rating, deviation, volatility, rated_at,
                              opponents, wins, losses, draws,
                              casual_wins, casual_losses, casual_draws, active_at)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            standings.table()
        );
        self.run(
            &sql,
            (
                server,
                standing.player,
                standing.rating.value,
                standing.rating.deviation,
                standing.rating.volatility,
                standing.rated_at,
                Json(&standing.opponents),
                standing.rated.wins,
                standing.rated.losses,
                standing.rated.draws,
                standing.casual.wins,
                standing.casual.losses,
                standing.casual.draws,
                standing.active_at,
            ),
        )
    }

    pub fn mark_active(&self, server: ServerId, player: UserId, now: WallTime) -> StoreResult {
        let sql = "UPDATE standings SET active_at = ? WHERE server_id = ? AND player_id = ?";
        self.run(sql, (now, server, player))
    }
}

/// The ratings before and after are the first four columns of `row`.
fn read_changes(row: &Row<'_>) -> rusqlite::Result<Option<ByColour<RatingChange>>> {
    let change = |before: usize, after: usize| -> rusqlite::Result<_> {
        let before: Option<f64> = row.get(before)?;
        Ok(before
            .zip(row.get(after)?)
            .map(|(before, after)| RatingChange { before, after }))
    };
    let red = change(0, 1)?;
    let black = change(2, 3)?;
    Ok(red
        .zip(black)
        .map(|(red, black)| ByColour::from([red, black])))
}

/// Here and below, columns are read by index, as finding them by name would take most of the time.
pub(super) fn read_result(row: &Row<'_>) -> rusqlite::Result<GameResult> {
    Ok(GameResult {
        changes: read_changes(row)?,
        game: row.get(4)?,
        players: ByColour::from([row.get(5)?, row.get(6)?]),
        winner: row.get::<_, Option<bool>>(7)?.map(columns::red_if),
        is_rated: row.get(8)?,
        ended_at: row.get(9)?,
        channels: [row.get(10)?, row.get(11)?],
    })
}

fn read_merit(row: &Row<'_>) -> rusqlite::Result<Merit> {
    let Some(rated_at) = row.get(1)? else {
        return Ok(Merit::Casual {
            wins: row.get(6)?,
            losses: row.get(7)?,
        });
    };
    // A rated player has an opponent, and the list of them has a comma for each further one.
    let commas = row
        .get_ref(5)?
        .as_bytes()?
        .iter()
        .filter(|&&byte| byte == b',');
    Ok(Merit::Rated {
        rating: Rating {
            value: row.get(2)?,
            deviation: row.get(3)?,
            volatility: row.get(4)?,
        },
        rated_at,
        opponents: 1 + commas.count(),
    })
}

fn read_standing(row: &Row<'_>) -> rusqlite::Result<Standing> {
    let record = |first: usize| -> rusqlite::Result<Tally> {
        Ok(Tally {
            wins: row.get(first)?,
            losses: row.get(first + 1)?,
            draws: row.get(first + 2)?,
        })
    };
    Ok(Standing {
        player: row.get(0)?,
        rating: Rating {
            value: row.get(1)?,
            deviation: row.get(2)?,
            volatility: row.get(3)?,
        },
        rated_at: row.get(4)?,
        opponents: row.get(5).map(|Json(opponents)| opponents)?,
        rated: record(6)?,
        casual: record(9)?,
        active_at: row.get(12)?,
    })
}
