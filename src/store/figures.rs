//! What the host is told of the whole database.

use serde::Serialize;

use super::outbox::PARKED;
use super::{StoreError, StoreResult, Tx};
use crate::model::{GameId, ServerId, WallTime};

/// No short outage makes a post fail this often.
const ATTEMPTS_OF_A_STUCK_POST: u32 = 12;

/// The work that is still to be done.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Backlog {
    pub waiting: u32,
    /// These wait for a moderator, or for their server to come back.
    pub waiting_for_their_channel: u32,
    pub failing: u32,
    pub failing_jobs: u32,
}

/// What the games amount to that have been running at some time in a period.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Usage {
    pub servers: u32,
    pub players: u32,
    pub games: u32,
    /// Only those that were made in the period.
    pub moves: u32,
}

impl Tx<'_> {
    pub fn backlog(&self) -> StoreResult<Backlog> {
        self.one(
            "SELECT count(*) FILTER (WHERE NOT is_parked), count(*) FILTER (WHERE is_parked),
                    count(*) FILTER (WHERE NOT is_parked AND NOT is_tidying AND attempts >= ?2),
                    (SELECT count(*) FROM jobs WHERE not_before > 0)
             FROM (SELECT is_tidying, attempts, not_before = ?1 OR absent_since IS NOT NULL AS is_parked
                   FROM outbox LEFT JOIN servers ON servers.id = server_id)",
            (PARKED, ATTEMPTS_OF_A_STUCK_POST),
            |row| {
                Ok(Backlog {
                    waiting: row.get(0)?,
                    waiting_for_their_channel: row.get(1)?,
                    failing: row.get(2)?,
                    failing_jobs: row.get(3)?,
                })
            },
        )
    }

    pub fn usage_since(&self, since: WallTime) -> StoreResult<Usage> {
        self.one(
            "WITH played AS MATERIALIZED (
                 SELECT id, server_id, red_id, red_level, black_id, black_level FROM games
                 WHERE ended_at IS NULL OR ended_at >= ?1)
             SELECT (SELECT count(DISTINCT server_id) FROM played WHERE server_id <> ?2),
                    (SELECT count(*) FROM (SELECT red_id FROM played WHERE red_level IS NULL
                                           UNION SELECT black_id FROM played WHERE black_level IS NULL)),
                    (SELECT count(*) FROM played),
                    (SELECT count(*) FROM played CROSS JOIN moves ON game_id = played.id
                     WHERE played_at >= ?1)",
            (since, ServerId::NONE),
            |row| {
                Ok(Usage {
                    servers: row.get(0)?,
                    players: row.get(1)?,
                    games: row.get(2)?,
                    moves: row.get(3)?,
                })
            },
        )
    }

    /// Up to `limit` running games after the game `after`, in order.
    pub fn running_games_after(&self, after: GameId, limit: u32) -> StoreResult<Vec<GameId>> {
        let sql = "SELECT id FROM games INDEXED BY games_running
                   WHERE ended_at IS NULL AND id > ? ORDER BY id LIMIT ?";
        self.all(sql, (after, limit), |row| row.get(0))
    }

    /// Whether the game is running, and cannot go on.
    pub fn is_held_by_damage(&self, game: GameId) -> StoreResult<bool> {
        match self.salvaged_game(game) {
            Ok(game) => Ok(game.is_some_and(|game| game.is_damaged && game.is_running())),
            Err(error @ StoreError::Sqlite(_)) if !error.is_unwritable() => Ok(true),
            Err(error) => Err(error),
        }
    }
}
