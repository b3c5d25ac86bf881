//! The stopwatch, and the alarms of everything that has a deadline.

use rusqlite::types::FromSql;

use super::columns::Millis;
use super::{StoreResult, Tx};
use crate::model::{ChallengeId, ChannelId, GameId, Now, PlayingTime, SeasonId, ServerId, UserId};

#[derive(Clone, Copy, Debug)]
pub enum AlarmOwner {
    Vacation(UserId),
    Game(GameId),
    Challenge(ChallengeId),
    Server(ServerId),
    /// The end of a week of the feed.
    Club(ServerId),
    ClubPuzzle(ServerId),
    Digest(UserId),
    Season(SeasonId),
    /// A player who may have been idle for too long.
    LadderPlace(ServerId, UserId),
    HomeChannel(ChannelId),
    /// The oldest of what a server's moderators have done.
    Deeds(ServerId),
}

/// Each reads the first entry of an index, however many rows there are.
const EARLIEST: [&str; 11] = [
    "SELECT alarm, player_id FROM vacations WHERE alarm IS NOT NULL ORDER BY alarm LIMIT 1",
    "SELECT alarm, id FROM games WHERE alarm IS NOT NULL ORDER BY alarm LIMIT 1",
    "SELECT alarm, id FROM challenges WHERE alarm IS NOT NULL ORDER BY alarm LIMIT 1",
    "SELECT alarm, id FROM servers WHERE alarm IS NOT NULL ORDER BY alarm LIMIT 1",
    "SELECT alarm, server_id FROM clubs WHERE alarm IS NOT NULL ORDER BY alarm LIMIT 1",
    "SELECT puzzle_alarm, server_id FROM clubs WHERE puzzle_alarm IS NOT NULL ORDER BY 1 LIMIT 1",
    "SELECT alarm, player_id FROM digests WHERE alarm >= 0 ORDER BY alarm LIMIT 1",
    "SELECT alarm, id FROM seasons WHERE alarm IS NOT NULL ORDER BY alarm LIMIT 1",
    "SELECT alarm, server_id, player_id FROM ladder_places WHERE alarm >= 0 ORDER BY alarm LIMIT 1",
    "SELECT alarm, channel_id FROM home_channels WHERE alarm >= 0 ORDER BY alarm LIMIT 1",
    "SELECT alarm, server_id FROM deeds WHERE alarm >= 0 ORDER BY alarm LIMIT 1",
];

