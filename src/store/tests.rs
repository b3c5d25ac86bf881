//! Every table must be known to the export and to both erasures. A new one fails here until it is
//! in their statements, or is listed below with the reason why it need not be.

use std::collections::BTreeSet;

use rusqlite::Connection;

use super::erasure::{ON_A_SERVER, SHARED_WITH_OTHERS, THEIRS_ALONE};
use super::export::SECTIONS;
use super::schema;

fn tables(condition: &str) -> BTreeSet<String> {
    let mut connection = Connection::open_in_memory().unwrap();
    schema::migrate(&mut connection, schema::LATEST).unwrap();
    let sql = format!(
        "SELECT name FROM sqlite_schema
         WHERE type = 'table' AND name NOT LIKE 'sqlite%' AND {condition}"
    );
    let mut statement = connection.prepare(&sql).unwrap();
    let names = statement.query_map((), |row| row.get(0)).unwrap();
    names.map(Result::unwrap).collect()
}

/// The tables that none of `statements` names.
fn left_out_of<'a>(statements: impl IntoIterator<Item = &'a str>) -> BTreeSet<String> {
    let mut left_out = tables("TRUE");
    for statement in statements {
        let words = Vec::from_iter(statement.split_whitespace());
        for pair in words.windows(2) {
            if ["FROM", "JOIN", "UPDATE"].contains(&pair[0]) {
                left_out.remove(pair[1]);
            }
        }
    }
    left_out
}

#[test]
fn the_export_knows_every_table() {
    let left_out = left_out_of(SECTIONS.map(|(_, statement)| statement));
    let expected = [
        // These two hold only posts that wait to be sent or tidied.
        "loose_posts",
        "outbox",
        // These two hold nothing about a person.
        "servers",
        "stopwatch",
    ];
    assert_eq!(Vec::from_iter(left_out), expected);
}

#[test]
fn the_erasure_of_a_player_knows_every_table() {
    let left_out = left_out_of(THEIRS_ALONE.into_iter().chain(SHARED_WITH_OTHERS));
    let expected = [
        // `erase_player` removes their own blocks one by one.
        "blocks",
        // The rest hold no person's id. Plans go when the player's running games are resigned.
        "boards",
        "loose_posts",
        "moves",
        "offers",
        "plans",
        "results",
        "servers",
        "stopwatch",
    ];
    assert_eq!(Vec::from_iter(left_out), expected);
}

#[test]
fn the_erasure_of_a_server_knows_every_table() {
    let gone_with_a_game = tables("sql LIKE '%NOT NULL%REFERENCES games ON DELETE CASCADE%'");
    let left_out = &left_out_of(ON_A_SERVER) - &gone_with_a_game;
    // These belong to a person or to the whole bot, and to no server.
    let expected = [
        "attempts",
        "blocks",
        "boards",
        "lessons",
        "players",
        "stopwatch",
    ];
    assert_eq!(Vec::from_iter(left_out), expected);
}
