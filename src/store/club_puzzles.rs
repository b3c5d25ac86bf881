//! A club's daily puzzle: its columns of `clubs`, and the `puzzle_days`, `solvers` and
//! `daily_efforts` tables.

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

    /// The player has pressed the post's button.
    pub fn add_solver(&self, server: ServerId, day: u32, player: UserId) -> StoreResult {
        let sql = "INSERT OR IGNORE INTO solvers (server_id, day, player_id) VALUES (?, ?, ?)";
        self.run(sql, (server, day, player))
    }

    /// The servers on which they have pressed that day's button.
    pub fn servers_of_solver(&self, player: UserId, day: u32) -> StoreResult<Vec<ServerId>> {
        let sql = "SELECT server_id FROM solvers WHERE player_id = ? AND day = ?";
        self.all(sql, (player, day), |row| row.get(0))
    }

    /// Nothing is added once they have solved it. Days that no post will name are forgotten.
    pub fn add_effort(&self, player: UserId, day: u32, effort: Effort) -> StoreResult {
        self.run(
            "DELETE FROM daily_efforts WHERE player_id = ?1 AND day + 1 < ?2
               AND day NOT IN (SELECT day FROM solvers WHERE player_id = ?1)",
            (player, day),
        )?;
        self.run(
            "INSERT INTO daily_efforts (player_id, day, wrong_tries, is_helped) VALUES (?1, ?2, ?3, ?4)
             ON CONFLICT DO UPDATE SET wrong_tries = wrong_tries + ?3, is_helped = is_helped OR ?4
             WHERE solved_at IS NULL",
            (player, day, effort.wrong_tries, effort.is_helped),
        )
    }

    pub fn finish_effort(&self, player: UserId, day: u32, now: WallTime) -> StoreResult {
        self.add_effort(player, day, Effort::default())?;
        self.run(
            "UPDATE daily_efforts SET solved_at = coalesce(solved_at, ?) WHERE player_id = ? AND day = ?",
            (now, player, day),
        )
    }

    pub fn has_solved(&self, player: UserId, day: u32) -> StoreResult<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM daily_efforts
                                  WHERE player_id = ? AND day = ? AND solved_at IS NOT NULL)";
        self.one(sql, (player, day), |row| row.get(0))
    }

    /// Those who have solved it and are not banned, the earliest first.
    pub fn solvers(&self, server: ServerId, day: u32) -> StoreResult<Vec<Solver>> {
        self.all(
            "SELECT player_id, wrong_tries, is_helped FROM solvers JOIN daily_efforts USING (player_id, day)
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
