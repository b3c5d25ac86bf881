//! The settings in `players`, and the `blocks` table.

use super::{StoreResult, Tx};
use crate::model::{ChannelId, Language, PlayerSettings, SteadyTime, UserId};

impl Tx<'_> {
    /// A player's settings, and the language that their Discord last had. A stranger has the
    /// defaults.
    pub fn settings(&self, id: UserId) -> StoreResult<(PlayerSettings, Language)> {
        let found = self.first("SELECT * FROM players WHERE id = ?", [id], |row| {
            let settings = PlayerSettings {
                reminders: row.get("reminders")?,
                turns: row.get("turns")?,
                previews: row.get("previews")?,
                forced_moves: row.get("forced_moves")?,
                language: row.get("chosen_language")?,
                challengers: row.get("challengers")?,
                view: row.get("view")?,
                coach: row.get("coach")?,
                mutes_alerts: row.get("mutes_alerts")?,
            };
            Ok((settings, row.get("discord_language")?))
        })?;
        Ok(found.unwrap_or((PlayerSettings::default(), Language::ENGLISH)))
    }

    pub fn save_settings(
        &self,
        id: UserId,
        settings: PlayerSettings,
        discord_language: Language,
    ) -> StoreResult {
        self.run(
            "UPDATE players SET reminders = ?, previews = ?, chosen_language = ?, challengers = ?,
                                forced_moves = ?, discord_language = ?, view = ?, coach = ?,
                                turns = ?, mutes_alerts = ?
             WHERE id = ?",
            (
                settings.reminders,
                settings.previews,
                settings.language,
                settings.challengers,
                settings.forced_moves,
                discord_language,
                settings.view,
                settings.coach,
                settings.turns,
                settings.mutes_alerts,
                id,
            ),
        )
    }

    /// When the player will have their whole allowance of shares again.
    pub fn shares_whole_at(&self, id: UserId) -> StoreResult<Option<SteadyTime>> {
        let sql = "SELECT shares_whole FROM players WHERE id = ?";
        self.first(sql, [id], |row| row.get(0))
    }

    pub fn set_shares_whole_at(&self, id: UserId, at: SteadyTime) -> StoreResult {
        self.run("UPDATE players SET shares_whole = ? WHERE id = ?", (at, id))
    }

    pub fn dm_channel(&self, id: UserId) -> StoreResult<Option<ChannelId>> {
        let sql = "SELECT dm_channel_id FROM players WHERE id = ?";
        Ok(self.first(sql, [id], |row| row.get(0))?.flatten())
    }

    /// Nothing is kept for somebody who has been deleted meanwhile.
    pub fn set_dm_channel(&self, id: UserId, channel: Option<ChannelId>) -> StoreResult {
        let sql = "UPDATE players SET dm_channel_id = ? WHERE id = ? AND name <> ''";
        self.run(sql, (channel, id))
    }

    pub fn is_unanswered(&self, id: UserId) -> StoreResult<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM players WHERE id = ? AND is_unanswered)";
        self.one(sql, [id], |row| row.get(0))
    }

    pub fn unanswered_players(&self) -> StoreResult<Vec<UserId>> {
        let sql = "SELECT id FROM players WHERE is_unanswered";
        self.all(sql, (), |row| row.get(0))
    }

    pub fn set_unanswered(&self, id: UserId, is_unanswered: bool) -> StoreResult {
        let sql = "UPDATE players SET is_unanswered = ? WHERE id = ?";
        self.run(sql, (is_unanswered, id))
    }

    pub fn blocked_by(&self, id: UserId) -> StoreResult<Vec<UserId>> {
        self.all(
            "SELECT id FROM blocks JOIN players ON id = blocked_id
             WHERE player_id = ? ORDER BY name",
            [id],
            |row| row.get(0),
        )
    }

    pub fn blockers_of(&self, id: UserId) -> StoreResult<Vec<UserId>> {
        self.all(
            "SELECT player_id FROM blocks WHERE blocked_id = ?",
            [id],
            |row| row.get(0),
        )
    }

    pub fn has_blocked(&self, player: UserId, other: UserId) -> StoreResult<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM blocks WHERE player_id = ? AND blocked_id = ?)";
        self.one(sql, (player, other), |row| row.get(0))
    }

    pub fn block(&self, player: UserId, other: UserId) -> StoreResult {
        self.run(
            "INSERT OR IGNORE INTO blocks VALUES (?, ?)",
            (player, other),
        )
    }

    pub fn unblock(&self, player: UserId, other: UserId) -> StoreResult {
        let sql = "DELETE FROM blocks WHERE player_id = ? AND blocked_id = ?";
        self.run(sql, (player, other))?;
        self.drop_if_unneeded(other)
    }
}
