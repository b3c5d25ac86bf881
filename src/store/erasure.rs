//! Deleting all that is stored about a player, or about a server, a batch at a time.

use std::collections::BTreeSet;

use super::columns::Json;
use super::outbox::read_notice;
use super::{Standings, StoreResult, Tx};
use crate::model::{GameId, Notice, NoticeId, Player, ServerId, UserId};

/// These statements delete what is the player's alone. Each is given the player's id.
pub(super) const THEIRS_ALONE: [&str; 23] = [
    "DELETE FROM daily_efforts WHERE player_id = ?",
    "DELETE FROM votes WHERE player_id = ?",
    "DELETE FROM followers WHERE player_id = ?",
    "DELETE FROM solvers WHERE player_id = ?",
    "DELETE FROM waiting_alerts WHERE player_id = ?",
    "DELETE FROM organisers WHERE player_id = ?",
    "DELETE FROM early_entries WHERE player_id = ?",
    "DELETE FROM ladder_places WHERE player_id = ?",
    "DELETE FROM entrants WHERE player_id = ? AND seed IS NULL",
    "DELETE FROM outbox WHERE game_id IS NULL AND iif(json_valid(notice), notice ->> '$.person[0]', NULL) = ?",
    "DELETE FROM seeks WHERE player_id = ?",
    "DELETE FROM digests WHERE player_id = ?",
    // Of a ban, the id alone is kept. Deleting must not be a way to lift it.
    "DELETE FROM bans WHERE player_id = ? AND proposed_at IS NOT NULL",
    "UPDATE bans SET reason = NULL WHERE player_id = ?",
    "DELETE FROM members WHERE player_id = ?",
    "DELETE FROM attempts WHERE player_id = ?",
    "DELETE FROM puzzle_results WHERE player_id = ?",
    "DELETE FROM chapters WHERE player_id = ?",
    "DELETE FROM mistakes WHERE player_id = ?",
    "DELETE FROM searched_games WHERE player_id = ?",
    "DELETE FROM lessons WHERE player_id = ?",
    "DELETE FROM vacations WHERE player_id = ?",
    "DELETE FROM outbox WHERE dm_id = ?",
];

/// Each is given the player's id, the anonymous one, and how many rows to change at most.
pub(super) const IN_CHALLENGES: [&str; 2] = [
    "UPDATE challenges SET challenger_id = ?2
     WHERE id IN (SELECT id FROM challenges WHERE challenger_id = ?1 LIMIT ?3)",
    "UPDATE challenges SET opponent_id = ?2
     WHERE id IN (SELECT id FROM challenges WHERE opponent_id = ?1 LIMIT ?3)",
];

/// Each is given the player's id, the anonymous one, and a game's.
pub(super) const IN_A_GAME: [&str; 2] = [
    "UPDATE games SET red_id = ?2 WHERE id = ?3 AND +red_id = ?1",
    "UPDATE games SET black_id = ?2 WHERE id = ?3 AND +black_id = ?1",
];

/// Each is given the player's id, and the anonymous one.
pub(super) const SHARED_WITH_OTHERS: [&str; 5] = [
    "UPDATE deeds SET moderator_id = ?2 WHERE moderator_id = ?1",
    "UPDATE deeds SET player_id = ?2 WHERE player_id = ?1",
    "UPDATE entrants SET player_id = ?2 WHERE player_id = ?1",
    "UPDATE standings SET player_id = ?2 WHERE player_id = ?1",
    "UPDATE players SET name = '', username = NULL, discord_language = 'en', chosen_language = 'auto',
                        reminders = 'thread', previews = 0, forced_moves = 0, challengers = 'anyone',
                        view = 'red', coach = 'auto', has_done_lesson = 0, turns = 'thread',
                        shares_whole = 0, dm_channel_id = NULL, is_unanswered = 0, mutes_alerts = 0
     WHERE id = ?1 AND id <> ?2",
];

