//! The ratings that an annulment works out, which are kept apart until all of them are ready.

use super::results::{RESULT_COLUMNS, read_result};
use super::{StoreResult, Tx};
use crate::model::{GameId, GameResult, RatingChange, ResultId, ServerId};
use crate::rules::Colour;
use crate::rules::colour::ByColour;

impl Tx<'_> {
    /// Up to `limit` of a server's results after `after`, in the order in which the games ended.
    pub fn results_on(
        &self,
        server: ServerId,
        after: ResultId,
        limit: u32,
    ) -> StoreResult<Vec<(ResultId, GameResult)>> {
        let sql = format!(
            "SELECT {RESULT_COLUMNS}, results.id FROM results CROSS JOIN games ON games.id = game_id
             WHERE results.server_id = ? AND results.id > ? ORDER BY results.id LIMIT ?"
        );
        self.all(&sql, (server, after, limit), |row| {
            Ok((row.get(12)?, read_result(row)?))
        })
    }

    pub fn add_correction(
        &self,
        server: ServerId,
        game: GameId,
        changes: ByColour<RatingChange>,
    ) -> StoreResult {
        let [red, black] = Colour::ALL.map(|colour| changes[colour]);
        self.run(
            "INSERT INTO corrected_results VALUES (?, ?, ?, ?, ?, ?)",
            (
                game,
                server,
                red.before,
                red.after,
                black.before,
                black.after,
            ),
        )
    }

    /// From this transaction on, people see the corrected standings and results.
    pub fn show_corrections(&self, server: ServerId) -> StoreResult {
        self.run(
            "UPDATE standings AS old
             SET (rating, deviation, volatility, rated_at, opponents, wins, losses, draws,
                  casual_wins, casual_losses, casual_draws)
               = (new.rating, new.deviation, new.volatility, new.rated_at, new.opponents, new.wins,
                  new.losses, new.draws, new.casual_wins, new.casual_losses, new.casual_draws)
             FROM corrected_standings AS new
             WHERE new.server_id = ?1 AND old.server_id = ?1 AND old.player_id = new.player_id",
            [server],
        )?;
        self.run(
            "UPDATE servers SET shows_corrections = 1 WHERE id = ?",
            [server],
        )
    }

    /// Moves up to `limit` corrections into the results, and drops as many corrected standings.
    /// Tells whether that was all.
    pub fn copy_corrections(&self, server: ServerId, limit: u32) -> StoreResult<bool> {
        const BATCH: &str =
            "SELECT game_id FROM corrected_results WHERE server_id = ?1 ORDER BY game_id LIMIT ?2";
        let copy = format!(
            "UPDATE results SET (red_before, red_after, black_before, black_after)
                 = (SELECT red_before, red_after, black_before, black_after
                    FROM corrected_results WHERE game_id = results.game_id)
             WHERE game_id IN ({BATCH})"
        );
        self.run(&copy, (server, limit))?;
        let drop_copied = format!("DELETE FROM corrected_results WHERE game_id IN ({BATCH})");
        let drop_standings = "DELETE FROM corrected_standings WHERE server_id = ?1 AND player_id IN (
                                  SELECT player_id FROM corrected_standings WHERE server_id = ?1 LIMIT ?2)";
        let mut is_done = true;
        for sql in [&drop_copied, drop_standings] {
            is_done &= self.count_changes(sql, (server, limit))? < limit as usize;
        }
        if is_done {
            self.run(
                "UPDATE servers SET shows_corrections = 0 WHERE id = ?",
                [server],
            )?;
        }
        Ok(is_done)
    }
}
