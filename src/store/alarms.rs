//! The stopwatch, and the alarms of games, challenges, vacations and servers.

use super::{StoreResult, Tx};
use crate::model::{ChallengeId, GameId, Moment, ServerId, UserId};

#[derive(Clone, Copy, Debug)]
pub enum AlarmOwner {
    Vacation(ServerId, UserId),
    Game(GameId),
    Challenge(ChallengeId),
    Server(ServerId),
}

/// Each reads the first entry of an index, however many rows there are.
const EARLIEST: [&str; 4] = [
    "SELECT alarm, server_id, player_id FROM vacations WHERE alarm IS NOT NULL ORDER BY alarm LIMIT 1",
    "SELECT alarm, id FROM games WHERE alarm IS NOT NULL ORDER BY alarm LIMIT 1",
    "SELECT alarm, id FROM challenges WHERE alarm IS NOT NULL ORDER BY alarm LIMIT 1",
    "SELECT alarm, id FROM servers WHERE alarm IS NOT NULL ORDER BY alarm LIMIT 1",
];

impl Tx<'_> {
    pub fn stopwatch(&self) -> StoreResult<Moment> {
        self.one("SELECT reading FROM stopwatch", (), |row| row.get(0))
    }

    pub fn save_stopwatch(&self, reading: Moment) -> StoreResult {
        self.run(
            "UPDATE stopwatch SET reading = ?, ballast = NULL",
            [reading],
        )
    }

    /// Writes more than any move does, since a nearly full disk can still take a heartbeat.
    pub fn try_writing(&self) -> StoreResult {
        self.run("UPDATE stopwatch SET ballast = randomblob(128 * 1024)", ())?;
        // Pages that are freed in the transaction that wrote them might never reach the disk.
        Ok(self.0.cache_flush()?)
    }

    pub fn next_alarm(&self) -> StoreResult<Option<(Moment, AlarmOwner)>> {
        let [vacation, game, challenge, server] = EARLIEST;
        let earliest = [
            self.first(vacation, (), |row| {
                Ok((row.get(0)?, AlarmOwner::Vacation(row.get(1)?, row.get(2)?)))
            })?,
            self.first(game, (), |row| {
                Ok((row.get(0)?, AlarmOwner::Game(row.get(1)?)))
            })?,
            self.first(challenge, (), |row| {
                Ok((row.get(0)?, AlarmOwner::Challenge(row.get(1)?)))
            })?,
            self.first(server, (), |row| {
                Ok((row.get(0)?, AlarmOwner::Server(row.get(1)?)))
            })?,
        ];
        Ok(earliest
            .into_iter()
            .flatten()
            .min_by_key(|&(alarm, _)| alarm))
    }

    pub fn postpone_alarm(&self, owner: AlarmOwner, until: Moment) -> StoreResult {
        match owner {
            AlarmOwner::Vacation(server, player) => self.run(
                "UPDATE vacations SET alarm = ?
                 WHERE server_id = ? AND player_id = ? AND alarm IS NOT NULL",
                (until, server, player),
            ),
            AlarmOwner::Game(id) => {
                self.run("UPDATE games SET alarm = ? WHERE id = ?", (until, id))
            }
            AlarmOwner::Server(id) => {
                self.run("UPDATE servers SET alarm = ? WHERE id = ?", (until, id))
            }
            AlarmOwner::Challenge(id) => {
                self.run("UPDATE challenges SET alarm = ? WHERE id = ?", (until, id))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Store;

    #[test]
    fn finding_the_next_alarm_neither_scans_nor_sorts() {
        let folder = tempfile::tempdir().unwrap();
        let mut store = Store::open(&folder.path().join("test.db")).unwrap();
        for sql in EARLIEST {
            let explain = format!("EXPLAIN QUERY PLAN {sql}");
            let plan: Vec<String> = store
                .transact(|tx| tx.all(&explain, (), |row| row.get(3)))
                .unwrap();
            assert!(
                matches!(&plan[..], [step] if step.contains("_by_alarm (alarm>?)")),
                "{plan:?}"
            );
        }
    }
}
