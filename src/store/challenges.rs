//! The `challenges` table.

use rusqlite::Row;

use super::columns::{self, StoredColour};
use super::{StoreError, StoreResult, Tx};

use crate::model::{
    Challenge, ChallengeId, ChallengeState, ChallengeTerms, ChannelId, GameId, MessageId,
    PlayingTime, ServerId, SteadyTime, UserId, WallTime,
};

impl Tx<'_> {
    pub fn add_challenge(
        &self,
        terms: &ChallengeTerms,
        now: WallTime,
        expiry: PlayingTime,
    ) -> StoreResult<Challenge> {
        let (board_number, own_board) = columns::board_columns(terms.board);
        self.one(
            "INSERT INTO challenges (server_id, channel_id, challenger_id, opponent_id, colour,
                                     clock, rated, board_number, rematch_of, state,
                                     created_at, alarm, language, own_board, is_pairing)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING *",
            (
                terms.server,
                terms.channel,
                terms.challenger,
                terms.opponent,
                terms.colour.map(StoredColour::from),
                terms.clock,
                terms.rated,
                board_number,
                terms.rematch_of,
                ChallengeState::Open,
                now,
                expiry,
                terms.language,
                own_board,
                terms.is_pairing,
            ),
            read_challenge,
        )
    }

    pub fn challenge(&self, id: ChallengeId) -> StoreResult<Option<Challenge>> {
        let sql = "SELECT * FROM challenges WHERE id = ?";
        self.first(sql, [id], read_challenge)
    }

    /// A challenge that another row refers to.
    pub fn known_challenge(&self, id: ChallengeId) -> StoreResult<Challenge> {
        self.challenge(id)?
            .ok_or_else(|| StoreError::InvalidRow(format!("no challenge {id}")))
    }

    /// Where a game's challenge was posted, if it has one. This can be read whatever else is damaged.
    pub fn challenge_channel_of(&self, game: GameId) -> StoreResult<Option<ChannelId>> {
        let sql = "SELECT channel_id FROM challenges
                   WHERE id = (SELECT challenge_id FROM games WHERE id = ?)";
        self.first(sql, [game], |row| row.get(0))
    }

    pub fn open_challenge_posted_as(&self, message: MessageId) -> StoreResult<Option<ChallengeId>> {
        let sql = "SELECT id FROM challenges INDEXED BY challenges_by_alarm
                   WHERE alarm IS NOT NULL AND message_id = ?";
        self.first(sql, [message], |row| row.get(0))
    }

    /// The latest offer to play `game` again.
    pub fn rematch_of(&self, game: GameId) -> StoreResult<Option<Challenge>> {
        let sql = "SELECT * FROM challenges WHERE rematch_of = ? ORDER BY id DESC LIMIT 1";
        self.first(sql, [game], read_challenge)
    }

    /// The open challenges that `user` has made, on one server or on all.
    pub fn open_challenges_by(
        &self,
        user: UserId,
        server: Option<ServerId>,
    ) -> StoreResult<Vec<Challenge>> {
        self.all(
            "SELECT * FROM challenges INDEXED BY challenges_open
             WHERE challenger_id = ? AND alarm IS NOT NULL AND server_id = coalesce(?, server_id)
             ORDER BY id",
            (user, server),
            read_challenge,
        )
    }

    /// Up to `limit` open challenges after the challenge `after`, in order.
    pub fn open_challenges_after(
        &self,
        after: ChallengeId,
        limit: u32,
    ) -> StoreResult<Vec<Challenge>> {
        let sql = "SELECT * FROM challenges INDEXED BY challenges_by_alarm
                   WHERE alarm IS NOT NULL AND id > ? ORDER BY id LIMIT ?";
        self.all(sql, (after, limit), read_challenge)
    }

    pub fn open_challenges_to(&self, user: UserId) -> StoreResult<Vec<Challenge>> {
        let sql = "SELECT * FROM challenges WHERE opponent_id = ? AND +alarm IS NOT NULL";
        self.all(sql, [user], read_challenge)
    }

    /// The oldest open challenges in `channel` that anybody may accept: those of the players who
    /// wait to be paired, or else the others.
    pub fn open_challenges_in(
        &self,
        channel: ChannelId,
        is_pairing: bool,
        limit: u32,
    ) -> StoreResult<Vec<Challenge>> {
        self.all(
            "SELECT * FROM challenges INDEXED BY challenges_open_in
             WHERE channel_id = ? AND alarm IS NOT NULL AND opponent_id IS NULL AND is_pairing = ?
             ORDER BY id LIMIT ?",
            (channel, is_pairing, limit),
            read_challenge,
        )
    }

    /// The challenges of those who have waited longest to be paired, in any channel of `server`.
    pub fn pairings_open_on(&self, server: ServerId, limit: u32) -> StoreResult<Vec<Challenge>> {
        self.all(
            "SELECT * FROM challenges INDEXED BY pairings_open_on
             WHERE server_id = ? AND alarm IS NOT NULL AND is_pairing ORDER BY id LIMIT ?",
            (server, limit),
            read_challenge,
        )
    }

    /// When a challenge from one to the other was last declined or withdrawn, if after `since`.
    pub fn called_off_at(
        &self,
        from: UserId,
        to: UserId,
        since: SteadyTime,
    ) -> StoreResult<Option<SteadyTime>> {
        self.one(
            "SELECT max(closed_at) FROM challenges
             WHERE challenger_id = ? AND opponent_id = ? AND closed_at > ? AND state IN (?, ?)",
            (
                from,
                to,
                since,
                ChallengeState::Declined,
                ChallengeState::Withdrawn,
            ),
            |row| row.get(0),
        )
    }

    pub fn set_challenge_message(&self, id: ChallengeId, message: MessageId) -> StoreResult {
        let sql = "UPDATE challenges SET message_id = ? WHERE id = ?";
        self.run(sql, (message, id))
    }

    pub fn close_challenge(&self, challenge: &Challenge, now: SteadyTime) -> StoreResult {
        self.run(
            "UPDATE challenges SET state = ?, message_id = ?, closed_at = ?, alarm = NULL
             WHERE id = ?",
            (challenge.state, challenge.message, now, challenge.id),
        )
    }
}

fn read_challenge(row: &Row<'_>) -> rusqlite::Result<Challenge> {
    Ok(Challenge {
        id: row.get("id")?,
        terms: ChallengeTerms {
            server: row.get("server_id")?,
            channel: row.get("channel_id")?,
            challenger: row.get("challenger_id")?,
            language: row.get("language")?,
            opponent: row.get("opponent_id")?,
            colour: columns::colour(row)?,
            clock: row.get("clock")?,
            rated: row.get("rated")?,
            board: columns::board_choice(row)?,
            rematch_of: row.get("rematch_of")?,
            is_pairing: row.get("is_pairing")?,
        },
        state: row.get("state")?,
        message: row.get("message_id")?,
        created_at: row.get("created_at")?,
    })
}