impl Tx<'_> {
    /// The instant at which the stopwatch was last saved.
    pub fn stopwatch(&self) -> StoreResult<Now> {
        let sql = "SELECT steady - steady_lead, reading, steady FROM stopwatch";
        self.one(sql, (), |row| {
            Ok(Now {
                wall: row.get(0)?,
                playing: row.get(1)?,
                steady: row.get(2)?,
            })
        })
    }

    pub fn save_stopwatch(&self, now: Now) -> StoreResult {
        self.run(
            "UPDATE stopwatch SET reading = ?, steady = ?, steady_lead = ?, ballast = NULL",
            (now.playing, now.steady, Millis(now.steady_lead())),
        )
    }

    /// Writes more than any move does, since a nearly full disk can still take a heartbeat.
    pub fn try_writing(&self) -> StoreResult {
        self.run("UPDATE stopwatch SET ballast = randomblob(128 * 1024)", ())?;
        // Pages that are freed in the transaction that wrote them might never reach the disk.
        Ok(self.connection.cache_flush()?)
    }

    pub fn next_alarm(&self) -> StoreResult<Option<(PlayingTime, AlarmOwner)>> {
        let [
            _,
            game,
            challenge,
            server,
            club,
            puzzle,
            digest,
            season,
            ladder,
            home,
            deeds,
        ] = EARLIEST;
        let earliest = [
            self.next_vacation_alarm()?,
            self.earliest(game, AlarmOwner::Game)?,
            self.earliest(challenge, AlarmOwner::Challenge)?,
            self.earliest(server, AlarmOwner::Server)?,
            self.earliest(club, AlarmOwner::Club)?,
            self.earliest(puzzle, AlarmOwner::ClubPuzzle)?,
            self.earliest(digest, AlarmOwner::Digest)?,
            self.earliest(season, AlarmOwner::Season)?,
            self.earliest_of_a_member(ladder, AlarmOwner::LadderPlace)?,
            self.earliest(home, AlarmOwner::HomeChannel)?,
            self.earliest(deeds, AlarmOwner::Deeds)?,
        ];
        Ok(earliest
            .into_iter()
            .flatten()
            .min_by_key(|&(alarm, _)| alarm))
    }

    /// The next alarm that can change one of the player's games. Any vacation may be an opponent's.
    pub fn next_alarm_of(&self, user: UserId) -> StoreResult<Option<(PlayingTime, AlarmOwner)>> {
        let game = self.first(
            "SELECT alarm, id FROM games
             WHERE ((red_id = ?1 AND ended_at IS NULL) OR (black_id = ?1 AND ended_at IS NULL))
               AND +alarm IS NOT NULL
             ORDER BY +alarm LIMIT 1",
            [user],
            |row| Ok((row.get(0)?, AlarmOwner::Game(row.get(1)?))),
        )?;
        let earliest = [self.next_vacation_alarm()?, game];
        Ok(earliest
            .into_iter()
            .flatten()
            .min_by_key(|&(alarm, _)| alarm))
    }

    fn earliest<Id: FromSql>(
        &self,
        sql: &str,
        owner: fn(Id) -> AlarmOwner,
    ) -> StoreResult<Option<(PlayingTime, AlarmOwner)>> {
        self.first(sql, (), |row| Ok((row.get(0)?, owner(row.get(1)?))))
    }

    fn earliest_of_a_member(
        &self,
        sql: &str,
        owner: fn(ServerId, UserId) -> AlarmOwner,
    ) -> StoreResult<Option<(PlayingTime, AlarmOwner)>> {
        self.first(sql, (), |row| {
            Ok((row.get(0)?, owner(row.get(1)?, row.get(2)?)))
        })
    }

    fn next_vacation_alarm(&self) -> StoreResult<Option<(PlayingTime, AlarmOwner)>> {
        let [vacation, ..] = EARLIEST;
        self.earliest(vacation, AlarmOwner::Vacation)
    }

    pub fn postpone_alarm(&self, owner: AlarmOwner, until: PlayingTime) -> StoreResult {
        match owner {
            AlarmOwner::Vacation(player) => self.run(
                "UPDATE vacations SET alarm = ? WHERE player_id = ? AND alarm IS NOT NULL",
                (until, player),
            ),
            AlarmOwner::Game(id) => {
                self.run("UPDATE games SET alarm = ? WHERE id = ?", (until, id))
            }
            AlarmOwner::Server(id) => {
                self.run("UPDATE servers SET alarm = ? WHERE id = ?", (until, id))
            }
            AlarmOwner::Club(id) => self.set_end_of_week(id, Some(until)),
            AlarmOwner::ClubPuzzle(id) => self.set_puzzle_alarm(id, Some(until)),
            AlarmOwner::Season(id) => self.set_season_alarm(id, Some(until)),
            AlarmOwner::LadderPlace(server, player) => self.set_ladder_alarm(server, player, until),
            AlarmOwner::HomeChannel(channel) => self.set_channel_alarm(channel, until),
            AlarmOwner::Deeds(server) => self.run(
                "UPDATE deeds SET alarm = ?1 WHERE alarm < ?1 AND server_id = ?2",
                (until, server),
            ),
            AlarmOwner::Digest(id) => self.run(
                "UPDATE digests SET alarm = ? WHERE player_id = ?",
                (until, id),
            ),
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
                matches!(&plan[..], [step] if step.ends_with("alarm>?)")),
                "{plan:?}"
            );
        }
    }
}
