//! Every table must be known to the export and to both erasures. A new one fails here until it is
//! in their statements, or is listed below with the reason why it need not be.

use std::collections::BTreeSet;

use rusqlite::Connection;

use super::erasure::{
    IN_A_GAME, IN_CHALLENGES, LAST_OF_A_SERVER, ON_A_SERVER, SHARED_WITH_OTHERS, THEIRS_ALONE,
    UNUSED_BOARDS,
};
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
        // These two hold nothing about a person.
        "clubs",
        "concerns",
        // These two hold only work that is under way.
        "corrected_results",
        "corrected_standings",
        // This holds nothing about a person.
        "home_channels",
        // This holds only work that is under way.
        "jobs",
        // These four hold only the database's own marks, and posts that wait to be sent or tidied.
        "league_posts",
        "lineage",
        "loose_posts",
        "outbox",
        // These two hold nothing about a person.
        "posted_controls",
        "puzzle_days",
        // The export reads this through the view `shown_results`.
        "results",
        // These four hold nothing about a person.
        "reviews",
        "servers",
        "stopwatch",
        "text_posts",
    ];
    assert_eq!(Vec::from_iter(left_out), expected);
}

#[test]
fn the_erasure_of_a_player_knows_every_table() {
    let left_out = left_out_of(
        [
            &THEIRS_ALONE[..],
            &IN_A_GAME,
            &IN_CHALLENGES,
            &SHARED_WITH_OTHERS,
        ]
        .concat(),
    );
    let expected = [
        // `erase_player` removes their own blocks one by one.
        "blocks",
        "boards",
        "clubs",
        "concerns",
        // An erasure waits for earlier jobs, which leave these two empty, and then ends its own.
        "corrected_results",
        "corrected_standings",
        "home_channels",
        "jobs",
        // The rest hold no person's id. Plans go when the player's running games are resigned.
        "league_games",
        "league_posts",
        "lineage",
        "loose_posts",
        "moves",
        "offers",
        "plans",
        "posted_controls",
        "practice_games",
        "puzzle_days",
        "results",
        "reviews",
        "seasons",
        "servers",
        "stopwatch",
        "text_posts",
    ];
    assert_eq!(Vec::from_iter(left_out), expected);
}

#[test]
fn the_erasure_of_a_server_knows_every_table() {
    let gone_with_a_game =
        tables("sql LIKE '%game_id%REFERENCES games ON DELETE CASCADE%' AND name <> 'outbox'");
    let statements = ON_A_SERVER
        .concat()
        .into_iter()
        .chain(LAST_OF_A_SERVER)
        .chain([UNUSED_BOARDS]);
    let left_out = &left_out_of(statements) - &gone_with_a_game;
    // These belong to a person or to the whole bot, or are emptied by the job that fills them.
    let expected = [
        "attempts",
        "blocks",
        "chapters",
        "corrected_standings",
        "daily_efforts",
        "digests",
        "jobs",
        "lessons",
        "lineage",
        "players",
        "posted_controls",
        "puzzle_results",
        "stopwatch",
        "text_posts",
        "vacations",
    ];
    assert_eq!(Vec::from_iter(left_out), expected);
}

#[test]
fn reading_a_game_or_a_players_export_goes_through_no_whole_table() {
    let mut connection = Connection::open_in_memory().unwrap();
    schema::migrate(&mut connection, schema::LATEST).unwrap();
    for sql in SECTIONS
        .map(|(_, sql)| sql)
        .into_iter()
        .chain([super::game_rows::SELECT])
    {
        let mut explain = connection
            .prepare(&format!("EXPLAIN QUERY PLAN {sql}"))
            .unwrap();
        for step in explain
            .query_map([1], |row| row.get::<_, String>(3))
            .unwrap()
        {
            assert!(!step.unwrap().starts_with("SCAN"), "{sql}");
        }
    }
}
