//! The database's files are displaced, copied, backed up and restored under a running bot.

use std::fs;
use std::path::Path;
use std::process::Command;

use rusqlite::Connection;
use serde_json::json;

use crate::stand_in::{Discord, sender};
use crate::support::{
    BOB, MOVES, announce, as_the_host, check_has, play, start_game, start_game_in_haste,
};

fn shell(discord: &Discord, line: &str) {
    let mut command = Command::new("sh");
    let status = command
        .args(["-c", line])
        .current_dir(&discord.folder)
        .status();
    assert!(status.unwrap().success(), "{line}");
}

fn signal(discord: &Discord, name: &str) {
    shell(
        discord,
        &format!("kill -{name} {}", discord.bot.as_ref().unwrap().id()),
    );
}

fn moves_in(file: &Path) -> rusqlite::Result<i64> {
    Connection::open(file)?.query_row("SELECT count(*) FROM moves", (), |row| row.get(0))
}

fn file_named(discord: &Discord, folder: &str, part: &str) -> Option<String> {
    let entries = fs::read_dir(discord.path(folder)).ok()?;
    let mut names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    names.find(|name| name.contains(part) && name.ends_with(".db"))
}

/// One move has been confirmed since `old.db` was made. Another is tried just after `mishap`.
fn bot_stopped_by(mishap: &str) -> (Discord, u64) {
    let (mut discord, thread) = start_game("2d");
    assert!(as_the_host(&discord, &["backup", "old.db"]).succeeded);
    play(&discord, thread, 1);
    discord.drain();
    // While a backup reads the database, it cannot catch up with its log.
    for kind in ["daily", "hourly"] {
        discord.until(|| file_named(&discord, "backups", kind));
    }
    shell(&discord, mishap);
    let (_, mv) = MOVES[1];
    discord.start_slash(sender(BOB, thread), "move", &json!({"announcement": mv}));
    assert!(!discord.wait_for_exit().success(), "{mishap}");
    let is_confirmation = |content: &str| content.contains("You played") && content.contains(mv);
    assert!(
        !discord
            .state()
            .messages
            .values()
            .any(|message| is_confirmation(&message.content))
    );
    (discord, thread)
}

/// The rescue file holds the first move, so once it is restored the second can be played.
fn check_the_rescue_goes_on(discord: &mut Discord, thread: u64) {
    let rescue = file_named(discord, ".", ".rescue-").unwrap();
    assert!(as_the_host(discord, &["restore", &rescue]).succeeded);
    discord.start_bot();
    check_has(
        &announce(discord, BOB, thread, MOVES[1].1).content,
        "You played",
    );
}

#[test]
fn a_bot_whose_files_are_displaced_confirms_nothing_more_and_saves_what_it_has() {
    for (mishap, reason, moves_at_the_path) in [
        ("rm samurai.db", "samurai.db was deleted or moved", None),
        ("rm samurai.db*", "was deleted or moved", None),
        (
            "mv samurai.db elsewhere.db",
            "samurai.db was deleted or moved",
            None,
        ),
        (
            "cp old.db new && mv new samurai.db",
            "samurai.db was replaced",
            Some(0),
        ),
        (
            "rm samurai.db-wal samurai.db-shm",
            "Nothing is lost",
            Some(1),
        ),
    ] {
        let (mut discord, thread) = bot_stopped_by(mishap);
        check_has(&discord.log(), reason);
        match moves_at_the_path {
            Some(moves) => assert_eq!(moves_in(&discord.path("samurai.db")), Ok(moves), "{mishap}"),
            // A restart must not begin afresh as though nothing had happened.
            None => check_has(&as_the_host(&discord, &["serve"]).err, "samurai restore"),
        }
        check_the_rescue_goes_on(&mut discord, thread);
    }
}

#[test]
fn a_database_that_could_not_catch_up_with_its_lost_log_is_not_started_on() {
    let (mut discord, thread) = start_game("2d");
    let reader = Connection::open(discord.path("samurai.db")).unwrap();
    reader
        .execute_batch("BEGIN; SELECT count(*) FROM moves")
        .unwrap();
    play(&discord, thread, 1);
    shell(&discord, "rm samurai.db-wal samurai.db-shm");
    assert!(!discord.wait_for_exit().success());
    check_has(&as_the_host(&discord, &["serve"]).err, "it lacks moves");
    drop(reader);

    check_the_rescue_goes_on(&mut discord, thread);
}

