//! A server's results, as its moderators can have them for a spreadsheet.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::results::{RESULT_COLUMNS, read_result};
use super::{StoreResult, Tx};
use crate::model::{BoardChoice, GameResult, Player, ServerId, UserId, WallTime};
use crate::rules::Colour;

pub struct ServerResults {
    /// They are in the order in which the games ended.
    pub rows: Vec<ResultRow>,
    pub players: HashMap<UserId, Player>,
}

pub struct ResultRow {
    pub result: GameResult,
    pub started_at: WallTime,
    /// This and the clock are as they are stored.
    pub ending: String,
    pub clock: String,
    pub board: BoardChoice,
    pub moves: u32,
}

impl Tx<'_> {
    pub(super) fn server_results(&self, server: ServerId) -> StoreResult<ServerResults> {
        let sql = format!(
            "SELECT {RESULT_COLUMNS}, started_at, ending, clock, board_name,
                    (SELECT coalesce(max(number), 0) FROM moves WHERE moves.game_id = games.id) AS moves
             FROM games CROSS JOIN shown_results ON game_id = games.id
             WHERE games.server_id = ? ORDER BY shown_results.id"
        );
        let rows = self.all(&sql, [server], |row| {
            Ok(ResultRow {
                result: read_result(row)?,
                started_at: row.get("started_at")?,
                ending: row.get("ending")?,
                clock: row.get("clock")?,
                board: row.get("board_name")?,
                moves: row.get("moves")?,
            })
        })?;
        let mut players = HashMap::new();
        for row in &rows {
            for id in Colour::ALL.map(|colour| row.result.players[colour]) {
                if let Entry::Vacant(entry) = players.entry(id) {
                    entry.insert(self.known_player(id, server)?);
                }
            }
        }
        Ok(ServerResults { rows, players })
    }
}
