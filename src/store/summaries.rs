//! Games as lists need them, read without replaying any. No damage keeps a game off a list.

use rusqlite::{Params, Row};

use super::columns::{self, Millis};
use super::{StoreResult, Tx};
use crate::model::{
    ChannelId, Competition, GameId, GameSummary, Post, ServerId, TimeControl, UserId, WallTime,
};
use crate::rules::Board;
use crate::rules::colour::ByColour;

/// Whether a list is of running games or of finished ones.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    Running,
    Finished,
}

impl Progress {
    fn condition(self) -> &'static str {
        match self {
            Self::Running => "ended_at IS NULL",
            Self::Finished => "ended_at IS NOT NULL",
        }
    }
}

const LATEST_FIRST: &str = "ORDER BY ended_at DESC, id DESC";

impl Tx<'_> {
    pub fn summary(&self, id: GameId) -> StoreResult<Option<GameSummary>> {
        Ok(self.summaries("id = ?", [id])?.pop())
    }

    /// A player's running games against people, on one server or on all, oldest first.
    pub fn running_summaries_of(
        &self,
        user: UserId,
        server: Option<ServerId>,
    ) -> StoreResult<Vec<GameSummary>> {
        self.summaries(
            "((red_id = ?1 AND ended_at IS NULL) OR (black_id = ?1 AND ended_at IS NULL))
             AND server_id = coalesce(?2, server_id) AND origin <> 'practice' ORDER BY +id",
            (user, server),
        )
    }

    /// A player's latest finished games on a server.
    pub fn finished_summaries_on(
        &self,
        user: UserId,
        server: ServerId,
        limit: u32,
    ) -> StoreResult<Vec<GameSummary>> {
        let condition = "ended_at IS NOT NULL AND +server_id = ?2";
        self.latest_by_either(["red_id", "black_id"], condition, (user, server, limit))
    }

    /// A player's latest finished games on one server or on all, together with their practice.
    pub fn finished_summaries_of(
        &self,
        user: UserId,
        server: Option<ServerId>,
        limit: u32,
    ) -> StoreResult<Vec<GameSummary>> {
        let condition =
            "ended_at IS NOT NULL AND (server_id = coalesce(?2, server_id) OR origin = 'practice')";
        self.latest_by_either(["red_id", "black_id"], condition, (user, server, limit))
    }

    /// The latest games that began in `channel` or are played there.
    pub fn summaries_in(
        &self,
        channel: ChannelId,
        progress: Progress,
        limit: u32,
    ) -> StoreResult<Vec<GameSummary>> {
        let columns = ["began_in_id", "channel_id"];
        self.latest_by_either(columns, progress.condition(), (channel, 0, limit))
    }

    pub fn last_finished_game_in(&self, channel: ChannelId) -> StoreResult<Option<GameSummary>> {
        let condition = format!("channel_id = ? AND ended_at IS NOT NULL {LATEST_FIRST} LIMIT 1");
        Ok(self.summaries(&condition, [channel])?.pop())
    }

    /// A server's latest games.
    pub fn summaries_on(
        &self,
        server: ServerId,
        progress: Progress,
        limit: u32,
    ) -> StoreResult<Vec<GameSummary>> {
        let progress = progress.condition();
        let condition = format!("server_id = ? AND {progress} {LATEST_FIRST} LIMIT ?");
        self.summaries(&condition, (server, limit))
    }

    /// The latest `?3` games that have `?1` in either column. Each column's index is read from its
    /// end, so this costs the same however many games there are.
    fn latest_by_either(
        &self,
        columns: [&str; 2],
        condition: &str,
        params: impl Params,
    ) -> StoreResult<Vec<GameSummary>> {
        let [one, other] = columns.map(|column| {
            format!(
                "SELECT id FROM (SELECT id FROM games WHERE {column} = ?1 AND {condition}
                                 {LATEST_FIRST} LIMIT ?3)"
            )
        });
        let condition = format!("id IN ({one} UNION ALL {other}) {LATEST_FIRST} LIMIT ?3");
        self.summaries(&condition, params)
    }

    fn summaries(&self, condition: &str, params: impl Params) -> StoreResult<Vec<GameSummary>> {
        let sql = format!(
            "SELECT id, server_id, red_id, black_id, ended_at IS NULL, is_reds_turn, revision,
                    stakes = 'rated', clock <> 'none', red_left, black_left, running_since,
                    began_in_id, channel_id, post_channel_id, post_message_id,
                    NOT is_annulled AND coalesce(ending NOT LIKE 'aborted%', 1), skipped,
                    red_level, black_level, iif(is_dropped, NULL, origin)
             FROM games WHERE {condition}"
        );
        self.all(&sql, params, read_summary)
    }

    /// How many moves have been played.
    pub fn count_moves(&self, game: GameId) -> StoreResult<u32> {
        let sql = "SELECT coalesce(max(number), 0) FROM moves WHERE game_id = ?";
        self.one(sql, [game], |row| row.get(0))
    }

    /// A player's games against people that have ended after `since`, the latest first.
    pub fn summaries_ended_since(
        &self,
        user: UserId,
        since: WallTime,
        limit: u32,
    ) -> StoreResult<Vec<GameSummary>> {
        let players = ["red_id", "black_id"];
        let condition = "ended_at > ?2 AND origin <> 'practice'";
        self.latest_by_either(players, condition, (user, since, limit))
    }

    /// A player's running rated games that are played on `board`, on any server.
    pub fn rated_games_on(&self, user: UserId, board: &Board) -> StoreResult<Vec<GameId>> {
        self.all(
            "SELECT id FROM games
             WHERE ((red_id = ?1 AND ended_at IS NULL) OR (black_id = ?1 AND ended_at IS NULL))
               AND stakes = 'rated' AND +board_id = (SELECT id FROM boards WHERE layout = ?2)",
            (user, board.to_string()),
            |row| row.get(0),
        )
    }

    /// A game's clock as it was agreed, unless that is damaged.
    pub fn time_control_of(&self, id: GameId) -> StoreResult<Option<TimeControl>> {
        self.one("SELECT clock FROM games WHERE id = ?", [id], |row| {
            Ok(row.get(0).ok())
        })
    }
}

/// Columns are read by index, as finding them by name would take most of a long list's time.
fn read_summary(row: &Row<'_>) -> rusqlite::Result<GameSummary> {
    let left = |column: usize| row.get(column).map(|Millis(left)| left);
    let origin = row.get_ref(20)?.as_str().ok();
    let side = |user: usize, level: usize| -> rusqlite::Result<_> {
        Ok(columns::side(
            row.get(user)?,
            row.get(level).unwrap_or(None),
            origin == Some("vote"),
        ))
    };
    let post_channel: Option<ChannelId> = row.get(14)?;
    Ok(GameSummary {
        id: row.get(0)?,
        server: row.get(1)?,
        sides: ByColour::from([side(2, 18)?, side(3, 19)?]),
        is_running: row.get(4)?,
        mover: columns::red_if(row.get(5)?),
        revision: row.get(6).unwrap_or(0),
        is_rated: row.get(7)?,
        competition: match origin {
            Some("league") => Some(Competition::League),
            Some("ladder") => Some(Competition::Ladder),
            _ => None,
        },
        has_clock: row.get(8)?,
        left: ByColour::from([left(9)?, left(10)?]),
        running_since: row.get(11)?,
        began_in: row.get(12)?,
        channel: row.get(13)?,
        last_post: post_channel
            .zip(row.get(15)?)
            .map(|(channel, message)| Post { channel, message }),
        can_count: row.get(16)?,
        skipped: row.get(17)?,
    })
}
