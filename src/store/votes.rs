//! The `votes` table, and the games that are played by vote.

use rusqlite::Row;
use rusqlite::types::FromSqlError;

use super::columns::{self, StoredColour};
use super::{StoreResult, Tx};
use crate::engine::Level;
use crate::model::{Candidate, GameId, GameRevision, LastActivity, ServerId, ServerRecord, UserId};
use crate::rules::{Colour, Move};

impl Tx<'_> {
    pub fn is_by_vote(&self, game: GameId) -> StoreResult<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM games WHERE id = ? AND origin = 'vote')";
        self.one(sql, [game], |row| row.get(0))
    }

    pub fn running_vote_game(&self, server: ServerId) -> StoreResult<Option<GameId>> {
        let sql = "SELECT id FROM games INDEXED BY vote_games_running
                   WHERE server_id = ? AND origin = 'vote' AND ended_at IS NULL";
        self.first(sql, [server], |row| row.get(0))
    }

    /// Aborted games count too.
    pub fn count_vote_games(&self, server: ServerId) -> StoreResult<u32> {
        let sql = "SELECT count(*) FROM games INDEXED BY vote_games
                   WHERE server_id = ? AND origin = 'vote'";
        self.one(sql, [server], |row| row.get(0))
    }

    /// Only what has been decided on the board counts.
    pub fn server_record(&self, server: ServerId) -> StoreResult<ServerRecord> {
        let [red, black] = Colour::ALL.map(StoredColour::from);
        let games = self.all(
            "SELECT coalesce(red_level, black_level), colour = iif(red_level IS NULL, ?2, ?3)
             FROM games INDEXED BY vote_games
             WHERE server_id = ?1 AND origin = 'vote' AND ending IN ('iki_zumari', 'repetition', 'move_cap')
             ORDER BY id DESC",
            (server, red, black),
            |row| {
                let (level, has_won) = (row.get(0).ok().and_then(Level::new), row.get(1)?);
                Ok(level.map(|level| (level, has_won)))
            },
        )?;
        Ok(ServerRecord(games.into_iter().flatten().collect()))
    }

    /// It replaces any earlier vote of theirs. A move keeps its place among those proposed for as
    /// long as somebody votes for it.
    pub fn save_vote(&self, at: GameRevision, voter: UserId, mv: Move) -> StoreResult {
        self.run(
            "REPLACE INTO votes (game_id, revision, player_id, move, proposed)
             SELECT ?1, ?2, ?3, ?4, coalesce(min(proposed) FILTER (WHERE move = ?4), max(proposed) + 1, 1)
             FROM votes WHERE game_id = ?1 AND revision = ?2",
            (at.game, at.revision, voter, mv.to_string()),
        )
    }

    /// Tells whether there was one.
    pub fn remove_vote(&self, at: GameRevision, voter: UserId) -> StoreResult<bool> {
        let sql = "DELETE FROM votes WHERE game_id = ? AND revision = ? AND player_id = ?";
        Ok(self.count_changes(sql, (at.game, at.revision, voter))? > 0)
    }

    pub fn vote_of(&self, at: GameRevision, voter: UserId) -> StoreResult<Option<Move>> {
        let sql = "SELECT move FROM votes WHERE game_id = ? AND revision = ? AND player_id = ?";
        self.first(sql, (at.game, at.revision, voter), read_move)
    }

    /// The most votes come first and, among equals, the move that was proposed first.
    pub fn candidates(&self, at: GameRevision) -> StoreResult<Vec<Candidate>> {
        self.all(
            "SELECT move, count(*) FROM votes WHERE game_id = ? AND revision = ?
             GROUP BY move ORDER BY count(*) DESC, min(proposed)",
            (at.game, at.revision),
            |row| {
                Ok(Candidate {
                    mv: read_move(row)?,
                    votes: row.get(1)?,
                })
            },
        )
    }

    /// Everybody who has voted in a game and is not banned, those who voted most often first.
    pub fn voters_in(&self, game: GameId, server: ServerId) -> StoreResult<Vec<UserId>> {
        self.all(
            "SELECT player_id FROM votes WHERE game_id = ?1
               AND player_id NOT IN (SELECT player_id FROM bans
                                     WHERE server_id = ?2 AND proposed_at IS NULL)
             GROUP BY player_id ORDER BY count(*) DESC, min(revision), player_id",
            (game, server),
            |row| row.get(0),
        )
    }

    /// Nothing is stored of somebody who has never played or voted on the server.
    pub fn note_ballot_seen(
        &self,
        server: ServerId,
        member: UserId,
        seen: LastActivity,
    ) -> StoreResult {
        self.run(
            "UPDATE members SET ballot_channel_id = ?, ballot_seen_at = ? WHERE server_id = ? AND player_id = ?",
            (seen.channel, seen.at, server, member),
        )
    }

    /// Where and when they last looked at the server's game.
    pub fn ballot_seen(
        &self,
        server: ServerId,
        member: UserId,
    ) -> StoreResult<Option<LastActivity>> {
        self.first(
            "SELECT ballot_channel_id AS channel_id, ballot_seen_at AS touched_at FROM members
             WHERE server_id = ? AND player_id = ? AND ballot_seen_at IS NOT NULL",
            (server, member),
            columns::last_activity,
        )
    }

    /// The running games in which the player has a vote on the next move.
    pub fn games_with_a_vote_of(&self, voter: UserId) -> StoreResult<Vec<GameId>> {
        self.all(
            "SELECT id FROM votes CROSS JOIN games ON id = game_id
             WHERE player_id = ? AND ended_at IS NULL AND votes.revision = games.revision",
            [voter],
            |row| row.get(0),
        )
    }
}

fn read_move(row: &Row<'_>) -> rusqlite::Result<Move> {
    let text = row.get_ref(0)?.as_str()?;
    Ok(text.parse().map_err(|_| FromSqlError::InvalidType)?)
}
