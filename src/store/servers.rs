//! The `servers` table.

use super::{Result, Tx};
use crate::model::{Absence, Language, Moment, ServerId, ServerSettings};

impl Tx<'_> {
    /// With the language that Discord last gave for it.
    pub fn server(&self, id: ServerId) -> Result<Option<(ServerSettings, Language)>> {
        self.first("SELECT * FROM servers WHERE id = ?", [id], |row| {
            let settings = ServerSettings {
                games_channel: row.get("games_channel_id")?,
                clock: row.get("clock")?,
                language: row.get("chosen_language")?,
            };
            Ok((settings, row.get("discord_language")?))
        })
    }

    pub fn save_server(&self, id: ServerId, it: ServerSettings, discords: Language) -> Result<()> {
        self.run(
            "INSERT INTO servers (id, games_channel_id, clock, chosen_language, discord_language)
             VALUES (?1, ?2, ?3, ?4, ?5)
             ON CONFLICT DO UPDATE SET games_channel_id = ?2, clock = ?3, chosen_language = ?4,
                                       discord_language = ?5",
            (id, it.games_channel, it.clock, it.language, discords),
        )
    }

    pub fn server_ids(&self) -> Result<Vec<ServerId>> {
        self.all("SELECT id FROM servers", (), |row| row.get(0))
    }

    pub fn absence(&self, id: ServerId) -> Result<Option<Absence>> {
        let sql =
            "SELECT absent_since, alarm FROM servers WHERE id = ? AND absent_since IS NOT NULL";
        self.first(sql, [id], |row| {
            Ok(Absence {
                since: row.get(0)?,
                erase_at: row.get(1)?,
            })
        })
    }

    pub fn save_absence(&self, id: ServerId, absence: Option<Absence>) -> Result<()> {
        let erase_at: Option<Moment> = absence.and_then(|it| it.erase_at);
        let sql = "UPDATE servers SET absent_since = ?, alarm = ? WHERE id = ?";
        self.run(sql, (absence.map(|it| it.since), erase_at, id))
    }
}
