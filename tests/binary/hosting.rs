//! `doctor`, stops, upgrades, and databases that must be refused.

use std::fs;
use std::path::Path;
use std::time::Duration;

use serde_json::json;

use crate::stand_in::{CHANNEL, Discord, TOKEN};
use crate::support::{
    ANN, announce, as_the_host, check_has, check_refused_and_untouched, run, start_game,
};

/// Overwrites the page on which `table` begins, or else one of its last.
fn damage(discord: &Discord, table: &str, last: bool) {
    let sql = format!(
        "SELECT {}(pageno) FROM dbstat WHERE name = '{table}'",
        if last { "max" } else { "min" }
    );
    let start = (discord.count(&sql) as usize - 1) * 4096;
    let mut bytes = fs::read(discord.path("samurai.db")).unwrap();
    bytes[start..start + 4096].fill(0x55);
    fs::write(discord.path("samurai.db"), bytes).unwrap();
}

#[test]
fn a_database_that_cannot_be_trusted_is_refused_and_left_untouched() {
    let (mut discord, _) = start_game("2d");
    discord.stop_bot();

    let path = discord.path("samurai.db");
    let sound = fs::read(discord.path("samurai.db")).unwrap();
    for (sql, reason) in [
        ("PRAGMA user_version = 99", "newer release"),
        ("PRAGMA user_version = 0", "another program"),
        ("DROP TABLE offers", "offers is missing"),
    ] {
        discord.database().execute_batch(sql).unwrap();
        check_refused_and_untouched(&discord, reason);
        fs::write(&path, &sound).unwrap();
    }
    damage(&discord, "games_by_red", false);
    check_refused_and_untouched(&discord, "damaged");
    for bytes in [
        &sound[..sound.len() / 2],
        b"This is a shopping list, and not a database at all.",
    ] {
        fs::write(&path, bytes).unwrap();
        check_refused_and_untouched(&discord, "restore a backup");
    }
}

#[test]
fn a_log_without_its_database_is_kept() {
    let (mut discord, _) = start_game("2d");
    discord.kill_bot();
    let log = fs::read(discord.path("samurai.db-wal")).unwrap();
    fs::write(discord.path("samurai.db"), "").unwrap();
    check_refused_and_untouched(&discord, "its -wal file");
    fs::remove_file(discord.path("samurai.db")).unwrap();
    for args in [&["serve"][..], &["backup", "copy.db"]] {
        check_has(&as_the_host(&discord, args).err, "its -wal file");
    }
    assert!(fs::read(discord.path("samurai.db-wal")).unwrap() == log);
}

#[test]
fn a_stopped_bot_leaves_everything_in_one_file() {
    let (mut discord, thread) = start_game("2d");
    announce(&discord, ANN, thread, "c1-c3");
    // With another connection open, closing alone would leave the log as it is.
    let idle = discord.database();
    idle.execute_batch("SELECT 1 FROM moves").unwrap();
    assert!(discord.stop_bot().success());
    assert_eq!(
        fs::metadata(discord.path("samurai.db-wal")).unwrap().len(),
        0
    );
    assert_eq!(discord.count("SELECT count(*) FROM moves"), 1);
}

#[test]
fn a_stop_waits_for_a_backup_or_a_check_that_is_still_reading() {
    let (mut discord, thread) = start_game("2d");
    let reader = discord.database();
    reader.execute_batch("BEGIN; SELECT 1 FROM games").unwrap();
    announce(&discord, ANN, thread, "c1-c3");
    discord.ask_bot_to_stop();
    discord.until(|| discord.log().contains("INFO stopped").then_some(()));
    std::thread::sleep(Duration::from_millis(300));
    reader.execute_batch("COMMIT").unwrap();
    assert!(discord.wait_for_exit().success());

    fs::copy(discord.path("samurai.db"), discord.path("alone.db")).unwrap();
    let alone = rusqlite::Connection::open(discord.path("alone.db")).unwrap();
    let moves = alone.query_row("SELECT count(*) FROM moves", (), |row| row.get(0));
    assert_eq!(moves, Ok(1));
}

