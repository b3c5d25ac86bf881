//! The `attempts` and `puzzle_results` tables.

use std::collections::BTreeMap;

use rusqlite::types::FromSqlError;
use rusqlite::{Row, params};

use super::{StoreResult, Tx, columns};
use crate::engine::puzzles::{Puzzle, PuzzleId};
use crate::model::{Attempt, PackedBoard, PuzzleResult, Skill, Streak, UserId};

impl Tx<'_> {
    pub fn attempt(&self, player: UserId) -> StoreResult<Option<Attempt>> {
        let sql = "SELECT * FROM attempts WHERE player_id = ?";
        self.first(sql, [player], |row| {
            let board = row.get::<_, PackedBoard>("board")?.board();
            let text: String = row.get("puzzle")?;
            let puzzle = board.and_then(|board| Puzzle::read(board, &text).ok());
            Ok(Attempt {
                revision: row.get("revision")?,
                id: row.get("puzzle_id")?,
                source: row.get("source")?,
                puzzle: puzzle.ok_or(FromSqlError::InvalidType)?,
                is_solved: row.get("is_solved")?,
                is_clean: row.get("is_clean")?,
                hints: row.get("hints")?,
                streak: Streak {
                    length: row.get("streak")?,
                    last_day: row.get("streak_day")?,
                    forfeited_day: row.get("forfeited_day")?,
                },
                skill: Skill {
                    level: row.get("level")?,
                    first_tries: row.get("first_tries")?,
                },
                last_activity: columns::last_activity(row)?,
            })
        })
    }

    pub fn save_attempt(&self, player: UserId, attempt: &Attempt) -> StoreResult {
        self.run(
            "REPLACE INTO attempts (player_id, revision, puzzle_id, source, board, puzzle, is_solved,
                                    is_clean, hints, streak, streak_day, forfeited_day, level,
                                    first_tries, channel_id, touched_at)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            params![
                player,
                attempt.revision,
                attempt.id,
                attempt.source,
                PackedBoard::of(attempt.puzzle.game.board()),
                attempt.puzzle.to_string(),
                attempt.is_solved,
                attempt.is_clean,
                attempt.hints,
                attempt.streak.length,
                attempt.streak.last_day,
                attempt.streak.forfeited_day,
                attempt.skill.level,
                attempt.skill.first_tries,
                attempt.last_activity.channel,
                attempt.last_activity.at,
            ],
        )
    }

    pub fn puzzle_results(&self, player: UserId) -> StoreResult<BTreeMap<PuzzleId, PuzzleResult>> {
        let sql = "SELECT * FROM puzzle_results WHERE player_id = ?";
        let rows = self.all(sql, [player], |row| {
            Ok((row.get("puzzle_id")?, result(row)?))
        })?;
        Ok(BTreeMap::from_iter(rows))
    }

    pub fn puzzle_result(&self, player: UserId, id: PuzzleId) -> StoreResult<Option<PuzzleResult>> {
        let sql = "SELECT * FROM puzzle_results WHERE player_id = ? AND puzzle_id = ?";
        self.first(sql, (player, id), result)
    }

    pub fn save_puzzle_result(
        &self,
        player: UserId,
        id: PuzzleId,
        result: PuzzleResult,
    ) -> StoreResult {
        self.run(
            "REPLACE INTO puzzle_results (player_id, puzzle_id, first_try, day) VALUES (?, ?, ?, ?)",
            (player, id, result.first_try, result.day),
        )
    }
}

fn result(row: &Row<'_>) -> rusqlite::Result<PuzzleResult> {
    Ok(PuzzleResult {
        first_try: row.get("first_try")?,
        day: row.get("day")?,
    })
}