/// Each is given the server's id and how many rows to delete at most, and returns the players in
/// them. Whatever hangs on a game goes with it. The newest go first, because a rematch's challenge
/// refers to an earlier game.
pub(super) const ON_A_SERVER: [&[&str]; 11] = [
    &[
        // One game can have thousands of votes.
        "DELETE FROM votes WHERE (game_id, revision, player_id) IN (
             SELECT game_id, votes.revision, player_id
             FROM games INDEXED BY vote_games CROSS JOIN votes ON game_id = id
             WHERE server_id = ?1 AND origin = 'vote' LIMIT ?2)
         RETURNING NULL, NULL",
        "DELETE FROM followers WHERE server_id = ?1
             AND player_id IN (SELECT player_id FROM followers WHERE server_id = ?1 LIMIT ?2)
         RETURNING NULL, NULL",
        "DELETE FROM solvers WHERE server_id = ?1
             AND (day, player_id) IN (SELECT day, player_id FROM solvers WHERE server_id = ?1 LIMIT ?2)
         RETURNING NULL, NULL",
    ],
    &[
        "DELETE FROM games WHERE challenge_id IN (
             SELECT id FROM challenges WHERE server_id = ?1 ORDER BY id DESC LIMIT ?2)
         RETURNING red_id, black_id",
        "DELETE FROM challenges WHERE id IN (
             SELECT id FROM challenges WHERE server_id = ?1 ORDER BY id DESC LIMIT ?2)
         RETURNING challenger_id, opponent_id",
    ],
    &[
        "DELETE FROM games WHERE id IN (SELECT id FROM games WHERE server_id = ?1 LIMIT ?2)
       RETURNING red_id, black_id",
    ],
    &["DELETE FROM entrants WHERE id IN (
           SELECT entrants.id FROM seasons JOIN entrants ON season_id = seasons.id
           WHERE server_id = ?1 LIMIT ?2)
       RETURNING player_id, NULL"],
    &["DELETE FROM league_posts WHERE (season_id, post) IN (
           SELECT id, post FROM seasons JOIN league_posts ON season_id = id
           WHERE server_id = ?1 LIMIT ?2)
       RETURNING NULL, NULL"],
    &[
        "DELETE FROM deeds WHERE id IN (SELECT id FROM deeds WHERE server_id = ?1 LIMIT ?2)
         RETURNING NULL, NULL",
        "DELETE FROM early_entries
         WHERE id IN (SELECT id FROM early_entries WHERE server_id = ?1 LIMIT ?2)
         RETURNING player_id, NULL",
        "DELETE FROM organisers WHERE server_id = ?1
             AND activity IN (SELECT activity FROM organisers WHERE server_id = ?1 LIMIT ?2)
         RETURNING player_id, NULL",
        // A DM that waits refers to its person, who may be deleted with the server's members.
        "DELETE FROM outbox
         WHERE id IN (SELECT id FROM outbox WHERE dm_id IS NOT NULL AND +server_id = ?1 LIMIT ?2)
         RETURNING NULL, NULL",
    ],
    &["DELETE FROM ladder_places WHERE server_id = ?1
           AND player_id IN (SELECT player_id FROM ladder_places WHERE server_id = ?1 LIMIT ?2)
       RETURNING player_id, NULL"],
    &["DELETE FROM waiting_alerts WHERE server_id = ?1
           AND player_id IN (SELECT player_id FROM waiting_alerts WHERE server_id = ?1 LIMIT ?2)
       RETURNING player_id, NULL"],
    &["DELETE FROM seeks WHERE server_id = ?1
           AND player_id IN (SELECT player_id FROM seeks WHERE server_id = ?1 LIMIT ?2)
       RETURNING player_id, NULL"],
    &["DELETE FROM standings WHERE server_id = ?1
           AND player_id IN (SELECT player_id FROM standings WHERE server_id = ?1 LIMIT ?2)
       RETURNING player_id, NULL"],
    &["DELETE FROM members WHERE server_id = ?1
           AND player_id IN (SELECT player_id FROM members WHERE server_id = ?1 LIMIT ?2)
       RETURNING player_id, NULL"],
];

/// Each is given the server's id, once all the rest has gone.
pub(super) const LAST_OF_A_SERVER: [&str; 8] = [
    "DELETE FROM puzzle_days WHERE server_id = ?",
    "DELETE FROM home_channels WHERE server_id = ?",
    "DELETE FROM concerns WHERE server_id = ?",
    "DELETE FROM seasons WHERE server_id = ?",
    "DELETE FROM bans WHERE server_id = ?",
    "DELETE FROM clubs WHERE server_id = ?",
    "DELETE FROM outbox WHERE server_id = ?",
    "DELETE FROM servers WHERE id = ?",
];

pub(super) const UNUSED_BOARDS: &str =
    "DELETE FROM boards WHERE NOT EXISTS (SELECT 1 FROM games WHERE board_id = boards.id)";

impl Tx<'_> {
    /// Deletes up to `limit` of the player's practice games, which concern nobody else. Tells whether
    /// that was all.
    pub fn erase_practice(&self, user: UserId, limit: u32) -> StoreResult<bool> {
        let sql = "DELETE FROM games WHERE id IN (
                       SELECT id FROM games
                       WHERE (red_id = ?1 OR black_id = ?1) AND origin = 'practice' LIMIT ?2)";
        Ok(self.count_changes(sql, (user, limit))? < limit as usize)
    }

    /// A deleted player's games pass to such a one, so that opponents' ratings can still be worked
    /// out again.
    pub fn add_anonymous_player(&self) -> StoreResult<UserId> {
        let next = "SELECT min(coalesce(min(id), 0), 0) - 1 FROM players";
        let anonymous: UserId = self.one(next, (), |row| row.get(0))?;
        Player::anonymous(anonymous)
            .iter()
            .try_for_each(|player| self.save_player(player))?;
        Ok(anonymous)
    }

    /// Passes up to `limit` of the player's games and challenges to `anonymous`, and tells whether
    /// that was all. The games must be over.
    pub fn pass_games_on(&self, user: UserId, anonymous: UserId, limit: u32) -> StoreResult<bool> {
        let games: Vec<(GameId, ServerId, UserId)> = self.all(
            "SELECT id, server_id, iif(red_id = ?1, black_id, red_id) FROM games
             WHERE red_id = ?1 OR black_id = ?1 LIMIT ?2",
            (user, limit),
            |row| row.try_into(),
        )?;
        for &(game, server, opponent) in &games {
            self.erase_from_notices(game, user)?;
            self.erase_from_standing(server, opponent, user, anonymous)?;
            for sql in IN_A_GAME {
                self.run(sql, (user, anonymous, game))?;
            }
        }
        let mut is_done = games.len() < limit as usize;
        for sql in IN_CHALLENGES {
            is_done &= self.count_changes(sql, (user, anonymous, limit))? < limit as usize;
        }
        Ok(is_done)
    }

    /// Deletes what is left once the games have been passed on. Other people's blocks stay, or
    /// deleting would undo them.
    pub fn erase_player(&self, user: UserId, anonymous: UserId) -> StoreResult {
        for blocked in self.blocked_by(user)? {
            self.unblock(user, blocked)?;
        }
        THEIRS_ALONE
            .iter()
            .try_for_each(|sql| self.run(sql, [user]))?;
        SHARED_WITH_OTHERS
            .iter()
            .try_for_each(|sql| self.run(sql, (user, anonymous)))?;
        [user, anonymous]
            .into_iter()
            .try_for_each(|id| self.drop_if_unneeded(id))
    }

    /// Deletes up to `limit` rows of each kind of the server's data, and the players of whom nothing
    /// else is kept. Tells whether that was all.
    pub fn erase_some_of_server(&self, server: ServerId, limit: u32) -> StoreResult<bool> {
        // A game refers to its challenge, and a rematch's challenge to a game.
        self.connection
            .pragma_update(None, "defer_foreign_keys", true)?;
        let mut players = BTreeSet::new();
        let mut is_done = true;
        for statements in ON_A_SERVER {
            for sql in statements {
                let rows: Vec<(Option<UserId>, Option<UserId>)> =
                    self.all(sql, (server, limit), |row| row.try_into())?;
                is_done &= rows.len() < limit as usize;
                for (player, other) in rows {
                    players.extend(player);
                    players.extend(other);
                }
            }
            if !is_done {
                break;
            }
        }
        for player in players {
            self.drop_if_unneeded(player)?;
        }
        if is_done {
            for sql in LAST_OF_A_SERVER {
                self.run(sql, [server])?;
            }
            // A board that a moderator uploaded goes with the last game on it.
            self.run(UNUSED_BOARDS, ())?;
        }
        Ok(is_done)
    }

    /// Deletes a player who has no settings of their own, and to whom nothing refers.
    pub(super) fn drop_if_unneeded(&self, user: UserId) -> StoreResult {
        if self.settings(user)?.0 != Default::default() {
            return Ok(());
        }
        self.run(
            "DELETE FROM players WHERE id = ?1
                AND NOT EXISTS (SELECT 1 FROM members WHERE player_id = ?1)
                AND NOT EXISTS (SELECT 1 FROM standings WHERE player_id = ?1)
                AND NOT EXISTS (SELECT 1 FROM games WHERE red_id = ?1 OR black_id = ?1)
                AND NOT EXISTS (SELECT 1 FROM challenges WHERE challenger_id = ?1 OR opponent_id = ?1)
                AND NOT EXISTS (SELECT 1 FROM blocks WHERE player_id = ?1 OR blocked_id = ?1)
                AND NOT EXISTS (SELECT 1 FROM vacations WHERE player_id = ?1 AND alarm IS NOT NULL)
                AND NOT EXISTS (SELECT 1 FROM entrants WHERE player_id = ?1)
                AND NOT EXISTS (SELECT 1 FROM ladder_places WHERE player_id = ?1)
                AND NOT EXISTS (SELECT 1 FROM seeks WHERE player_id = ?1)
                AND NOT EXISTS (SELECT 1 FROM waiting_alerts WHERE player_id = ?1)
                AND NOT EXISTS (SELECT 1 FROM attempts WHERE player_id = ?1)
                AND NOT EXISTS (SELECT 1 FROM lessons WHERE player_id = ?1)",
            [user],
        )
    }

    fn erase_from_notices(&self, game: GameId, user: UserId) -> StoreResult {
        let sql = "SELECT id, notice FROM outbox WHERE game_id = ?";
        let pending: Vec<(NoticeId, Option<Notice>)> =
            self.all(sql, [game], |row| Ok((row.get(0)?, read_notice(row, 1))))?;
        for (id, notice) in pending {
            if let Some(Notice::Game(_, notice)) = notice
                && let Some(rest) = notice.without(user)
            {
                let sql = "UPDATE outbox SET notice = ? WHERE id = ?";
                self.run(sql, (Json(Notice::Game(game, rest)), id))?;
            } else {
                self.remove_notice(id)?;
            }
        }
        Ok(())
    }

    fn erase_from_standing(
        &self,
        server: ServerId,
        opponent: UserId,
        user: UserId,
        anonymous: UserId,
    ) -> StoreResult {
        if let Some(mut standing) = self.standing(Standings::Shown, server, opponent)?
            && let Some(known) = standing.opponents.iter_mut().find(|known| **known == user)
        {
            *known = anonymous;
            self.save_standing(Standings::Shown, server, &standing)?;
        }
        Ok(())
    }
}
