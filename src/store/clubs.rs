//! The `clubs` table, and the results of the games that began in a club.

use super::results::{RESULT_COLUMNS, read_result};
use super::{StoreResult, Tx};
use crate::model::{ChannelId, Club, GameResult, PlayingTime, ServerId, WallTime};

impl Tx<'_> {
    pub fn club(&self, server: ServerId) -> StoreResult<Option<Club>> {
        self.first("SELECT * FROM clubs WHERE server_id = ?", [server], |row| {
            Ok(Club {
                server,
                channel: row.get("channel_id")?,
                panel: row.get("message_id")?,
                language: row.get("language")?,
                refresh_due: row.get("refresh_due")?,
                week_began_at: row.get("week_began_at")?,
            })
        })
    }

    /// The alarm stays as it is.
    pub fn save_club(&self, club: &Club) -> StoreResult {
        self.run(
            "INSERT INTO clubs (server_id, channel_id, message_id, language, refresh_due, week_began_at)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6)
             ON CONFLICT DO UPDATE SET channel_id = ?2, message_id = ?3, language = ?4,
                                       refresh_due = ?5, week_began_at = ?6",
            (
                club.server,
                club.channel,
                club.panel,
                club.language,
                club.refresh_due,
                club.week_began_at,
            ),
        )
    }

    pub fn set_end_of_week(&self, server: ServerId, end: Option<PlayingTime>) -> StoreResult {
        let sql = "UPDATE clubs SET alarm = ? WHERE server_id = ?";
        self.run(sql, (end, server))
    }

    pub fn remove_club(&self, server: ServerId) -> StoreResult {
        self.run("DELETE FROM clubs WHERE server_id = ?", [server])
    }

    /// The results of the games that began in `channel`, and ended from `since` and before `until`.
    pub fn results_begun_in(
        &self,
        channel: ChannelId,
        since: WallTime,
        until: WallTime,
    ) -> StoreResult<Vec<GameResult>> {
        let sql = format!(
            "SELECT {RESULT_COLUMNS} FROM games CROSS JOIN shown_results ON game_id = games.id
             WHERE began_in_id = ? AND ended_at >= ? AND ended_at < ?"
        );
        self.all(&sql, (channel, since, until), read_result)
    }
}
