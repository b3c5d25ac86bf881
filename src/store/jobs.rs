//! The `jobs` table.

use super::columns::Json;
use super::{StoreResult, Tx};
use crate::model::{BoardRevision, GameId, Job, JobId, SeasonId, ServerId, SteadyTime, UserId};

impl Tx<'_> {
    pub fn add_job(&self, job: Job) -> StoreResult {
        let sql = "INSERT INTO jobs (server_id, job) VALUES (?, ?)";
        self.run(sql, (job.server(), Json(job)))
    }

    /// Whether a job is under way that could touch the same rows as `job`.
    pub fn has_job_in_the_way_of(&self, job: Job) -> StoreResult<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM jobs WHERE coalesce(server_id = ?, 1))";
        self.one(sql, [job.server()], |row| row.get(0))
    }

    /// The oldest job. One that has failed holds up the later jobs of its own server, and any that
    /// would mix a player's erasure with an annulment. A job that cannot be read comes as `None`.
    pub fn next_job(&self, now: SteadyTime) -> StoreResult<Option<(JobId, Option<Job>)>> {
        // Only an erasure has no server. The kinds are found as text, because SQLite's JSON
        // functions would fail the whole query on one damaged job.
        self.first(
            "SELECT id, job FROM jobs
             WHERE not_before <= ? AND NOT EXISTS (
                 SELECT 1 FROM jobs AS earlier
                 WHERE earlier.id < jobs.id AND coalesce(
                     earlier.server_id = jobs.server_id,
                     instr(earlier.job || jobs.job, 'annul')
                         OR instr(earlier.job || jobs.job, 'rerate')
                         OR instr(earlier.job || jobs.job, 'copy_corrections')))
             ORDER BY id LIMIT 1",
            [now],
            |row| Ok((row.get(0)?, row.get(1).ok().map(|Json(job)| job))),
        )
    }

    /// The rest keeps the job's place in the order. With none, the job is done.
    pub fn save_job(&self, id: JobId, rest: Option<Job>) -> StoreResult {
        match rest {
            Some(rest) => self.run("UPDATE jobs SET job = ? WHERE id = ?", (Json(rest), id)),
            None => self.run("DELETE FROM jobs WHERE id = ?", [id]),
        }
    }

    pub fn delay_job(&self, id: JobId, until: SteadyTime) -> StoreResult {
        self.run("UPDATE jobs SET not_before = ? WHERE id = ?", (until, id))
    }

    pub fn is_starting_divisions(&self, server: ServerId, id: SeasonId) -> StoreResult<bool> {
        let is_it = |job: &Job| matches!(*job, Job::StartDivisions { season, .. } if season == id);
        Ok(self.jobs_of(Some(server))?.iter().any(is_it))
    }

    pub fn is_erasing_server(&self, server: ServerId) -> StoreResult<bool> {
        Ok(self
            .jobs_of(Some(server))?
            .contains(&Job::EraseServer { server }))
    }

    /// The last game whose clock has been stopped for the server's absence, while others wait for that.
    pub fn unfinished_departure(&self, server: ServerId) -> StoreResult<Option<GameId>> {
        let jobs = self.jobs_of(Some(server))?;
        Ok(jobs.into_iter().rev().find_map(|job| match job {
            Job::ReviseGames {
                after,
                boards: BoardRevision::Leave,
                ..
            } => Some(after),
            _ => None,
        }))
    }

    pub fn is_erasing_player(&self, user: UserId) -> StoreResult<bool> {
        let is_theirs =
            |job: &Job| matches!(*job, Job::ErasePlayer { player, .. } if player == user);
        Ok(self.jobs_of(None)?.iter().any(is_theirs))
    }

    fn jobs_of(&self, server: Option<ServerId>) -> StoreResult<Vec<Job>> {
        let sql = "SELECT job FROM jobs WHERE server_id IS ?";
        let jobs = self.all(sql, [server], |row| {
            Ok(row.get(0).ok().map(|Json(job)| job))
        })?;
        Ok(jobs.into_iter().flatten().collect())
    }
}
