//! What is left in the database of a player or a server that has been deleted.

use super::support::{Script, busy_world, person};
use crate::app::protocol::Failure;
use crate::store::testing::{dump, while_read};

#[track_caller]
fn check_no_trace(script: &Script, name: &str) {
    let database = script.world.database();
    let id = person(name).id.0;
    for file in std::fs::read_dir(database.parent().unwrap()).unwrap() {
        let bytes = std::fs::read(file.unwrap().path()).unwrap();
        for trace in [&id.to_be_bytes()[..], id.to_string().as_bytes(), b"hogun"] {
            assert!(
                !bytes.windows(trace.len()).any(|window| window == trace),
                "{trace:?}"
            );
        }
    }
}

#[test]
fn a_deleted_player_leaves_no_trace_in_the_files() {
    let mut script = busy_world();
    script.act("! ann goes by nickname Shogun");
    script.act("ann: /privacy delete");
    script.world.failures.extend([Failure::Passing; 9]);
    script.ask("ann: [Delete for good]");
    check_no_trace(&script, "ann");
    // She was stored only for having been blocked by ann.
    check_no_trace(&script, "eve");
    let tables = dump(&script.world.database());
    assert!(
        !tables["outbox"].is_empty()
            && tables["players"]
                .iter()
                .all(|player| player["name"] != "ann")
    );
}

#[test]
fn a_backup_in_progress_only_delays_the_overwriting() {
    let mut script = busy_world();
    script.act("ann: /privacy delete");
    while_read(&script.world.database(), || {
        script.ask("ann: [Delete for good]");
    });
    script.act("! wait 1m");
    check_no_trace(&script, "ann");
}

#[test]
fn of_a_deleted_server_only_what_belongs_to_people_remains() {
    let mut script = busy_world();
    script.act("! server becomes Removed");
    script.act("! wait 30d");
    let mut tables = dump(&script.world.database());
    let names = Vec::from_iter(
        tables["players"]
            .iter()
            .map(|player| player["name"].as_str().unwrap()),
    );
    assert_eq!(
        names,
        [
            "ann", "cat", "eve", "fay", "hal", "lee", "quin", "sam", "samurai"
        ],
        "for their settings, lessons, puzzles, practice and blocks"
    );
    assert!(
        tables["games"]
            .iter()
            .all(|game| game["origin"] == "practice")
    );
    assert_eq!(
        tables["servers"].len(),
        1,
        "for practice, which is on no server"
    );
    tables.retain(|_, rows| !rows.is_empty());
    assert_eq!(
        Vec::from_iter(tables.keys()),
        [
            "attempts",
            "blocks",
            "boards",
            "chapters",
            "daily_efforts",
            "digests",
            "games",
            "lessons",
            "lineage",
            "moves",
            "players",
            "posted_controls",
            "practice_games",
            "puzzle_results",
            "servers",
            "sqlite_sequence",
            "stopwatch",
            "text_posts"
        ]
    );
}
