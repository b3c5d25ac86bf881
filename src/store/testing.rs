//! Looks at a database, or changes it, behind the app's back.

use std::collections::BTreeMap;
use std::path::Path;

use rusqlite::Connection;
use serde_json::Value;

pub const LATEST_VERSION: usize = super::schema::LATEST;

/// Runs SQL that stages a fault.
pub fn tamper(path: &Path, sql: &str) {
    Connection::open(path).unwrap().execute_batch(sql).unwrap();
}

/// Every row of every table.
pub fn dump(path: &Path) -> BTreeMap<String, Vec<Value>> {
    let connection = Connection::open(path).unwrap();
    let rows = |sql: &str| -> Vec<Value> {
        let mut statement = connection.prepare(sql).unwrap();
        statement
            .query_map((), super::export::object)
            .unwrap()
            .map(Result::unwrap)
            .collect()
    };
    let tables = rows("SELECT name FROM sqlite_schema WHERE type = 'table'");
    let names = tables.iter().map(|table| table["name"].as_str().unwrap());
    names
        .map(|name| {
            (
                name.to_owned(),
                rows(&format!("SELECT * FROM {name} NOT INDEXED")),
            )
        })
        .collect()
}

/// Runs `work` while another connection has begun a write.
pub fn while_locked(path: &Path, work: impl FnOnce()) {
    let connection = Connection::open(path).unwrap();
    connection.execute_batch("BEGIN IMMEDIATE").unwrap();
    work();
}

/// Runs `work` while another connection is reading, as a backup does.
pub fn while_read(path: &Path, work: impl FnOnce()) {
    let connection = Connection::open(path).unwrap();
    connection
        .execute_batch("BEGIN; SELECT 1 FROM players")
        .unwrap();
    work();
}

/// What SQLite finds wrong with the file, and with its rows' references to each other.
pub fn flaws(path: &Path) -> Vec<String> {
    let connection = Connection::open(path).unwrap();
    let sql = "SELECT integrity_check FROM pragma_integrity_check WHERE integrity_check != 'ok'
        UNION ALL SELECT \"table\" || ' lacks a row of ' || parent FROM pragma_foreign_key_check";
    let mut statement = connection.prepare(sql).unwrap();
    let flaws = statement.query_map((), |row| row.get(0)).unwrap();
    flaws.map(Result::unwrap).collect()
}

pub fn unused_pages(path: &Path) -> u32 {
    let connection = Connection::open(path).unwrap();
    let count = connection.pragma_query_value(None, "freelist_count", |row| row.get(0));
    count.unwrap()
}
