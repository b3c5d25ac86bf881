//! The `players` and `servers` tables.

use super::{Result, Tx};
use crate::model::{Language, Player, ServerId, UserId};

impl Tx<'_> {
    pub fn player(&self, id: UserId) -> Result<Option<Player>> {
        self.first("SELECT name FROM players WHERE id = ?", [id], |row| {
            Ok(Player::new(id, &row.get::<_, String>(0)?))
        })
    }

    pub fn save_player(&self, player: &Player) -> Result<()> {
        self.run(
            "INSERT INTO players (id, name) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET name = ?2",
            (player.id, player.name()),
        )
    }

    pub fn server_language(&self, id: ServerId) -> Result<Option<Language>> {
        self.first("SELECT language FROM servers WHERE id = ?", [id], |row| {
            row.get(0)
        })
    }

    pub fn save_server(&self, id: ServerId, language: Language) -> Result<()> {
        self.run(
            "INSERT INTO servers (id, language) VALUES (?1, ?2)
             ON CONFLICT DO UPDATE SET language = ?2",
            (id, language),
        )
    }
}