#[test]
fn damage_deep_in_a_large_database_stops_the_bot() {
    let (mut discord, _) = start_game("2d");
    discord.stop_bot();
    let pad = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 5000)
               INSERT INTO boards (layout) SELECT hex(randomblob(400)) FROM n";
    discord.database().execute_batch(pad).unwrap();
    damage(&discord, "boards", true);
    let served = as_the_host(&discord, &["serve"]);
    assert!(!served.succeeded);
    check_has(&served.err, "damaged");
}

#[test]
fn a_second_process_cannot_run_games_in_the_same_database() {
    let (discord, thread) = start_game("2d");
    std::os::unix::fs::symlink("samurai.db", discord.path("link.db")).unwrap();
    for ran in [
        as_the_host(&discord, &["serve"]),
        as_the_host(&discord, &["play", "--database", "link.db"]),
    ] {
        assert!(!ran.succeeded);
        check_has(&ran.err, "another samurai is using it");
    }
    check_has(
        &announce(&discord, ANN, thread, "c1-c3").content,
        "You played",
    );
}

#[test]
fn an_upgrade_takes_a_backup_first() {
    let mut discord = Discord::listen();
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/schema-1.db");
    fs::copy(fixture, discord.path("samurai.db")).unwrap();
    let moves = discord.count("SELECT count(*) FROM moves");
    check_has(
        &as_the_host(&discord, &["doctor"]).out,
        "back it up and upgrade it",
    );
    assert_eq!(discord.count("PRAGMA user_version"), 1);
    discord.start_bot();
    assert!(discord.count("PRAGMA user_version") > 1);
    discord.kill_bot();

    let backup = rusqlite::Connection::open(discord.path("samurai.db.v1.backup")).unwrap();
    let count = |sql| {
        backup
            .query_row(sql, (), |row| row.get::<_, i64>(0))
            .unwrap()
    };
    assert_eq!(
        (
            count("PRAGMA user_version"),
            count("SELECT count(*) FROM moves")
        ),
        (1, moves)
    );
}

#[test]
fn the_doctor_names_each_fault_and_its_cure() {
    let mut discord = Discord::listen();
    let unregistered = as_the_host(&discord, &["doctor"]);
    assert!(!unregistered.succeeded);
    check_has(&unregistered.out, "Start `samurai serve`");
    assert_eq!(
        fs::read_dir(&discord.folder).unwrap().count(),
        0,
        "it left something behind"
    );

    discord.start_bot();
    discord.slash(ANN, CHANNEL, "help", json!({}));
    fs::write(
        discord.path(".env"),
        format!("\u{feff}export DISCORD_TOKEN = Bot {TOKEN} \r\n"),
    )
    .unwrap();
    let sound = run(discord.samurai(&["doctor"]).env_remove("DISCORD_TOKEN"), "");
    assert!(
        sound.succeeded && !sound.out.contains(TOKEN),
        "{}",
        sound.out
    );

    let wrong = [
        ("DISCORD_TOKEN", "wrong"),
        ("DATABASE_PATH", "'no/such.db'"),
        ("BOARD_FILE", ".env"),
    ];
    let ran = run(discord.samurai(&["doctor"]).envs(wrong), "");
    for cure in [
        "Reset Token",
        "beside no/such.db:",
        "Create its folder",
        "unset BOARD_FILE",
    ] {
        check_has(&ran.out, cure);
    }
    check_has(&ran.err, "4 faults");

    fs::create_dir(discord.path("other.db.lock")).unwrap();
    let ran = run(
        discord
            .samurai(&["doctor"])
            .env("DATABASE_PATH", "other.db"),
        "",
    );
    check_has(&ran.out, "other.db.lock");

    discord.state().commands[0]["options"]
        .as_array_mut()
        .unwrap()
        .pop();
    check_has(&as_the_host(&discord, &["doctor"]).out, "\"/samurai help\"");
    fs::write(discord.path(".env"), "DISCORD_TOKEN=\"oops").unwrap();
    check_has(
        &as_the_host(&discord, &["doctor"]).out,
        "line 1 should read DISCORD_TOKEN=value",
    );
}