#[test]
fn a_file_that_is_copied_over_the_database_is_noticed_and_left_as_it_is() {
    let (discord, _) = bot_stopped_by("cp old.db samurai.db");
    check_has(&discord.log(), "samurai.db was overwritten");
    assert!(
        fs::read(discord.path("samurai.db")).unwrap() == fs::read(discord.path("old.db")).unwrap()
    );
    assert_eq!(moves_in(&discord.path("samurai.db")), Ok(0));
}

#[test]
fn a_backup_is_refused_while_the_bot_has_other_files_open() {
    let (discord, thread) = start_game("2d");
    play(&discord, thread, 1);
    signal(&discord, "STOP");
    shell(&discord, "rm samurai.db-wal samurai.db-shm");
    check_has(
        &as_the_host(&discord, &["backup", "copy.db"]).err,
        "-wal was deleted",
    );
    check_has(&as_the_host(&discord, &["doctor"]).out, "-wal was deleted");
    assert!(!discord.path("copy.db").exists());
}

#[test]
fn the_main_file_catches_up_and_a_backup_is_made_unasked() {
    let (discord, thread) = start_game_in_haste("2d");
    play(&discord, thread, 2);
    discord.until(|| {
        shell(&discord, "rm -f alone.db*; cp samurai.db alone.db");
        (moves_in(&discord.path("alone.db")) == Ok(2)).then_some(())
    });
    discord.until(|| {
        discord
            .log()
            .contains("made the daily backup")
            .then_some(())
    });
    assert!(file_named(&discord, "backups", "samurai-daily-").is_some());
    check_has(
        &as_the_host(&discord, &["doctor"]).out,
        "backups/samurai-hourly.db",
    );
}

#[test]
fn a_daily_backup_that_fails_is_logged_and_shown_and_stops_no_play() {
    let (mut discord, thread) = start_game("2d");
    discord.stop_bot();
    fs::write(discord.path(".env"), "BACKUP_DIR=log/backups").unwrap();
    discord.start_bot();
    discord.until(|| discord.log().contains("the backup failed").then_some(()));
    let examined = as_the_host(&discord, &["doctor"]);
    check_has(
        &examined.out,
        "FAULT  backups: the backup into log/backups failed on",
    );
    play(&discord, thread, 1);

    fs::write(discord.path(".env"), "BACKUP_DAYS=0").unwrap();
    check_has(&as_the_host(&discord, &["doctor"]).out, "none are made");
    fs::write(discord.path(".env"), "BACKUP_DAYS=a week").unwrap();
    check_has(
        &as_the_host(&discord, &["serve"]).err,
        "must be a whole number",
    );
}

#[test]
fn restore_refuses_what_would_lose_data_and_sets_the_old_database_aside() {
    let (mut discord, thread) = start_game("2d");
    assert!(as_the_host(&discord, &["backup", "old.db"]).succeeded);
    play(&discord, thread, 2);
    check_has(
        &as_the_host(&discord, &["restore", "old.db"]).err,
        "stop it first",
    );
    discord.kill_bot();
    shell(&discord, "head -c 50000 old.db > cut.db; : > empty.db");
    for (file, reason) in [
        ("cut.db", "damaged"),
        ("empty.db", "empty"),
        ("log", "damaged"),
        ("missing.db", "not a file"),
        ("./samurai.db", "the database itself"),
    ] {
        check_has(&as_the_host(&discord, &["restore", file]).err, reason);
        assert_eq!(file_named(&discord, ".", ".replaced-"), None);
    }
    let restored = as_the_host(&discord, &["restore", "old.db"]);
    let aside = file_named(&discord, ".", ".replaced-").unwrap();
    check_has(&restored.out, &aside);
    assert_eq!(moves_in(&discord.path(&aside)), Ok(2));
    assert_eq!(moves_in(&discord.path("samurai.db")), Ok(0));
}

/// A folder in the place of the log's index keeps SQLite from making one, even for root.
#[test]
fn a_backup_can_be_taken_where_sqlite_cannot_write() {
    let (mut discord, thread) = start_game("2d");
    play(&discord, thread, 2);
    discord.kill_bot();
    shell(&discord, "rm samurai.db-shm; mkdir samurai.db-shm");
    let copied = as_the_host(&discord, &["backup", "copy.db"]);
    assert!(copied.succeeded, "{}", copied.err);
    assert_eq!(moves_in(&discord.path("copy.db")), Ok(2));
}
