//! Backups and plain copies that take the database's place.

use std::fs;

use serde_json::json;

use crate::stand_in::{CHANNEL, Discord, OWNER, OWNERS_DM};
use crate::support::{
    ANN, BOB, announce, another_game, as_the_host, board, check_has, check_refused_and_untouched,
    public_posts, start_game,
};

#[test]
fn a_backup_of_the_running_bot_is_restored_as_the_manual_says() {
    let (mut discord, thread) = start_game("2d");
    announce(&discord, ANN, thread, "c1-c3");
    assert!(as_the_host(&discord, &["backup", "it's a copy.db"]).succeeded);
    for (to, reason) in [
        ("samurai.db", "exists already"),
        ("no/folder.db", "cannot copy"),
    ] {
        check_has(&as_the_host(&discord, &["backup", to]).err, reason);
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
        &as_the_host(&discord, &["backup", "other.db"]).err,
        "there is no database",
    );
    let _ = fs::remove_dir_all(discord.path("backups"));
    assert!(as_the_host(&discord, &["restore", "it's a copy.db"]).succeeded);
    check_has(
        &as_the_host(&discord, &["doctor"]).out,
        "samurai.db is sound",
    );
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
    check_has(&as_the_host(&discord, &["serve"]).err, advice);
    check_has(&as_the_host(&discord, &["doctor"]).out, advice);
    check_has(&as_the_host(&discord, &["status"]).out, advice);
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
    assert!(as_the_host(&discord, &["backup", "copy.db"]).succeeded);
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

/// Puts `copy` in the place of a database whose bot has been killed, and does as the refusal says.
#[track_caller]
fn check_put_back_without_the_log(discord: &mut Discord, copy: &str, moves: i64) {
    fs::copy(discord.path(copy), discord.path("samurai.db")).unwrap();
    let reason = "samurai.db-wal is left from the database that it has replaced";
    check_has(&as_the_host(discord, &["backup", "mixed.db"]).err, reason);
    check_refused_and_untouched(discord, reason);
    fs::remove_file(discord.path("samurai.db-wal")).unwrap();
    let restores = discord.log().matches("going on from a backup").count();
    discord.start_bot();
    let log = discord.log();
    assert_eq!(log.matches("going on from a backup").count(), restores + 1);
    assert_eq!(discord.count("SELECT count(*) FROM moves"), moves);
}

#[test]
fn a_plain_copy_is_not_mixed_with_the_log_of_a_later_time_or_of_another_history() {
    let (mut discord, thread) = start_game("2d");
    discord.stop_bot();
    fs::copy(discord.path("samurai.db"), discord.path("earlier.db")).unwrap();
    discord.start_bot();
    announce(&discord, ANN, thread, "c1-c3");
    discord.stop_bot();
    fs::copy(discord.path("samurai.db"), discord.path("later.db")).unwrap();
    discord.start_bot();
    announce(&discord, BOB, thread, "i11-g9");
    discord.kill_bot();

    check_put_back_without_the_log(&mut discord, "earlier.db", 0);
    discord.kill_bot();
    check_put_back_without_the_log(&mut discord, "later.db", 1);
}

#[test]
fn a_plain_copy_of_the_running_bot_is_a_restore_even_within_one_run() {
    let (mut discord, thread) = start_game("2d");
    discord.until(|| (discord.count("PRAGMA wal_checkpoint(TRUNCATE)") == 0).then_some(()));
    fs::copy(discord.path("samurai.db"), discord.path("hot.db")).unwrap();
    announce(&discord, ANN, thread, "c1-c3");
    discord.kill_bot();
    fs::copy(discord.path("hot.db"), discord.path("samurai.db")).unwrap();
    fs::remove_file(discord.path("samurai.db-wal")).unwrap();
    discord.start_bot();
    discord.wait_for(|state| public_posts(state, "go back to a backup").pop());
}
