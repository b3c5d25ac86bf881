//! The `games`, `moves` and `boards` tables. A game is replayed from its moves each time it is
//! read.

use rusqlite::Params;

use super::columns::{Millis, Side};
use super::{StoreError, StoreResult, Tx, game_rows};
use crate::model::{
    ChallengeId, ChannelId, Clock, Ending, GameId, Post, ServerId, Stakes, StoredGame, TimeControl,
    Timestamp, UserId, Venue,
};
use crate::rules::colour::ByColour;
use crate::rules::{Board, Colour, Move};

pub struct NewGame<'a> {
    pub server: ServerId,
    pub challenge: ChallengeId,
    pub board: &'a Board,
    pub players: ByColour<UserId>,
    pub stakes: Stakes,
    pub clock: TimeControl,
    pub venue: Venue,
}

impl Tx<'_> {
    /// The game's clock is stored by the first [`Self::save_game`].
    pub fn add_game(&self, new: &NewGame<'_>, now: Timestamp) -> StoreResult<StoredGame> {
        let layout = new.board.to_string();
        self.run(
            "INSERT OR IGNORE INTO boards (layout) VALUES (?)",
            [&layout],
        )?;
        let id = self.one(
            "INSERT INTO games (server_id, challenge_id, board_id, red_id, black_id, stakes, clock,
                                origin_id, channel_id, parent_id, started_at)
             VALUES (?, ?, (SELECT id FROM boards WHERE layout = ?), ?, ?, ?, ?, ?, ?, ?, ?)
             RETURNING id",
            (
                new.server,
                new.challenge,
                &layout,
                new.players[Colour::Red],
                new.players[Colour::Black],
                new.stakes,
                new.clock,
                new.venue.origin,
                new.venue.channel,
                new.venue.parent,
                now,
            ),
            |row| row.get(0),
        )?;
        Ok(StoredGame {
            clock: Clock::new(new.clock),
            ..self.known_game(id)?
        })
    }

    pub fn game(&self, id: GameId) -> StoreResult<Option<StoredGame>> {
        let found = self.first(game_rows::SELECT, [id], |row| game_rows::read(self, row))?;
        let Some(mut found) = found else {
            return Ok(None);
        };
        let sql = "SELECT move FROM moves WHERE game_id = ? ORDER BY number";
        for text in self.all(sql, [id], |row| row.get::<_, String>(0))? {
            text.parse()
                .ok()
                .and_then(|mv| found.state.play(mv).ok())
                .ok_or_else(|| StoreError::InvalidRow(format!("game {id} cannot play {text}")))?;
        }
        Ok(Some(found))
    }

    pub fn has_game(&self, id: GameId) -> StoreResult<bool> {
        self.one(
            "SELECT EXISTS (SELECT 1 FROM games WHERE id = ?)",
            [id],
            |row| row.get(0),
        )
    }

    /// A game that another row refers to.
    pub fn known_game(&self, id: GameId) -> StoreResult<StoredGame> {
        self.game(id)?
            .ok_or_else(|| StoreError::InvalidRow(format!("game {id} is missing")))
    }

    pub fn game_from(&self, challenge: ChallengeId) -> StoreResult<Option<StoredGame>> {
        let sql = "SELECT id FROM games WHERE challenge_id = ?";
        Ok(self.games(sql, [challenge])?.pop())
    }

    /// A player's running games on one server or on all, oldest first.
    pub fn running_games_of(
        &self,
        user: UserId,
        server: Option<ServerId>,
    ) -> StoreResult<Vec<StoredGame>> {
        self.games(
            "SELECT id FROM games
             WHERE ((red_id = ?1 AND ended_at IS NULL) OR (black_id = ?1 AND ended_at IS NULL))
               AND server_id = coalesce(?2, server_id)
             ORDER BY id",
            (user, server),
        )
    }

    /// A player's finished games on one server or on all, latest first.
    pub fn finished_games_of(
        &self,
        user: UserId,
        server: Option<ServerId>,
        limit: u32,
    ) -> StoreResult<Vec<StoredGame>> {
        self.games(
            "SELECT id FROM games
             WHERE (red_id = ?1 OR black_id = ?1) AND ended_at IS NOT NULL
               AND server_id = coalesce(?2, server_id)
             ORDER BY ended_at DESC, id DESC LIMIT ?3",
            (user, server, limit),
        )
    }

    /// The running games that began in `channel` or are played there, newest first.
    pub fn running_games_in(&self, channel: ChannelId, limit: u32) -> StoreResult<Vec<StoredGame>> {
        self.games(
            "SELECT id FROM games
             WHERE (origin_id = ?1 AND ended_at IS NULL) OR (channel_id = ?1 AND ended_at IS NULL)
             ORDER BY id DESC LIMIT ?2",
            (channel, limit),
        )
    }

    pub fn last_finished_game_in(&self, channel: ChannelId) -> StoreResult<Option<StoredGame>> {
        let sql = "SELECT id FROM games WHERE channel_id = ? AND ended_at IS NOT NULL
                   ORDER BY ended_at DESC, id DESC LIMIT 1";
        Ok(self.games(sql, [channel])?.pop())
    }

    /// The newest comes first.
    pub fn latest_games_on(
        &self,
        server: ServerId,
        running: bool,
        limit: u32,
    ) -> StoreResult<Vec<StoredGame>> {
        self.games(
            "SELECT id FROM games WHERE server_id = ? AND (ended_at IS NULL) = ?
             ORDER BY id DESC LIMIT ?",
            (server, running, limit),
        )
    }

    pub fn running_games_on(&self, server: ServerId) -> StoreResult<Vec<GameId>> {
        let sql = "SELECT id FROM games WHERE server_id = ? AND ended_at IS NULL";
        self.all(sql, [server], |row| row.get(0))
    }

    /// Counts a player's running games on one server, or on all.
    pub fn count_running_games(&self, user: UserId, server: Option<ServerId>) -> StoreResult<u32> {
        self.one(
            "SELECT count(*) FROM games
             WHERE ((red_id = ?1 AND ended_at IS NULL) OR (black_id = ?1 AND ended_at IS NULL))
               AND server_id = coalesce(?2, server_id)",
            (user, server),
            |row| row.get(0),
        )
    }

    pub fn count_rated_starts(
        &self,
        server: ServerId,
        pair: [UserId; 2],
        since: Timestamp,
    ) -> StoreResult<u32> {
        self.one(
            "SELECT count(*) FROM games INDEXED BY games_by_pair
             WHERE red_id IN (?1, ?2) AND black_id IN (?1, ?2) AND server_id = ?3
               AND started_at > ?4 AND stakes = ?5",
            (pair[0], pair[1], server, since, Stakes::Rated),
            |row| row.get(0),
        )
    }

    /// The longest wait comes first.
    pub fn games_awaiting_the_computer(&self) -> StoreResult<Vec<GameId>> {
        let sql = "SELECT id FROM games WHERE thinking_since IS NOT NULL ORDER BY thinking_since";
        self.all(sql, (), |row| row.get(0))
    }

    /// Whether the bot opened `thread` for a game, and no game but `game` is running in it.
    pub fn is_own_thread_free_for(&self, thread: ChannelId, game: GameId) -> StoreResult<bool> {
        self.one(
            "SELECT EXISTS (SELECT 1 FROM games WHERE channel_id = ?1 AND parent_id = origin_id)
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

    /// Saves `mv`, which has just been played in `game`.
    pub fn add_move(&self, game: &StoredGame, mv: Move, now: Timestamp) -> StoreResult {
        self.run(
            "INSERT INTO moves (game_id, number, move, played_at) VALUES (?, ?, ?, ?)",
            (
                game.id,
                game.state.moves().len() as u32,
                mv.to_string(),
                now,
            ),
        )
    }

    /// Forgets the moves that `game` no longer has.
    pub fn take_moves_back(&self, game: &StoredGame) -> StoreResult {
        let sql = "DELETE FROM moves WHERE game_id = ? AND number > ?";
        self.run(sql, (game.id, game.state.moves().len() as u32))
    }

    /// Saves the counters and the clock, and sets the game's alarm from them.
    pub fn save_game(&self, game: &StoredGame) -> StoreResult {
        let clock = &game.clock;
        let (is_seen, held_since, held_retries) = game_rows::awareness_columns(clock.awareness);
        self.run(
            "UPDATE games SET revision = ?, turns = ?, red_left = ?, black_left = ?, allotted = ?,
                              running_since = ?, reminded = ?, is_seen = ?, held_since = ?,
                              held_retries = ?, alarm = ?, chain = ?,
                              thinking_since = (SELECT coalesce(thinking_since, reading)
                                                FROM stopwatch WHERE ?)
             WHERE id = ?",
            (
                game.revision,
                game.turns,
                Millis(clock.left[Colour::Red]),
                Millis(clock.left[Colour::Black]),
                Millis(clock.allotted),
                clock.running_since,
                clock.reminded,
                is_seen,
                held_since,
                held_retries,
                game.alarm(),
                game.chain,
                game.waits_for_the_computer(),
                game.id,
            ),
        )
    }

    pub fn end_game(&self, id: GameId, ending: Ending, now: Timestamp) -> StoreResult {
        let (name, colour) = game_rows::ending_columns(ending);
        self.run(
            "UPDATE games SET ending = ?, colour = ?, ended_at = ? WHERE id = ?",
            (name, colour.map(Side::from), now, id),
        )
    }

    pub fn move_game_to(
        &self,
        id: GameId,
        channel: ChannelId,
        parent: Option<ChannelId>,
    ) -> StoreResult {
        let sql = "UPDATE games SET channel_id = ?, parent_id = ? WHERE id = ?";
        self.run(sql, (channel, parent, id))
    }

    pub fn set_last_post(&self, id: GameId, post: Post, revision: u32) -> StoreResult {
        self.run(
            "UPDATE games SET post_channel_id = ?, post_message_id = ?, post_revision = ?
             WHERE id = ?",
            (post.channel, post.message, revision, id),
        )
    }

    fn games(&self, select_ids: &str, params: impl Params) -> StoreResult<Vec<StoredGame>> {
        let ids = self.all(select_ids, params, |row| row.get(0))?;
        ids.into_iter().map(|id| self.known_game(id)).collect()
    }
}
