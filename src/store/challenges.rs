//! The `challenges` table.

use rusqlite::Row;

use super::columns::Side;
use super::{Result, Tx};
use crate::model::{Challenge, ChallengeId, ChallengeState, GameId, MessageId, Terms, Timestamp};

impl Tx<'_> {
    pub fn add_challenge(&self, terms: &Terms, now: Timestamp) -> Result<Challenge> {
        self.one(
            "INSERT INTO challenges (server_id, channel_id, challenger_id, opponent_id, colour,
                                     rematch_of, state, created_at)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?) RETURNING *",
            (
                terms.server,
                terms.channel,
                terms.challenger,
                terms.opponent,
                terms.colour.map(Side::from),
                terms.rematch_of,
                ChallengeState::Open,
                now,
            ),
            read_challenge,
        )
    }

    pub fn challenge(&self, id: ChallengeId) -> Result<Option<Challenge>> {
        let sql = "SELECT * FROM challenges WHERE id = ?";
        self.first(sql, [id], read_challenge)
    }

    /// The latest offer to play `game` again.
    pub fn rematch_of(&self, game: GameId) -> Result<Option<Challenge>> {
        let sql = "SELECT * FROM challenges WHERE rematch_of = ? ORDER BY id DESC LIMIT 1";
        self.first(sql, [game], read_challenge)
    }

    pub fn set_challenge_message(&self, id: ChallengeId, message: MessageId) -> Result<()> {
        let sql = "UPDATE challenges SET message_id = ? WHERE id = ?";
        self.run(sql, (message, id))
    }

    pub fn close_challenge(&self, challenge: &Challenge, now: Timestamp) -> Result<()> {
        self.run(
            "UPDATE challenges SET state = ?, message_id = ?, closed_at = ? WHERE id = ?",
            (challenge.state, challenge.message, now, challenge.id),
        )
    }
}

fn read_challenge(row: &Row<'_>) -> rusqlite::Result<Challenge> {
    Ok(Challenge {
        id: row.get("id")?,
        terms: Terms {
            server: row.get("server_id")?,
            channel: row.get("channel_id")?,
            challenger: row.get("challenger_id")?,
            opponent: row.get("opponent_id")?,
            colour: row.get::<_, Option<Side>>("colour")?.map(Into::into),
            rematch_of: row.get("rematch_of")?,
        },
        state: row.get("state")?,
        message: row.get("message_id")?,
    })
}
