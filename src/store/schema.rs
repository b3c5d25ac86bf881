//! The schema's versions, and whether a database really has one of them.

use rusqlite::Connection;
use rusqlite_migration::{M, Migrations};

use super::{StoreError, StoreResult};

/// Released migrations are never edited. Each has a database in `tests/fixtures`.
const MIGRATIONS: &[M<'_>] = &[
    M::up(include_str!("../../migrations/0001_games.sql")),
    M::up(include_str!("../../migrations/0002_plans_and_lessons.sql")),
    M::up(include_str!("../../migrations/0003_departures.sql")),
    M::up(include_str!(
        "../../migrations/0004_names_and_languages.sql"
    )),
    M::up(include_str!("../../migrations/0005_fair_queues.sql")),
    M::up(include_str!("../../migrations/0006_views_and_reviews.sql")),
    M::up(include_str!("../../migrations/0007_clubs.sql")),
    M::up(include_str!("../../migrations/0008_competitions.sql")),
    M::up(include_str!("../../migrations/0009_terms_and_owners.sql")),
    M::up(include_str!("../../migrations/0010_reaching_players.sql")),
    M::up(include_str!(
        "../../migrations/0011_channels_and_organisers.sql"
    )),
    M::up(include_str!("../../migrations/0012_lineage.sql")),
    M::up(include_str!("../../migrations/0013_practice.sql")),
    M::up(include_str!("../../migrations/0014_study.sql")),
    M::up(include_str!(
        "../../migrations/0015_votes_and_daily_puzzles.sql"
    )),
];
pub const LATEST: usize = MIGRATIONS.len();

/// All the migrations that are needed run in one transaction.
pub fn migrate(connection: &mut Connection, version: usize) -> StoreResult {
    Migrations::from_slice(MIGRATIONS)
        .to_version(connection, version)
        .map_err(|error| match error {
            rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
            other => StoreError::Migration(other),
        })
}

/// The version of the schema, which is 0 for a new file. Finding it costs the same however much is
/// stored.
pub fn version(connection: &Connection) -> StoreResult<usize> {
    let claimed: i64 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    let found = names(connection)?;
    let version = match usize::try_from(claimed) {
        Ok(0) if found.is_empty() => return Ok(0),
        Ok(version) if version > LATEST => return Err(StoreError::TooNew),
        Ok(version @ 1..) => version,
        _ => return Err(StoreError::Foreign),
    };
    let mut model = Connection::open_in_memory()?;
    migrate(&mut model, version)?;
    for (name, is_table) in names(&model)? {
        if !found.contains(&(name.clone(), is_table)) {
            return Err(StoreError::DamagedFile(format!("{name} is missing")));
        } else if is_table {
            let sql = format!("SELECT * FROM {name} LIMIT 1");
            connection.prepare(&sql)?.exists(())?;
        }
    }
    Ok(version)
}

/// Each table and index, and which of the two it is.
fn names(connection: &Connection) -> StoreResult<Vec<(String, bool)>> {
    let mut statement = connection.prepare("SELECT name, type = 'table' FROM sqlite_schema")?;
    let names = statement.query_map((), |row| row.try_into())?;
    Ok(names.collect::<rusqlite::Result<_>>()?)
}
