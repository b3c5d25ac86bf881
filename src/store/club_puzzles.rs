//! A club's daily puzzle: its columns of `clubs`, and the `puzzle_days` and `solvers` tables.

use super::{StoreResult, Tx};
use crate::model::{Effort, PlayingTime, PuzzlePosts, ServerId, Solver, UserId, WallTime};

impl Tx<'_> {
    /// The server must have a club.
    pub fn puzzle_posts(&self, server: ServerId) -> StoreResult<PuzzlePosts> {
        let sql = "SELECT puzzle_day, unsolved_puzzles FROM clubs WHERE server_id = ?";
        self.one(sql, [server], |row| {
            Ok(PuzzlePosts {
                day: row.get(0)?,
                unsolved: row.get(1)?,
            })
        })
    }

    pub fn save_puzzle_posts(&self, server: ServerId, posts: PuzzlePosts) -> StoreResult {
        let sql = "UPDATE clubs SET puzzle_day = ?, unsolved_puzzles = ? WHERE server_id = ?";
        self.run(sql, (posts.day, posts.unsolved, server))
    }

    pub fn set_puzzle_alarm(&self, server: ServerId, alarm: Option<PlayingTime>) -> StoreResult {
        let sql = "UPDATE clubs SET puzzle_alarm = ? WHERE server_id = ?";
        self.run(sql, (alarm, server))
    }

    /// Has every club that is waiting for its hour look at the wall clock again.
    pub fn ring_puzzle_alarms(&self, now: PlayingTime) -> StoreResult {
        let sql = "UPDATE clubs SET puzzle_alarm = ?1 WHERE puzzle_alarm > ?1";
        self.run(sql, [now])
    }

    /// The latest day before `day` whose post has landed.
    pub fn puzzle_posted_before(&self, server: ServerId, day: u32) -> StoreResult<Option<u32>> {
        let sql = "SELECT day FROM puzzle_days WHERE server_id = ? AND day < ? AND is_posted
                   ORDER BY day DESC LIMIT 1";
        self.first(sql, (server, day), |row| row.get(0))
    }

    /// The post has named the earlier solvers, who need not be kept.
    pub fn note_puzzle_posted(&self, server: ServerId, day: u32) -> StoreResult {
        self.run(
            "INSERT INTO puzzle_days (server_id, day, is_posted) VALUES (?, ?, 1)
             ON CONFLICT DO UPDATE SET is_posted = 1",
            (server, day),
        )?;
        let sql = "DELETE FROM solvers WHERE server_id = ? AND day < ?";
        self.run(sql, (server, day))
    }

    pub fn note_puzzle_solved(&self, server: ServerId, day: u32) -> StoreResult {
        self.run(
            "INSERT INTO puzzle_days (server_id, day, is_solved) VALUES (?, ?, 1)
             ON CONFLICT DO UPDATE SET is_solved = 1",
            (server, day),
        )
    }

    /// How many days before `day` have had a solver since the last post that had none.
    pub fn club_streak_before(&self, server: ServerId, day: u32) -> StoreResult<u32> {
        self.one(
            "SELECT count(*) FROM puzzle_days WHERE server_id = ?1 AND day < ?2
               AND day > (SELECT coalesce(max(day), 0) FROM puzzle_days
                          WHERE server_id = ?1 AND day < ?2 AND NOT is_solved)",
            (server, day),
            |row| row.get(0),
        )
    }

    pub fn forget_club_puzzles(&self, server: ServerId) -> StoreResult {
        self.run("DELETE FROM solvers WHERE server_id = ?", [server])?;
        self.run("DELETE FROM puzzle_days WHERE server_id = ?", [server])
    }

    /// One who is there already keeps their count of tries.
    pub fn add_solver(&self, server: ServerId, day: u32, solver: Solver) -> StoreResult {
        let Solver { player, effort } = solver;
        self.run(
            "INSERT OR IGNORE INTO solvers (server_id, day, player_id, wrong_tries, is_helped)
             VALUES (?, ?, ?, ?, ?)",
            (server, day, player, effort.wrong_tries, effort.is_helped),
        )
    }

    /// It counts wherever they have pressed `Solve` that day, until they have solved it.
    pub fn add_effort(&self, player: UserId, day: u32, effort: Effort) -> StoreResult {
        self.run(
            "UPDATE solvers SET wrong_tries = wrong_tries + ?, is_helped = is_helped OR ?
             WHERE player_id = ? AND day = ? AND solved_at IS NULL",
            (effort.wrong_tries, effort.is_helped, player, day),
        )
    }

    /// Gives the servers on which they are now to be named.
    pub fn finish_solving(
        &self,
        player: UserId,
        day: u32,
        now: WallTime,
    ) -> StoreResult<Vec<ServerId>> {
        self.all(
            "UPDATE solvers SET solved_at = ? WHERE player_id = ? AND day = ? AND solved_at IS NULL
             RETURNING server_id",
            (now, player, day),
            |row| row.get(0),
        )
    }

    /// Those who have solved it and are not banned, the earliest first.
    pub fn solvers(&self, server: ServerId, day: u32) -> StoreResult<Vec<Solver>> {
        self.all(
            "SELECT player_id, wrong_tries, is_helped FROM solvers
             WHERE server_id = ?1 AND day = ?2 AND solved_at IS NOT NULL
               AND player_id NOT IN (SELECT player_id FROM bans
                                     WHERE server_id = ?1 AND proposed_at IS NULL)
             ORDER BY solved_at, player_id",
            (server, day),
            |row| {
                Ok(Solver {
                    player: row.get(0)?,
                    effort: Effort {
                        wrong_tries: row.get(1)?,
                        is_helped: row.get(2)?,
                    },
                })
            },
        )
    }
}
