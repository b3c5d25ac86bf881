//! The `results` and `standings` tables.

use rusqlite::Row;

use super::columns::{self, Json};
use super::{StoreResult, Tx};
use crate::model::{
    GameId, GameResult, Rating, RatingChange, ServerId, Stakes, Standing, Tally, Timestamp, UserId,
};
use crate::rules::Colour;
use crate::rules::colour::ByColour;

const STANDINGS: &str = "SELECT player_id, rating, deviation, volatility, rated_at, opponents,
                                wins, losses, draws, casual_wins, casual_losses, casual_draws, active_at
                         FROM standings WHERE server_id = ?";

impl Tx<'_> {
    /// A result keeps its place in the order when it is saved again.
    pub fn save_result(&self, result: &GameResult) -> StoreResult {
        let [red, black] = Colour::ALL.map(|colour| result.changes.map(|changes| changes[colour]));
        self.run(
            "INSERT INTO results (game_id, red_before, red_after, black_before, black_after)
             VALUES (?1, ?2, ?3, ?4, ?5)
             ON CONFLICT DO UPDATE SET red_before = ?2, red_after = ?3, black_before = ?4,
                                       black_after = ?5",
            (
                result.game,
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

    /// A server's results, in the order in which the games ended.
    pub fn results_on(&self, server: ServerId) -> StoreResult<Vec<GameResult>> {
        let sql = "SELECT * FROM games JOIN results ON game_id = games.id
                   WHERE server_id = ? ORDER BY results.id";
        self.all(sql, [server], read_result)
    }

    /// A player's results, in the order in which the games ended.
    pub fn results_of(&self, server: ServerId, player: UserId) -> StoreResult<Vec<GameResult>> {
        let sql = "SELECT * FROM games JOIN results ON game_id = games.id
                   WHERE (red_id = ?2 OR black_id = ?2) AND +server_id = ?1 ORDER BY results.id";
        self.all(sql, (server, player), read_result)
    }

    pub fn standing(&self, server: ServerId, player: UserId) -> StoreResult<Option<Standing>> {
        let sql = format!("{STANDINGS} AND player_id = ?");
        self.first(&sql, (server, player), read_standing)
    }

    pub fn standings(&self, server: ServerId) -> StoreResult<Vec<Standing>> {
        let sql = format!("{STANDINGS} ORDER BY player_id");
        self.all(&sql, [server], read_standing)
    }

    pub fn save_standing(&self, server: ServerId, standing: &Standing) -> StoreResult {
        self.run(
            "REPLACE INTO standings (server_id, player_id, rating, deviation, volatility, rated_at,
                                     opponents, wins, losses, draws,
                                     casual_wins, casual_losses, casual_draws, active_at)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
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

    pub fn mark_active(&self, server: ServerId, player: UserId, now: Timestamp) -> StoreResult {
        let sql = "UPDATE standings SET active_at = ? WHERE server_id = ? AND player_id = ?";
        self.run(sql, (now, server, player))
    }
}

pub(super) fn read_changes(row: &Row<'_>) -> rusqlite::Result<Option<ByColour<RatingChange>>> {
    let change = |before: &str, after: &str| -> rusqlite::Result<_> {
        let before: Option<f64> = row.get(before)?;
        Ok(before
            .zip(row.get(after)?)
            .map(|(before, after)| RatingChange { before, after }))
    };
    let red = change("red_before", "red_after")?;
    let black = change("black_before", "black_after")?;
    Ok(red
        .zip(black)
        .map(|(red, black)| ByColour::from([red, black])))
}

fn read_result(row: &Row<'_>) -> rusqlite::Result<GameResult> {
    Ok(GameResult {
        game: row.get("game_id")?,
        players: ByColour::from([row.get("red_id")?, row.get("black_id")?]),
        winner: columns::colour(row)?,
        is_rated: row.get::<_, Stakes>("stakes")? == Stakes::Rated,
        ended_at: row.get("ended_at")?,
        channels: [row.get("origin_id")?, row.get("channel_id")?],
        changes: read_changes(row)?,
    })
}

/// Columns are read by index. A leaderboard reads many rows, and finding the columns by name would
/// take most of its time.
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
