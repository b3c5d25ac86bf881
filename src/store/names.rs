//! What people are called: their names in `players`, and their nicknames in `members`.

use rusqlite::OptionalExtension;

use super::columns::Json;
use super::{StoreResult, Tx};
use crate::model::{Names, Player, ServerId, Side, UserId};

impl Tx<'_> {
    /// A player as they are called on `server`, if any name of theirs is stored.
    pub fn player(&self, id: UserId, server: Option<ServerId>) -> StoreResult<Option<Player>> {
        Ok(self.read_player(id, server)?)
    }

    /// A player to whom another row on `server` refers.
    pub fn known_player(&self, id: UserId, server: ServerId) -> StoreResult<Player> {
        Ok(self.read_known_player(id, server)?)
    }

    /// Whoever plays this side of a game on `server`.
    pub fn player_at(&self, side: Side<UserId>, server: ServerId) -> StoreResult<Player> {
        Ok(self.read_side(side, server)?.player().clone())
    }

    pub fn is_member(&self, id: UserId, server: ServerId) -> StoreResult<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM members WHERE server_id = ? AND player_id = ?)";
        self.one(sql, (server, id), |row| row.get(0))
    }

    /// The members whose name on `server`, or whose username, has this key.
    pub fn members_called(&self, server: ServerId, key: &str) -> StoreResult<Vec<UserId>> {
        self.all(
            "SELECT player_id FROM members WHERE server_id = ?1 AND name_key = ?2
             UNION SELECT id FROM players CROSS JOIN members ON server_id = ?1 AND player_id = id
                   WHERE username = ?2
             LIMIT 25",
            (server, key),
            |row| row.get(0),
        )
    }

    /// Those of `people` whose names on `server` could hold `key`, found without reading them all.
    /// SQL can compare only ASCII, so anybody with another character in a name is among them.
    pub fn people_who_may_fit(
        &self,
        server: ServerId,
        people: &[UserId],
        key: &str,
    ) -> StoreResult<Vec<UserId>> {
        let people = Vec::from_iter(people.iter().map(|id| id.0.cast_signed()));
        let first_word = key.split([' ', '(']).next();
        self.all(
            "SELECT id FROM (
                 SELECT players.id, concat_ws(' ', name, username, nickname) AS names
                 FROM json_each(?2) CROSS JOIN players ON players.id = value
                 LEFT JOIN members ON server_id = ?1 AND player_id = players.id)
             WHERE instr(lower(names), ?3) OR length(names) <> octet_length(names)",
            (server, Json(people), first_word),
            |row| row.get(0),
        )
    }

    /// Saves the names that are the same on every server.
    pub fn save_player(&self, player: &Player) -> StoreResult {
        let names = player.names();
        self.run(
            "INSERT INTO players (id, name, username) VALUES (?1, ?2, ?3)
             ON CONFLICT DO UPDATE SET name = ?2, username = ?3",
            (player.id, &names.display_name, &names.username),
        )?;
        self.run(
            "UPDATE members SET name_key = ? WHERE player_id = ? AND nickname IS NULL",
            (names.key_without_nickname(), player.id),
        )
    }

    /// Saves all their names, the nickname on `server` included.
    pub fn save_member(&self, player: &Player, server: ServerId) -> StoreResult {
        self.save_player(player)?;
        let names = player.names();
        self.run(
            "INSERT INTO members (server_id, player_id, nickname, name_key) VALUES (?1, ?2, ?3, ?4)
             ON CONFLICT DO UPDATE SET nickname = ?3, name_key = ?4",
            (server, player.id, &names.nickname, names.key()),
        )
    }

    pub(super) fn read_side(&self, side: Side<UserId>, server: ServerId) -> rusqlite::Result<Side> {
        let player = self.read_known_player(side.user(), server)?;
        Ok(match side {
            Side::Computer(_, level) => Side::Computer(player.playing_as(level.name()), level),
            Side::Person(_) => Side::Person(player),
            Side::Server(_) => Side::Server(player),
        })
    }

    fn read_known_player(&self, id: UserId, server: ServerId) -> rusqlite::Result<Player> {
        let stored = self.read_player(id, Some(server))?;
        Ok(stored.unwrap_or_else(|| Player::new(id, "")))
    }

    fn read_player(
        &self,
        id: UserId,
        server: Option<ServerId>,
    ) -> rusqlite::Result<Option<Player>> {
        let mut statement = self.connection.prepare_cached(
            "SELECT name, username, nickname,
                    EXISTS (SELECT 1 FROM members AS other
                            WHERE other.server_id = ?2 AND other.name_key = members.name_key
                              AND other.player_id <> ?1)
             FROM players LEFT JOIN members ON server_id = ?2 AND player_id = ?1
             WHERE id = ?1 AND name <> ''",
        )?;
        let player = statement.query_row((id, server), |row| {
            let names = Names {
                display_name: row.get(0)?,
                username: row.get(1)?,
                nickname: row.get(2)?,
            };
            Ok(Player::from_stored(id, names, row.get(3)?))
        });
        player.optional()
    }
}
