//! What another copy of a restored database can tell of the time that has been lost.
//!
//! Such a copy may be damaged, or of any schema. Each question that it cannot answer is skipped.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use rusqlite::{Connection, Row};

use super::files::{are_related, connect};
use super::{StoreResult, Tx};
use crate::model::{Ban, GameId, History, ServerId, SteadyTime, UserId, WallTime};

pub type Bans = BTreeMap<(ServerId, UserId), Ban>;

const BANS: &str = "SELECT server_id, player_id, reason FROM bans WHERE proposed_at IS NULL";
const NAMED_PLAYERS: &str = "SELECT id FROM players WHERE id > 0 AND name <> ''";

pub struct Survivor {
    /// There is none unless it was written after the backup was made.
    pub later_until: Option<SteadyTime>,
    /// Whether it went on from the backup, so that what it lacks has been removed since.
    pub is_a_continuation: bool,
    /// Those who are stored here, and have deleted their data there.
    pub deleted: BTreeSet<UserId>,
    pub bans: Option<Bans>,
    /// The highest id that each table has given out.
    last_ids: Vec<(String, i64)>,
}

impl Tx<'_> {
    /// There is none if the file cannot be opened. It may be a database that stood in for this one.
    pub fn survivor(
        &self,
        file: &Path,
        backups_history: &History,
    ) -> StoreResult<Option<Survivor>> {
        let Ok(other) = connect(file) else {
            return Ok(None);
        };
        let backed_up = self.stopwatch()?.steady;
        let later_until =
            value(&other, "SELECT steady FROM stopwatch").filter(|&it| it > backed_up);
        let history = History(value(&other, "SELECT history FROM lineage").unwrap_or_default());
        let parent = value(&other, "SELECT parent_history FROM lineage").map(History);
        let was_restored_from_it = parent.as_ref() == Some(backups_history)
            && value(&other, "SELECT parent_until FROM lineage") >= Some(backed_up);
        let is_a_continuation = later_until.is_some()
            && are_related(self.connection, &other)
            && (history == *backups_history || was_restored_from_it);

        let mut deleted = self.players_made_anonymous_in(&other)?;
        let being_deleted = "SELECT job ->> 'player' FROM jobs WHERE server_id IS NULL";
        if is_a_continuation {
            deleted.extend(
                rows(&other, being_deleted, |row| row.get::<_, UserId>(0)).unwrap_or_default(),
            );
            deleted.extend(self.players_without_games_missing_from(&other)?);
        }
        let last_ids = rows(&other, "SELECT name, seq FROM sqlite_sequence", |row| {
            row.try_into()
        });
        Ok(Some(Survivor {
            later_until,
            is_a_continuation,
            deleted,
            bans: rows(&other, BANS, read_ban).map(Bans::from_iter),
            last_ids: last_ids.unwrap_or_default(),
        }))
    }

    /// People know a game by its number, so none that was lost is given out again.
    pub fn skip_the_ids_of(&self, survivor: &Survivor) -> StoreResult {
        for (table, last) in &survivor.last_ids {
            let raise = "UPDATE sqlite_sequence SET seq = max(seq, ?2) WHERE name = ?1";
            if self.count_changes(raise, (table, last))? == 0 {
                self.run("INSERT INTO sqlite_sequence VALUES (?, ?)", (table, last))?;
            }
        }
        Ok(())
    }

    pub fn all_bans(&self) -> StoreResult<Bans> {
        self.all(BANS, (), read_ban).map(Bans::from_iter)
    }

    fn players_made_anonymous_in(&self, other: &Connection) -> StoreResult<BTreeSet<UserId>> {
        let sql = "SELECT id, started_at, red_id < 0, black_id < 0 FROM games
                   WHERE red_id < 0 OR black_id < 0";
        let games: Vec<(GameId, WallTime, bool, bool)> =
            rows(other, sql, |row| row.try_into()).unwrap_or_default();
        let mut players = BTreeSet::new();
        for game in games {
            players.extend(self.all(
                "SELECT red_id FROM games WHERE id = ?1 AND started_at = ?2 AND ?3 AND red_id > 0
                 UNION
                 SELECT black_id FROM games WHERE id = ?1 AND started_at = ?2 AND ?4 AND black_id > 0",
                game,
                |row| row.get::<_, UserId>(0),
            )?);
        }
        Ok(players)
    }

    /// Somebody with games can also be missing because their server's data was deleted.
    fn players_without_games_missing_from(&self, other: &Connection) -> StoreResult<Vec<UserId>> {
        let Some(kept) = rows(other, NAMED_PLAYERS, |row| row.get(0)) else {
            return Ok(Vec::new());
        };
        let kept: BTreeSet<UserId> = kept.into_iter().collect();
        let sql = format!(
            "{NAMED_PLAYERS} AND NOT EXISTS (
                 SELECT 1 FROM games
                 WHERE (red_id = players.id OR black_id = players.id) AND +server_id <> ?)"
        );
        let mut players = self.all(&sql, [ServerId::NONE], |row| row.get(0))?;
        players.retain(|player| !kept.contains(player));
        Ok(players)
    }
}

fn read_ban(row: &Row<'_>) -> rusqlite::Result<((ServerId, UserId), Ban)> {
    let (server, player, reason) = row.try_into()?;
    Ok(((server, player), Ban { reason }))
}

fn value<T: rusqlite::types::FromSql>(other: &Connection, sql: &str) -> Option<T> {
    other.query_row(sql, (), |row| row.get(0)).ok()
}

/// There are none unless all of them can be read, as a part would make the rest seem deleted.
fn rows<T>(
    other: &Connection,
    sql: &str,
    read: impl FnMut(&Row<'_>) -> rusqlite::Result<T>,
) -> Option<Vec<T>> {
    let mut statement = other.prepare(sql).ok()?;
    let rows = statement.query_map((), read).ok()?;
    rows.collect::<Result<_, _>>().ok()
}
