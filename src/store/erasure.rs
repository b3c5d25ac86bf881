//! Deleting all that is stored about a player, or about a server.

use super::columns::Json;
use super::{StoreResult, Tx};
use crate::model::{Notice, NoticeId, Player, ServerId, UserId};

/// These statements delete what is the player's alone. Each is given the player's id.
pub(super) const THEIRS_ALONE: [&str; 5] = [
    "DELETE FROM members WHERE player_id = ?",
    "DELETE FROM attempts WHERE player_id = ?",
    "DELETE FROM lessons WHERE player_id = ?",
    "DELETE FROM vacations WHERE player_id = ?",
    "DELETE FROM outbox WHERE dm_id = ?",
];

/// Each is given the player's id, and the anonymous one.
pub(super) const SHARED_WITH_OTHERS: [&str; 6] = [
    "UPDATE games SET red_id = ?2 WHERE red_id = ?1",
    "UPDATE games SET black_id = ?2 WHERE black_id = ?1",
    "UPDATE challenges SET challenger_id = ?2 WHERE challenger_id = ?1",
    "UPDATE challenges SET opponent_id = ?2 WHERE opponent_id = ?1",
    "UPDATE standings SET player_id = ?2 WHERE player_id = ?1",
    "UPDATE players SET name = '', username = NULL, discord_language = 'en', chosen_language = 'auto',
                        reminders = 'thread', previews = 0, forced_moves = 0, challengers = 'anyone'
     WHERE id = ?1 AND id <> ?2",
];

/// Each of these statements is given the server's id. Whatever hangs on a game goes with it.
pub(super) const ON_A_SERVER: [&str; 7] = [
    "DELETE FROM outbox WHERE game_id IS NULL
        AND notice ->> 'challenge' IN (SELECT id FROM challenges WHERE server_id = ?)",
    "DELETE FROM games WHERE server_id = ?",
    "DELETE FROM challenges WHERE server_id = ?",
    "DELETE FROM vacations WHERE server_id = ?",
    "DELETE FROM standings WHERE server_id = ?",
    "DELETE FROM members WHERE server_id = ?",
    "DELETE FROM servers WHERE id = ?",
];

impl Tx<'_> {
    /// The player's games must be over. They pass to a new anonymous player, so that opponents'
    /// ratings can still be worked out again. Other people's blocks stay, or deleting would undo
    /// them.
    pub fn erase_player(&self, user: UserId) -> StoreResult {
        let next = "SELECT min(coalesce(min(id), 0), 0) - 1 FROM players";
        let anonymous: UserId = self.one(next, (), |row| row.get(0))?;
        Player::anonymous(anonymous)
            .iter()
            .try_for_each(|player| self.save_player(player))?;
        for blocked in self.blocked_by(user)? {
            self.unblock(user, blocked)?;
        }
        THEIRS_ALONE
            .iter()
            .try_for_each(|sql| self.run(sql, [user]))?;
        self.erase_from_notices(user)?;
        self.erase_from_standings(user, anonymous)?;
        SHARED_WITH_OTHERS
            .iter()
            .try_for_each(|sql| self.run(sql, (user, anonymous)))?;
        [user, anonymous]
            .into_iter()
            .try_for_each(|id| self.drop_if_unneeded(id))
    }

    /// Deletes the server's data, and with it the players of whom nothing else is kept.
    pub fn erase_server(&self, server: ServerId) -> StoreResult {
        let players: Vec<UserId> = self.all(
            "SELECT challenger_id FROM challenges WHERE server_id = ?1
             UNION SELECT opponent_id FROM challenges WHERE server_id = ?1 AND opponent_id NOT NULL
             UNION SELECT red_id FROM games WHERE server_id = ?1
             UNION SELECT black_id FROM games WHERE server_id = ?1
             UNION SELECT player_id FROM vacations WHERE server_id = ?1
             UNION SELECT player_id FROM members WHERE server_id = ?1",
            [server],
            |row| row.get(0),
        )?;
        // A game refers to its challenge, and a rematch's challenge to a game.
        self.0.pragma_update(None, "defer_foreign_keys", true)?;
        ON_A_SERVER
            .iter()
            .try_for_each(|sql| self.run(sql, [server]))?;
        players
            .into_iter()
            .try_for_each(|id| self.drop_if_unneeded(id))
    }

    /// Deletes a player who has no settings of their own, and to whom nothing refers.
    pub(super) fn drop_if_unneeded(&self, user: UserId) -> StoreResult {
        if self.settings(user)?.0 != Default::default() {
            return Ok(());
        }
        self.run(
            "DELETE FROM players WHERE id = ?1
                AND NOT EXISTS (SELECT 1 FROM games WHERE red_id = ?1 OR black_id = ?1)
                AND NOT EXISTS (SELECT 1 FROM challenges WHERE challenger_id = ?1 OR opponent_id = ?1)
                AND NOT EXISTS (SELECT 1 FROM blocks WHERE player_id = ?1 OR blocked_id = ?1)
                AND NOT EXISTS (SELECT 1 FROM members WHERE player_id = ?1)
                AND NOT EXISTS (SELECT 1 FROM vacations WHERE player_id = ?1)
                AND NOT EXISTS (SELECT 1 FROM attempts WHERE player_id = ?1)
                AND NOT EXISTS (SELECT 1 FROM lessons WHERE player_id = ?1)",
            [user],
        )
    }

    fn erase_from_notices(&self, user: UserId) -> StoreResult {
        let pending: Vec<(NoticeId, Json<Notice>)> = self.all(
            "SELECT outbox.id, notice FROM games JOIN outbox ON game_id = games.id
             WHERE red_id = ?1 OR black_id = ?1",
            [user],
            |row| row.try_into(),
        )?;
        pending
            .into_iter()
            .try_for_each(|(id, Json(notice))| match notice.without(user) {
                Some(rest) => self.run(
                    "UPDATE outbox SET notice = ? WHERE id = ?",
                    (Json(rest), id),
                ),
                None => self.remove_notice(id),
            })
    }

    fn erase_from_standings(&self, user: UserId, anonymous: UserId) -> StoreResult {
        let opponents: Vec<(ServerId, UserId)> = self.all(
            "SELECT server_id, black_id FROM games WHERE red_id = ?1
             UNION SELECT server_id, red_id FROM games WHERE black_id = ?1",
            [user],
            |row| row.try_into(),
        )?;
        for (server, opponent) in opponents {
            if let Some(mut standing) = self.standing(server, opponent)?
                && let Some(known) = standing.opponents.iter_mut().find(|known| **known == user)
            {
                *known = anonymous;
                self.save_standing(server, &standing)?;
            }
        }
        Ok(())
    }
}
