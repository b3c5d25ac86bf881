//! A database of each schema version must open whole. A migration may reshape any table, so what is
//! compared is what people see afterwards. `docs/code/stored-formats.md` says how to add a version.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rayon::prelude::*;

use super::support::{Script, answer, busy_world, check_summaries, person};
use crate::model::{DAY, GameId};
use crate::store::back_up;
use crate::store::testing::{LATEST_VERSION, dump, flaws, tamper, unused_pages};

/// These hold only work that is under way, or that can be done again.
const EMPTY_AT_REST: [&str; 4] = [
    "corrected_results",
    "corrected_standings",
    "jobs",
    "reviews",
];

/// What people do after the upgrade. The first action lets out the posts that were waiting.
const ACTIONS: [&str; 27] = [
    "! #game-1 is open",
    "ann: /replay game:1",
    "ann: /games",
    "ann: /profile",
    "ann: /settings",
    "cat: /leaderboard",
    "cat: /board game:3",
    "cat: /board game:4",
    "bob: {plans:2:0}",
    "fay: /learn",
    "gus: /challenge",
    "hal: /games",
    "ida: /league",
    "ida: /ladder",
    "jo: /games",
    "lee: /board game:13",
    "max: /board game:14",
    "! ann solves",
    "bob: /move c3-b4 game:2",
    "bob: {accept:5}",
    "oli #general: /challenge",
    "max: /move a1-f6 game:14",
    "lee: {resign:13.1}",
    "lee: {rematch:13}",
    "mod: {end:11:red}",
    "mod: /export",
    "mod: /feed",
];

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures")
}

fn fixture(name: &str) -> PathBuf {
    folder().join(format!("schema-{name}.db"))
}

/// A version may have further fixtures, such as `8b`, that hold more than its first.
fn fixture_names() -> Vec<String> {
    let files = fs::read_dir(folder()).unwrap();
    let name = |file: &str| {
        Some(
            file.strip_prefix("schema-")?
                .strip_suffix(".db")?
                .to_owned(),
        )
    };
    let mut names: Vec<String> = files
        .filter_map(|file| name(file.unwrap().file_name().to_str()?))
        .collect();
    let version = |name: &str| name.trim_matches(char::is_alphabetic).parse::<usize>();
    names.sort_by_key(|name| (version(name).unwrap(), name.clone()));
    names
}

/// What comes back from each of the actions.
fn seen_after_upgrade(name: &str) -> Vec<String> {
    // The same conversation is held again, so that the chat has the messages that the fixture knows.
    let mut script = busy_world();
    let copy = script.world.swap_database(&fixture(name));
    for (table, rows) in dump(&copy) {
        let is_covered = !rows.is_empty() || EMPTY_AT_REST.contains(&table.as_str());
        assert!(is_covered, "schema {name} has nothing in {table}");
    }
    let downtime = Duration::from_secs(60);
    script.world.restart(downtime);
    assert_eq!(flaws(&copy), [""; 0], "schema {name}");
    assert!(check_summaries(&copy) >= 3, "schema {name}");
    script.world.events.clear();
    Vec::from_iter(ACTIONS.map(|action| seen_after(&mut script, action)))
}

/// Messages lose their numbers, which depend on how much was posted before.
fn seen_after(script: &mut Script, action: &str) -> String {
    let written = script.perform(&format!("> {action}"));
    let unnumbered = |line: &str| match line.strip_prefix("  m") {
        Some(rest) => format!("  m{}\n", rest.trim_start_matches(char::is_numeric)),
        None => format!("{line}\n"),
    };
    written.lines().skip(1).map(unnumbered).collect()
}

#[test]
fn a_database_of_each_version_opens_whole() {
    let latest = fixture(&LATEST_VERSION.to_string());
    if !latest.exists() && std::env::var_os("UPDATE_EXPECT").is_some() {
        back_up(&busy_world().world.database(), &latest).unwrap();
    }
    let names = fixture_names();
    for version in 1..=LATEST_VERSION {
        assert!(names.contains(&version.to_string()), "schema {version}");
    }
    let seen = names.par_iter().map(|name| seen_after_upgrade(name));
    let seen: Vec<(&String, Vec<String>)> = names.iter().zip(seen.collect::<Vec<_>>()).collect();

    let mut written = String::new();
    for (index, action) in ACTIONS.iter().enumerate() {
        written += &format!("> {action}\n");
        for alike in seen.chunk_by(|(_, one), (_, other)| one[index] == other[index]) {
            let names = Vec::from_iter(alike.iter().map(|(name, _)| name.as_str()));
            written += &format!("From schema {}:\n{}", names.join(", "), alike[0].1[index]);
        }
    }
    expect_test::expect_file![folder().join("seen.txt")].assert_eq(&written);
}

/// A migration that moves rows leaves copies of them in the file's unused space.
#[test]
fn an_upgrade_leaves_no_unused_page_behind() {
    let mut world = Script::new().world;
    let copy = world.swap_database(&fixture("8b"));
    tamper(
        &copy,
        "CREATE TABLE spare AS SELECT randomblob(100000); DROP TABLE spare",
    );
    world.restart(Duration::ZERO);
    assert_eq!(unused_pages(&copy), 0);
}

#[test]
fn vacations_on_several_servers_become_one_in_the_players_favour() {
    let mut script = busy_world();
    let copy = script.world.swap_database(&fixture("9"));
    let (bob, day) = (person("bob").id, DAY.as_millis());
    // Bob is to move on the first server. He has used 20 days there and 5 on another, where he is away.
    let sql = format!(
        "INSERT INTO servers (id, discord_language, clock) VALUES (2, 'en', '3d');
         INSERT INTO vacations (server_id, player_id, start, finish, alarm)
         SELECT column1, {bob}, reading + column2 * {day}, reading + column3 * {day}, reading + column4 * {day}
         FROM stopwatch, (VALUES (1, -60, -40, NULL), (2, -30, -25, NULL), (2, 0, 10, 9))"
    );
    tamper(&copy, &sql);
    script.world.restart(Duration::ZERO);
    script.act("! #game-1 is open");
    script.act("! wait 1h");
    assert!(answer(&mut script, "bob: /games").contains("vacation until"));
    assert!(answer(&mut script, "bob: /vacation").contains("will have 15 days after"));
    assert_eq!(script.world.app.game(GameId(2)).unwrap().deadline(), None);
}
