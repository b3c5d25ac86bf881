//! The `games`, `moves` and `boards` tables. A game is replayed from its moves each time it is
//! read.

use rusqlite::params;

use super::columns::{self, Json, Millis, StoredColour};
use super::{StoreError, StoreResult, Tx, game_rows};
use crate::model::{
    ChallengeId, ChannelId, Clock, DmOffer, Ending, GameId, GameTerms, Now, Origin, PlayingTime,
    Post, ServerId, Side, SteadyTime, StoredGame, TimeControl, TimeGained, UserId, Venue, WallTime,
};
use crate::rules::colour::ByColour;
use crate::rules::{Board, Colour, Move};

pub struct NewGame {
    pub server: ServerId,
    pub origin: Origin,
    pub sides: ByColour<Side<UserId>>,
    pub terms: GameTerms,
    pub clock: TimeControl,
    pub board: Board,
    pub venue: Venue,
}

impl Tx<'_> {
    /// The game's clock is stored by the first [`Self::save_game`].
    pub fn add_game(&self, new: &NewGame, now: Now) -> StoreResult<StoredGame> {
        let layout = new.board.to_string();
        self.run(
            "INSERT OR IGNORE INTO boards (layout) VALUES (?)",
            [&layout],
        )?;
        let [red, black] = Colour::ALL.map(|colour| new.sides[colour]);
        let (origin, climber) = game_rows::origin_columns(new.origin);
        let id = self.one(
            "INSERT INTO games (server_id, origin, challenge_id, climber, red_id, red_level,
                                black_id, black_level, stakes, language, board_name, clock,
                                began_in_id, channel_id, parent_id, started_at, started, board_id)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?,
                     (SELECT id FROM boards WHERE layout = ?))
             RETURNING id",
            params![
                new.server,
                origin,
                new.origin.challenge(),
                climber,
                red.user(),
                columns::level_column(red),
                black.user(),
                columns::level_column(black),
                new.terms.stakes,
                new.terms.language,
                new.terms.board,
                new.clock,
                new.venue.began_in,
                new.venue.channel,
                new.venue.parent,
                now.wall,
                now.steady,
                layout
            ],
            |row| row.get(0),
        )?;
        if let Origin::League {
            season,
            division,
            seeds,
        } = new.origin
        {
            self.add_league_game(id, season, division, seeds)?;
        }
        Ok(StoredGame {
            clock: Clock::new(new.clock),
            ..self.known_game(id)?
        })
    }

    /// A game that is damaged is an error.
    pub fn game(&self, id: GameId) -> StoreResult<Option<StoredGame>> {
        match self.salvaged_game(id)? {
            Some(game) if game.is_damaged => Err(StoreError::DamagedGame(id)),
            found => Ok(found),
        }
    }

    /// As much of a game as makes sense. That is enough to end it, but not to play on.
    pub fn salvaged_game(&self, id: GameId) -> StoreResult<Option<StoredGame>> {
        let found = self.first(game_rows::SELECT, [id], |row| game_rows::read(self, row))?;
        let Some(mut game) = found else {
            return Ok(None);
        };
        let sql = "SELECT number, move FROM moves WHERE game_id = ? ORDER BY number";
        let moves: Vec<(i64, Option<Move>)> = self.all(sql, [id], |row| {
            let text = row.get_ref(1)?.as_str().ok();
            Ok((row.get(0)?, text.and_then(|text| text.parse().ok())))
        })?;
        for (expected, (number, mv)) in (1..).zip(moves) {
            if number != expected || mv.is_none_or(|mv| game.state.play(mv).is_err()) {
                game.is_damaged = true;
                break;
            }
        }
        if !game.is_running() {
            game.rating_changes = self.rating_changes(id)?;
        }
        game.is_damaged |= game.is_running() && game.state.outcome().is_some();
        Ok(Some(game))
    }

    /// A game that another row refers to.
    pub fn known_game(&self, id: GameId) -> StoreResult<StoredGame> {
        self.game(id)?.ok_or_else(|| missing(id))
    }

    /// A game to post about. Of a damaged one, only its end can be told.
    pub fn game_to_post(&self, id: GameId) -> StoreResult<StoredGame> {
        let game = self.salvaged_game(id)?.ok_or_else(|| missing(id))?;
        if game.is_damaged && game.is_running() {
            return Err(StoreError::DamagedGame(id));
        }
        Ok(game)
    }

    /// These games, but for any that is damaged.
    pub fn sound_games(
        &self,
        ids: impl IntoIterator<Item = GameId>,
    ) -> StoreResult<Vec<StoredGame>> {
        let mut games = Vec::new();
        for id in ids {
            games.extend(self.salvaged_game(id)?.filter(|game| !game.is_damaged));
        }
        Ok(games)
    }

    pub fn server_of(&self, game: GameId) -> StoreResult<ServerId> {
        self.one("SELECT server_id FROM games WHERE id = ?", [game], |row| {
            row.get(0)
        })
    }

    pub fn game_from(&self, challenge: ChallengeId) -> StoreResult<Option<GameId>> {
        let sql = "SELECT id FROM games WHERE challenge_id = ?";
        self.first(sql, [challenge], |row| row.get(0))
    }

    /// Saves `mv`, which has just been played in `game`. `time_gained` is what the turn that it
    /// ended did to its player's clock.
    pub fn add_move(
        &self,
        game: &StoredGame,
        mv: Move,
        time_gained: TimeGained,
        now: WallTime,
    ) -> StoreResult {
        let number = game.state.moves().len() as u32;
        self.run(
            "INSERT INTO moves (game_id, number, move, played_at, time_gained) VALUES (?, ?, ?, ?, ?)",
            (game.id, number, mv.to_string(), now, time_gained),
        )
    }

    /// Forgets all but the first `kept` moves. Returns what each of the rest gained, in order.
    pub fn take_moves_back(&self, game: GameId, kept: usize) -> StoreResult<Vec<TimeGained>> {
        let later = (game, kept as u32);
        let sql = "SELECT time_gained FROM moves WHERE game_id = ? AND number > ? ORDER BY number";
        let gains = self.all(sql, later, |row| row.get(0))?;
        self.run("DELETE FROM moves WHERE game_id = ? AND number > ?", later)?;
        Ok(gains)
    }

    /// Saves the counters and the clock, and sets the game's alarm from them.
    pub fn save_game(&self, game: &StoredGame) -> StoreResult {
        let clock = &game.clock;
        let (is_seen, held_since, held_retries) = game_rows::awareness_columns(clock.awareness);
        self.run(
            "UPDATE games SET revision = ?, turns = ?, red_left = ?, black_left = ?, allotted = ?,
                              running_since = ?, reminded = ?, is_seen = ?, held_since = ?,
                              held_retries = ?, alarm = ?, chain = ?, gifts = ?, is_reds_turn = ?,
                              automatic = ?, warning = ?, checked_at = ?, out_of_reach_since = ?,
                              red_dm_offer = ?, black_dm_offer = ?, red_extra = ?, black_extra = ?,
                              skipped = iif(revision = ?1, skipped, NULL)
             WHERE id = ?",
            params![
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
                clock.gifts,
                game.mover() == Colour::Red,
                Json(&game.automatic),
                clock.warning,
                clock.checked_at,
                clock.out_of_reach_since,
                game.dm_offers[Colour::Red],
                game.dm_offers[Colour::Black],
                Millis(clock.extra[Colour::Red]),
                Millis(clock.extra[Colour::Black]),
                game.id,
            ],
        )
    }

    pub fn set_time_control(&self, id: GameId, control: TimeControl) -> StoreResult {
        self.run("UPDATE games SET clock = ? WHERE id = ?", (control, id))
    }

    /// Forgets what the player is known to have seen of the games that wait for them.
    pub fn forget_what_was_seen_by(&self, user: UserId) -> StoreResult {
        self.run(
            "UPDATE games SET warning = NULL, is_seen = 0
             WHERE (red_id = ?1 AND ended_at IS NULL AND is_reds_turn)
                OR (black_id = ?1 AND ended_at IS NULL AND NOT is_reds_turn)",
            [user],
        )
    }

    /// The games that the player has been getting by DM follow their settings again.
    pub fn stop_games_by_dm(&self, user: UserId) -> StoreResult {
        Colour::ALL.into_iter().try_for_each(|colour| {
            let colour = StoredColour::from(colour);
            let sql = format!(
                "UPDATE games SET {colour}_dm_offer = ?
                 WHERE {colour}_id = ? AND ended_at IS NULL AND {colour}_dm_offer = ?"
            );
            self.run(&sql, (DmOffer::Made, user, DmOffer::Taken))
        })
    }

    /// The mark goes with the game's next change.
    pub fn skip_game(&self, id: GameId, now: SteadyTime) -> StoreResult {
        self.run("UPDATE games SET skipped = ? WHERE id = ?", (now, id))
    }

    pub fn end_game(&self, id: GameId, ending: Ending, now: WallTime) -> StoreResult {
        let (name, colour) = game_rows::ending_columns(ending);
        self.run(
            "UPDATE games SET ending = ?, colour = ?, ended_at = ? WHERE id = ?",
            (name, colour.map(StoredColour::from), now, id),
        )
    }

    /// Gives a finished game another ending, which counts whatever had become of the first.
    pub fn correct_ending(&self, id: GameId, ending: Ending) -> StoreResult {
        let (name, colour) = game_rows::ending_columns(ending);
        self.run(
            "UPDATE games SET ending = ?, colour = ?, is_annulled = 0, is_dropped = 0 WHERE id = ?",
            (name, colour.map(StoredColour::from), id),
        )
    }

    /// A game that is dropped does not count for its competition.
    pub fn set_dropped(&self, id: GameId, is_dropped: bool) -> StoreResult {
        self.run(
            "UPDATE games SET is_dropped = ? WHERE id = ?",
            (is_dropped, id),
        )
    }

    /// From now on the game counts as begun in `channel`, where it has neither a thread nor a post.
    pub fn begin_game_anew_in(&self, id: GameId, channel: ChannelId) -> StoreResult {
        self.run(
            "UPDATE games SET began_in_id = ?1, channel_id = ?1, parent_id = NULL, post_channel_id = NULL,
                              post_message_id = NULL, post_revision = NULL
             WHERE id = ?2",
            (channel, id),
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

    pub fn set_shown_deadline(&self, id: GameId, deadline: Option<WallTime>) -> StoreResult {
        let sql = "UPDATE games SET shown_deadline_at = ? WHERE id = ?";
        self.run(sql, (deadline, id))
    }

    /// Stops the clock of a game that cannot be played, and gives back what it was using up. The
    /// game is looked at again at `alarm`, in case the host has mended it.
    pub fn hold_damaged_game(
        &self,
        id: GameId,
        now: PlayingTime,
        alarm: PlayingTime,
    ) -> StoreResult {
        self.run(
            "UPDATE games SET running_since = NULL, held_since = ?, held_retries = 0, warning = NULL,
                              alarm = iif(ended_at IS NULL, ?, NULL)
             WHERE id = ?",
            (now, alarm, id),
        )
    }
}

fn missing(id: GameId) -> StoreError {
    StoreError::InvalidRow(format!("game {id} is missing"))
}
