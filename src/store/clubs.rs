//! The `clubs` table, and the results of the games that began in a club.

use super::results::{RESULT_COLUMNS, read_result};
use super::{StoreResult, Tx, columns};
use crate::model::{ChannelId, ChannelState, Club, GameResult, PlayingTime, ServerId, WallTime};

impl Tx<'_> {
    /// A server plays as though it had no club while the club's channel is gone.
    pub fn club(&self, server: ServerId) -> StoreResult<Option<Club>> {
        let Some(club) = self.club_even_if_gone(server)? else {
            return Ok(None);
        };
        Ok((self.channel_state(club.channel)? != ChannelState::Gone).then_some(club))
    }

    pub fn club_even_if_gone(&self, server: ServerId) -> StoreResult<Option<Club>> {
        self.first("SELECT * FROM clubs WHERE server_id = ?", [server], |row| {
            Ok(Club {
                server,
                channel: row.get("channel_id")?,
                first_game: row.get("first_game_id")?,
                panel: columns::standing_post(row)?,
                language: row.get("language")?,
                refresh_due: row.get("refresh_due")?,
                week_began_at: row.get("week_began_at")?,
            })
        })
    }

    /// The alarm stays as it is.
    pub fn save_club(&self, club: &Club) -> StoreResult {
        self.run(
            "INSERT INTO clubs (server_id, channel_id, message_id, language, refresh_due,
                                week_began_at, first_game_id, deletions)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)
             ON CONFLICT DO UPDATE SET channel_id = ?2, message_id = ?3, language = ?4,
                                       refresh_due = ?5, week_began_at = ?6, first_game_id = ?7,
                                       deletions = ?8",
            (
                club.server,
                club.channel,
                club.panel.message,
                club.language,
                club.refresh_due,
                club.week_began_at,
                club.first_game,
                club.panel.deletions,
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
