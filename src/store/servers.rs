//! The `servers` table.

use super::{StoreResult, Tx};
use crate::model::{Absence, Language, PlayingTime, ServerId, ServerSettings, UserId};

impl Tx<'_> {
    /// A server's settings, and its language unless Discord reported only the default.
    pub fn server(&self, id: ServerId) -> StoreResult<Option<(ServerSettings, Option<Language>)>> {
        self.first("SELECT * FROM servers WHERE id = ?", [id], |row| {
            let settings = ServerSettings {
                games_channel: row.get("games_channel_id")?,
                clock: row.get("clock")?,
                language: row.get("chosen_language")?,
                board: row.get("chosen_board")?,
                feed: row.get("feed")?,
                posts_puzzles: row.get("posts_puzzles")?,
                puzzle_hour: row.get("puzzle_hour")?,
                plays_together: row.get("plays_together")?,
                vote_window: row.get("vote_window")?,
            };
            let has_own_language: bool = row.get("has_own_language")?;
            Ok((
                settings,
                has_own_language.then_some(row.get("discord_language")?),
            ))
        })
    }

    pub fn save_server(
        &self,
        id: ServerId,
        settings: ServerSettings,
        own_language: Option<Language>,
    ) -> StoreResult {
        self.run(
            "INSERT INTO servers (id, games_channel_id, clock, chosen_language, discord_language,
                                  has_own_language, chosen_board, feed, posts_puzzles, puzzle_hour,
                                  plays_together, vote_window)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12)
             ON CONFLICT DO UPDATE SET games_channel_id = ?2, clock = ?3, chosen_language = ?4,
                                       discord_language = ?5, has_own_language = ?6,
                                       chosen_board = ?7, feed = ?8, posts_puzzles = ?9,
                                       puzzle_hour = ?10, plays_together = ?11, vote_window = ?12",
            (
                id,
                settings.games_channel,
                settings.clock,
                settings.language,
                own_language.unwrap_or(Language::ENGLISH),
                own_language.is_some(),
                settings.board,
                settings.feed,
                settings.posts_puzzles,
                settings.puzzle_hour,
                settings.plays_together,
                settings.vote_window,
            ),
        )
    }

    pub fn server_ids(&self) -> StoreResult<Vec<ServerId>> {
        let sql = "SELECT id FROM servers WHERE id <> ?";
        self.all(sql, [ServerId::NONE], |row| row.get(0))
    }

    /// Up to `limit` servers after the server `after`, in order.
    pub fn servers_after(&self, after: ServerId, limit: u32) -> StoreResult<Vec<ServerId>> {
        let sql = "SELECT id FROM servers WHERE id > ? ORDER BY id LIMIT ?";
        self.all(sql, (after, limit), |row| row.get(0))
    }

    /// The servers that have the bot, and on which the player is known.
    pub fn servers_of(&self, player: UserId) -> StoreResult<Vec<ServerId>> {
        self.all(
            "SELECT id FROM members CROSS JOIN servers ON id = server_id
             WHERE player_id = ? AND alarm IS NULL ORDER BY id",
            [player],
            |row| row.get(0),
        )
    }

    pub fn absence(&self, id: ServerId) -> StoreResult<Option<Absence>> {
        let sql =
            "SELECT absent_since, alarm FROM servers WHERE id = ? AND absent_since IS NOT NULL";
        self.first(sql, [id], |row| {
            Ok(Absence {
                since: row.get(0)?,
                erase_at: row.get(1)?,
            })
        })
    }

    pub fn save_absence(&self, id: ServerId, absence: Option<Absence>) -> StoreResult {
        let erase_at: Option<PlayingTime> = absence.and_then(|absence| absence.erase_at);
        let sql = "UPDATE servers SET absent_since = ?, alarm = ? WHERE id = ?";
        self.run(sql, (absence.map(|absence| absence.since), erase_at, id))
    }
}
