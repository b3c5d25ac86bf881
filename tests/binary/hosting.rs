//! `doctor`, `backup`, upgrades, and databases that must be refused.

use std::fs;
use std::path::Path;
use std::time::Duration;

use serde_json::json;

use crate::stand_in::{CHANNEL, Discord, OWNER, OWNERS_DM, TOKEN};
use crate::support::{
    ANN, BOB, Ran, announce, another_game, board, check_has, public_posts, run, start_game,
};

fn samurai(discord: &Discord, args: &[&str]) -> Ran {
    run(&mut discord.samurai(args), "")
}

#[track_caller]
fn check_refused_and_untouched(discord: &Discord, reason: &str) {
    let before = fs::read(discord.path("samurai.db")).unwrap();
    let served = samurai(discord, &["serve"]);
    let examined = samurai(discord, &["doctor"]);
    assert!(!served.succeeded && !examined.succeeded);
    check_has(&served.err, reason);
    check_has(&examined.out, reason);
    assert!(fs::read(discord.path("samurai.db")).unwrap() == before);
}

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
        check_has(&samurai(&discord, args).err, "its -wal file");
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
    let served = samurai(&discord, &["serve"]);
    assert!(!served.succeeded);
    check_has(&served.err, "damaged");
}

#[test]
fn a_second_process_cannot_run_games_in_the_same_database() {
    let (discord, thread) = start_game("2d");
    std::os::unix::fs::symlink("samurai.db", discord.path("link.db")).unwrap();
    for ran in [
        samurai(&discord, &["serve"]),
        samurai(&discord, &["play", "--database", "link.db"]),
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
fn a_backup_of_the_running_bot_is_restored_as_the_manual_says() {
    let (mut discord, thread) = start_game("2d");
    announce(&discord, ANN, thread, "c1-c3");
    assert!(samurai(&discord, &["backup", "it's a copy.db"]).succeeded);
    for (to, reason) in [
        ("samurai.db", "exists already"),
        ("no/folder.db", "cannot copy"),
    ] {
        check_has(&samurai(&discord, &["backup", to]).err, reason);
    }
    announce(&discord, BOB, thread, "i11-g9");
    board(&discord, thread, 3);
    let challenge = |discord: &Discord, user| discord.slash(user, CHANNEL, "challenge", json!({}));
    let lost = challenge(&discord, ANN);
    discord.kill_bot();

    for name in ["samurai.db", "samurai.db-wal", "samurai.db-shm"] {
        fs::remove_file(discord.path(name)).unwrap();
    }
    check_has(
        &samurai(&discord, &["backup", "other.db"]).err,
        "there is no database",
    );
    let _ = fs::remove_dir_all(discord.path("backups"));
    assert!(samurai(&discord, &["restore", "it's a copy.db"]).succeeded);
    check_has(&samurai(&discord, &["doctor"]).out, "samurai.db is sound");
    discord.start_bot();
    let again = board(&discord, thread, 4);
    check_has(&again.content, "go back to a backup");
    assert_eq!(again.pings.len(), 2);
    check_has(
        &announce(&discord, BOB, thread, "a11-a9").content,
        "You played",
    );
    // Nothing survives that could keep this challenge from taking the lost one's number.
    challenge(&discord, BOB);
    assert_eq!(discord.count("SELECT max(id) FROM challenges"), 2);
    let unposted = "SELECT count(*) FROM challenges WHERE message_id IS NULL";
    discord.until(|| (discord.count(unposted) == 0).then_some(()));
    check_has(&discord.press(ANN, &lost, "Accept").content, "out of date");
    assert_eq!(discord.count("SELECT count(*) FROM games"), 1);
}

#[test]
fn a_missing_database_is_not_replaced_beside_its_backups_and_no_old_button_acts_on_a_new_one() {
    let (mut discord, thread) = start_game("2d");
    announce(&discord, ANN, thread, "c1-c3");
    let question = discord.slash(ANN, thread, "resign", json!({}));
    discord.until(|| {
        discord
            .log()
            .contains("made the daily backup")
            .then_some(())
    });
    discord.stop_bot();
    fs::remove_file(discord.path("samurai.db")).unwrap();
    let advice = "run `samurai restore backups/samurai-daily-";
    check_has(&samurai(&discord, &["serve"]).err, advice);
    check_has(&samurai(&discord, &["doctor"]).out, advice);
    check_has(&samurai(&discord, &["status"]).out, advice);
    assert!(!discord.path("samurai.db").exists());

    fs::remove_dir_all(discord.path("backups")).unwrap();
    discord.state().ownership = json!({"owner": {"id": OWNER.to_string()}});
    discord.start_bot();
    let thread = another_game(&discord, "2d");
    announce(&discord, ANN, thread, "c1-c3");
    check_has(
        &discord.press(ANN, &question, "Resign").content,
        "out of date",
    );
    assert_eq!(
        discord.count("SELECT count(*) FROM games WHERE id = 1 AND ended_at IS NULL"),
        1
    );
    discord.until(|| (discord.count("SELECT is_new FROM lineage") == 0).then_some(()));
    let told = public_posts(&discord.state(), "a new, empty database");
    assert_eq!(
        Vec::from_iter(told.iter().map(|it| it.channel)),
        [OWNERS_DM]
    );
}

#[test]
fn a_backup_that_is_copied_into_place_is_a_restore_once_the_old_log_is_gone() {
    let (mut discord, thread) = start_game("2d");
    assert!(samurai(&discord, &["backup", "copy.db"]).succeeded);
    announce(&discord, ANN, thread, "c1-c3");
    board(&discord, thread, 2);
    discord.kill_bot();
    fs::copy(discord.path("copy.db"), discord.path("samurai.db")).unwrap();
    check_refused_and_untouched(
        &discord,
        "samurai.db-wal is left from the database that it has replaced",
    );
    fs::remove_file(discord.path("samurai.db-wal")).unwrap();
    discord.start_bot();
    discord.wait_for(|state| public_posts(state, "go back to a backup").pop());
}

#[test]
fn a_plain_copy_that_is_put_back_is_a_restore_too_and_a_mere_restart_is_none() {
    let (mut discord, _) = start_game("2d");
    discord.stop_bot();
    fs::copy(discord.path("samurai.db"), discord.path("cold.db")).unwrap();
    discord.start_bot();
    let question = discord.slash(ANN, another_game(&discord, "2d"), "resign", json!({}));
    discord.kill_bot();
    discord.start_bot();
    discord.stop_bot();
    assert!(!discord.log().contains("going on from a backup"));

    fs::copy(discord.path("cold.db"), discord.path("samurai.db")).unwrap();
    discord.start_bot();
    discord.wait_for(|state| public_posts(state, "go back to a backup").pop());
    another_game(&discord, "2d");
    check_has(
        &discord.press(ANN, &question, "Resign").content,
        "out of date",
    );
}

#[test]
fn a_plain_copy_is_not_mixed_with_the_log_that_a_crash_has_left() {
    let (mut discord, thread) = start_game("2d");
    discord.stop_bot();
    fs::copy(discord.path("samurai.db"), discord.path("cold.db")).unwrap();
    discord.start_bot();
    announce(&discord, ANN, thread, "c1-c3");
    discord.stop_bot();
    discord.start_bot();
    announce(&discord, BOB, thread, "i11-g9");
    discord.kill_bot();

    fs::copy(discord.path("cold.db"), discord.path("samurai.db")).unwrap();
    let reason = "samurai.db-wal is left from the database that it has replaced";
    check_has(&samurai(&discord, &["backup", "mixed.db"]).err, reason);
    check_refused_and_untouched(&discord, reason);
    fs::remove_file(discord.path("samurai.db-wal")).unwrap();
    discord.start_bot();
    discord.wait_for(|state| public_posts(state, "go back to a backup").pop());
    assert_eq!(discord.count("SELECT count(*) FROM moves"), 0);
}

#[test]
fn an_upgrade_takes_a_backup_first() {
    let mut discord = Discord::listen();
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/schema-1.db");
    fs::copy(fixture, discord.path("samurai.db")).unwrap();
    let moves = discord.count("SELECT count(*) FROM moves");
    check_has(
        &samurai(&discord, &["doctor"]).out,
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
    let unregistered = samurai(&discord, &["doctor"]);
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
    check_has(&samurai(&discord, &["doctor"]).out, "\"/samurai help\"");
    fs::write(discord.path(".env"), "DISCORD_TOKEN=\"oops").unwrap();
    check_has(
        &samurai(&discord, &["doctor"]).out,
        "line 1 should read DISCORD_TOKEN=value",
    );
}
