//! The `ladder_places` table, and the ladder's games.

use super::{StoreResult, Tx};
use crate::model::{ChannelId, Climb, GameId, Ladder, PlayingTime, ServerId, UserId, WallTime};

#[derive(Clone, Copy)]
pub struct LadderGame {
    pub id: GameId,
    pub challenger: UserId,
    pub defender: UserId,
    pub ended_at: Option<WallTime>,
    pub is_dropped: bool,
}

impl LadderGame {
    pub fn has_player(&self, player: UserId) -> bool {
        [self.challenger, self.defender].contains(&player)
    }

    /// Whether it can still change the ladder.
    pub fn is_at_stake(&self) -> bool {
        self.ended_at.is_none() && !self.is_dropped
    }
}

impl Tx<'_> {
    pub fn ladder(&self, server: ServerId) -> StoreResult<Ladder> {
        let sql = "SELECT player_id FROM ladder_places WHERE server_id = ? ORDER BY position";
        self.all(sql, [server], |row| row.get(0)).map(Ladder)
    }

    /// Those on the ladder who are on vacation, or have left the server.
    pub fn absent_from_ladder(&self, server: ServerId) -> StoreResult<Vec<UserId>> {
        self.all(
            "SELECT player_id FROM ladder_places AS place WHERE server_id = ?1
               AND (EXISTS (SELECT 1 FROM vacations WHERE player_id = place.player_id AND alarm IS NOT NULL)
                    OR player_id IN (SELECT player_id FROM members WHERE server_id = ?1 AND has_left))",
            [server],
            |row| row.get(0),
        )
    }

    /// Saves a new order of the same players.
    pub fn save_ladder(&self, server: ServerId, ladder: &Ladder) -> StoreResult {
        let sql = "UPDATE ladder_places SET position = ?1
                   WHERE server_id = ?2 AND player_id = ?3 AND position <> ?1";
        let mut places = (1_u32..).zip(&ladder.0);
        places.try_for_each(|(position, player)| self.run(sql, (position, server, player)))
    }

    /// Adds the player at the bottom.
    pub fn add_to_ladder(
        &self,
        server: ServerId,
        player: UserId,
        alarm: PlayingTime,
    ) -> StoreResult {
        self.run(
            "INSERT OR IGNORE INTO ladder_places
             SELECT ?1, ?2, coalesce(max(position), 0) + 1, ?3 FROM ladder_places WHERE server_id = ?1",
            (server, player, alarm),
        )
    }

    pub fn remove_from_ladder(&self, server: ServerId, player: UserId) -> StoreResult {
        let sql = "DELETE FROM ladder_places WHERE server_id = ? AND player_id = ?";
        self.run(sql, (server, player))
    }

    pub fn set_ladder_alarm(
        &self,
        server: ServerId,
        player: UserId,
        alarm: PlayingTime,
    ) -> StoreResult {
        let sql = "UPDATE ladder_places SET alarm = ? WHERE server_id = ? AND player_id = ?";
        self.run(sql, (alarm, server, player))
    }

    /// The servers on whose ladder the player is.
    pub fn ladders_of(&self, player: UserId) -> StoreResult<Vec<ServerId>> {
        let sql = "SELECT server_id FROM ladder_places WHERE player_id = ?";
        self.all(sql, [player], |row| row.get(0))
    }

    /// The ladder's games that are running, or have ended after `since`.
    pub fn ladder_games(&self, server: ServerId, since: WallTime) -> StoreResult<Vec<LadderGame>> {
        let of = |condition: &str| {
            format!(
                "SELECT id, iif(climber = 'red', red_id, black_id), iif(climber = 'red', black_id, red_id),
                        ended_at, is_dropped
                 FROM games INDEXED BY ladder_games
                 WHERE server_id = ?1 AND origin = 'ladder' AND {condition}"
            )
        };
        let sql = format!(
            "{} UNION ALL {}",
            of("ended_at IS NULL"),
            of("ended_at > ?2")
        );
        self.all(&sql, (server, since), |row| {
            Ok(LadderGame {
                id: row.get(0)?,
                challenger: row.get(1)?,
                defender: row.get(2)?,
                ended_at: row.get(3)?,
                is_dropped: row.get(4)?,
            })
        })
    }

    pub fn save_climb(&self, game: GameId, climb: Climb) -> StoreResult {
        let sql = "UPDATE games SET climbed_from = ?, climbed_to = ? WHERE id = ?";
        self.run(sql, (climb.from as u32, climb.to as u32, game))
    }

    pub fn climb_of(&self, game: GameId) -> StoreResult<Option<Climb>> {
        let sql = "SELECT climbed_from, climbed_to FROM games WHERE id = ? AND climbed_to > 0";
        self.first(sql, [game], |row| {
            let place = |column: usize| row.get::<_, u32>(column).map(|place| place as usize);
            Ok(Climb {
                from: place(0)?,
                to: place(1)?,
            })
        })
    }

    pub fn ladder_channel(&self, server: ServerId) -> StoreResult<Option<ChannelId>> {
        let sql = "SELECT ladder_channel_id FROM servers WHERE id = ?";
        Ok(self.first(sql, [server], |row| row.get(0))?.flatten())
    }

    pub fn set_ladder_channel(&self, server: ServerId, channel: Option<ChannelId>) -> StoreResult {
        let sql = "UPDATE servers SET ladder_channel_id = ? WHERE id = ?";
        self.run(sql, (channel, server))
    }
}
