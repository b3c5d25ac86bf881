//! Finding and counting games.

use super::columns::Millis;
use super::{StoreResult, Tx};
use crate::model::{
    Activity, ChannelId, GameId, PlayingTime, ServerId, ShownDeadline, Stakes, SteadyTime,
    StoredGame, UserId, WallTime,
};

impl Tx<'_> {
    /// The games of [`Self::running_summaries_of`], but for any that is damaged.
    pub fn running_games_of(
        &self,
        user: UserId,
        server: Option<ServerId>,
    ) -> StoreResult<Vec<StoredGame>> {
        let summaries = self.running_summaries_of(user, server)?;
        self.sound_games(summaries.iter().map(|game| game.id))
    }

    /// Up to `limit` of a server's running games after the game `after`, in order.
    pub fn running_games_on(
        &self,
        server: ServerId,
        after: GameId,
        limit: u32,
    ) -> StoreResult<Vec<GameId>> {
        let sql = "SELECT id FROM games INDEXED BY games_by_server_end
                   WHERE server_id = ? AND ended_at IS NULL AND id > ? ORDER BY id LIMIT ?";
        self.all(sql, (server, after, limit), |row| row.get(0))
    }

    /// Up to `limit` of the activity's running games that began in `channel`, after the game `after`.
    pub fn running_games_begun_in(
        &self,
        channel: ChannelId,
        activity: Activity,
        after: GameId,
        limit: u32,
    ) -> StoreResult<Vec<GameId>> {
        self.all(
            "SELECT id FROM games INDEXED BY games_by_beginning
             WHERE began_in_id = ? AND ended_at IS NULL AND id > ?
               AND iif(origin IN ('league', 'ladder'), origin, 'club') = ?
             ORDER BY id LIMIT ?",
            (channel, after, activity, limit),
            |row| row.get(0),
        )
    }

    /// The games that began in `channel`, and whose board or result waits to reach somebody.
    pub fn held_games_begun_in(&self, channel: ChannelId) -> StoreResult<Vec<GameId>> {
        let sql = "SELECT id FROM games WHERE began_in_id = ? AND held_since IS NOT NULL";
        self.all(sql, [channel], |row| row.get(0))
    }

    /// No game that has begun or been played in `channel` has this id or a higher one.
    pub fn id_after_the_games_in(&self, channel: ChannelId) -> StoreResult<GameId> {
        let sql =
            "SELECT coalesce(max(+id), 0) + 1 FROM games WHERE began_in_id = ?1 OR channel_id = ?1";
        self.one(sql, [channel], |row| row.get(0))
    }

    /// How many people have had a game running on the server at some time from `since`, and how
    /// many such games there are.
    pub fn count_players_and_games(
        &self,
        server: ServerId,
        since: WallTime,
    ) -> StoreResult<(u32, u32)> {
        self.one(
            "WITH played AS MATERIALIZED (
                 SELECT red_id, black_id FROM games
                 WHERE ((server_id = ?1 AND ended_at IS NULL) OR (server_id = ?1 AND ended_at >= ?2))
                   AND origin <> 'vote')
             SELECT (SELECT count(*) FROM (SELECT red_id FROM played UNION SELECT black_id FROM played)),
                    (SELECT count(*) FROM played)",
            (server, since),
            |row| row.try_into(),
        )
    }

    /// Whether the player has more than `count` games, running or not, on all servers together.
    pub fn has_more_games_than(&self, user: UserId, count: u32) -> StoreResult<bool> {
        let sql = "SELECT 1 FROM games WHERE red_id = ?1 OR black_id = ?1 LIMIT 1 OFFSET ?2";
        Ok(self.first(sql, (user, count), |_| Ok(()))?.is_some())
    }

    /// Counts a player's running games against people, on one server, or on all.
    pub fn count_running_games(&self, user: UserId, server: Option<ServerId>) -> StoreResult<u32> {
        self.one(
            "SELECT count(*) FROM games
             WHERE ((red_id = ?1 AND ended_at IS NULL) OR (black_id = ?1 AND ended_at IS NULL))
               AND server_id = coalesce(?2, server_id) AND origin <> 'practice'",
            (user, server),
            |row| row.get(0),
        )
    }

    /// Counts a player's running games on a server that belong to no competition.
    pub fn count_own_games(&self, user: UserId, server: ServerId) -> StoreResult<u32> {
        self.one(
            "SELECT count(*) FROM games
             WHERE ((red_id = ?1 AND ended_at IS NULL) OR (black_id = ?1 AND ended_at IS NULL))
               AND +server_id = ?2 AND origin NOT IN ('league', 'ladder')",
            (user, server),
            |row| row.get(0),
        )
    }

    /// The games of competitions are left out.
    pub fn count_rated_starts(
        &self,
        server: ServerId,
        pair: [UserId; 2],
        since: SteadyTime,
    ) -> StoreResult<u32> {
        self.one(
            "SELECT count(*) FROM games INDEXED BY games_by_pair
             WHERE red_id IN (?1, ?2) AND black_id IN (?1, ?2) AND server_id = ?3
               AND started > ?4 AND stakes = ?5 AND origin NOT IN ('league', 'ladder')",
            (pair[0], pair[1], server, since, Stakes::Rated),
            |row| row.get(0),
        )
    }

    /// Whether the bot opened `thread` for a game, and no game but `game` is running in it.
    pub fn is_own_thread_free_for(&self, thread: ChannelId, game: GameId) -> StoreResult<bool> {
        self.one(
            "SELECT EXISTS (SELECT 1 FROM games WHERE channel_id = ?1 AND parent_id = began_in_id)
                AND NOT EXISTS (SELECT 1 FROM games
                                WHERE channel_id = ?1 AND ended_at IS NULL AND id <> ?2)",
            (thread, game),
            |row| row.get(0),
        )
    }

    pub fn has_played_on(&self, server: ServerId, user: UserId) -> StoreResult<bool> {
        self.one(
            "SELECT EXISTS (SELECT 1 FROM games WHERE (red_id = ?2 OR black_id = ?2) AND +server_id = ?1)",
            (server, user),
            |row| row.get(0),
        )
    }

    pub fn have_played(&self, pair: [UserId; 2]) -> StoreResult<bool> {
        self.one(
            "SELECT EXISTS (SELECT 1 FROM games WHERE red_id IN (?1, ?2) AND black_id IN (?1, ?2))",
            pair,
            |row| row.get(0),
        )
    }

    /// The server's running games whose player to move has had their last warning.
    pub fn warned_games_on(&self, server: ServerId) -> StoreResult<Vec<GameId>> {
        let sql = "SELECT id FROM games INDEXED BY games_by_server_end
                   WHERE server_id = ? AND ended_at IS NULL AND warning IS NOT NULL";
        self.all(sql, [server], |row| row.get(0))
    }

    /// Up to `limit` running games after the game `after`, in order. Each comes with the deadline
    /// that its board shows, if that board is the current one and its clock is running.
    pub fn shown_deadlines(
        &self,
        after: GameId,
        limit: u32,
    ) -> StoreResult<Vec<(GameId, Option<ShownDeadline>)>> {
        self.all(
            "SELECT id, CAST(running_since + iif(is_reds_turn, red_left, black_left) AS INTEGER), allotted,
                    shown_deadline_at, post_revision IS revision AND clock <> 'none'
             FROM games INDEXED BY games_running
             WHERE ended_at IS NULL AND id > ? AND origin <> 'practice' ORDER BY id LIMIT ?",
            (after, limit),
            |row| {
                let deadline: Option<PlayingTime> = row.get(1)?;
                let Millis(allotted) = row.get(2)?;
                let shown = row.get(3)?;
                let is_shown: bool = row.get(4)?;
                let deadline = deadline.filter(|_| is_shown).map(|deadline| ShownDeadline {
                    deadline,
                    allotted,
                    shown,
                });
                Ok((row.get(0)?, deadline))
            },
        )
    }
}
