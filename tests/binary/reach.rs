//! The bot finds out from Discord who can be reached, and tells an outage from a refusal.

use std::time::Duration;

use serde_json::json;

use crate::stand_in::{CHANNEL, Discord, Fault, sender};
use crate::support::{
    ANN, BOB, CAT, MOVES, announce, another_game, board, check_has, check_posted_in_order_and_once,
    fail_post, play, skip_playing_time, start_game, start_game_in_haste,
};

const HELD: &str = "SELECT count(*) FROM games WHERE ended_at IS NULL AND running_since IS NULL";
const WARNED: &str = "SELECT count(*) FROM games WHERE warning IS NOT NULL";

/// The bot is down for that long, which counts as playing time.
fn skip(discord: &mut Discord, minutes: u64) {
    discord.drain();
    discord.stop_bot();
    skip_playing_time(discord, Duration::from_secs(60 * minutes));
    discord.start_bot();
}

#[track_caller]
fn wait_for_count(discord: &Discord, sql: &str, count: i64) {
    discord.until(|| (discord.count(sql) == count).then_some(()));
}

#[test]
fn the_clock_waits_for_a_player_who_is_shut_out_or_timed_out() {
    for is_timed_out in [false, true] {
        let (mut discord, thread) = start_game_in_haste("1h");
        play(&discord, thread, 1);
        match is_timed_out {
            true => discord.state().timed_out.push(BOB),
            false => discord.state().shut_out.push(BOB),
        }
        skip(&mut discord, 50);
        wait_for_count(&discord, HELD, 1);
        discord.wait_for(|state| state.times_of("POST channels/30/").pop());
    }
}

#[test]
fn somebody_who_has_left_loses_on_time_and_is_off_the_leaderboard() {
    let (mut discord, thread) = start_game_in_haste("1h");
    play(&discord, thread, 1);
    discord.state().departed.push(BOB);
    skip(&mut discord, 50);
    wait_for_count(&discord, "SELECT sum(has_left) FROM members", 1);
    skip(&mut discord, 11);
    check_has(&board(&discord, thread, 3).content, "ran out of time");
    let table = discord
        .slash(CAT, CHANNEL, "leaderboard", json!({}))
        .content;
    assert!(
        table.contains("user1") && !table.contains("user2"),
        "{table}"
    );
}

#[test]
fn a_press_that_gets_no_answer_undoes_the_warning() {
    let (mut discord, thread) = start_game_in_haste("1h");
    play(&discord, thread, 1);
    skip(&mut discord, 50);
    wait_for_count(&discord, WARNED, 1);
    let failure = Fault::Error {
        status: 503,
        code: 0,
    };
    let outage = std::iter::repeat_n(("callback".to_owned(), failure), 10);
    discord.state().faults.extend(outage);
    discord.start_slash(sender(BOB, thread), "board", &json!({}));
    wait_for_count(&discord, WARNED, 0);
    discord.state().faults.clear();
    skip(&mut discord, 11);
    wait_for_count(&discord, HELD, 1);
    discord.drain();
    assert_eq!(discord.state().boards(thread).len(), 2);
    // Anybody's answer shows that they get through again.
    discord.slash(CAT, CHANNEL, "help", json!({}));
    check_has(&board(&discord, thread, 3).content, "your turn");
}

#[test]
fn a_refusal_that_is_not_discords_own_is_an_outage() {
    let cloudflare = Fault::Error {
        status: 403,
        code: 40_333,
    };
    for fault in [Fault::Blocked, cloudflare] {
        let (discord, thread) = start_game_in_haste("2d");
        let other = another_game(&discord, "2d");
        discord.state().requests.clear();
        fail_post(&discord, thread, fault);
        let probes = std::iter::repeat_n(("GET users/@me".to_owned(), fault), 2);
        discord.state().faults.extend(probes);
        play(&discord, thread, 1);
        discord.until(|| {
            discord
                .log()
                .contains("the clocks are stopped")
                .then_some(())
        });
        play(&discord, other, 1);
        check_posted_in_order_and_once(&discord, thread, 1);
        check_posted_in_order_and_once(&discord, other, 1);
        let state = discord.state();
        let passing_probe = state.times_of("GET users/@me")[2];
        let post = state.times_of(&format!("POST channels/{other}/"))[0];
        assert!(passing_probe < post, "the outbox did not pause");
    }
}

#[test]
fn a_dm_is_opened_once() {
    let (mut discord, thread) = start_game("2d");
    for user in [ANN, BOB] {
        discord.slash(user, CHANNEL, "settings", json!({"turns": "dm"}));
    }
    for (user, mv) in &MOVES[..3] {
        check_has(&announce(&discord, *user, thread, mv).content, "You played");
        skip(&mut discord, 0);
    }
    let state = discord.state();
    let requests = ["POST users/@me/channels", "POST channels/30/"];
    assert_eq!(requests.map(|it| state.times_of(it).len()), [2, 3]);
}

#[test]
fn a_thread_that_is_archived_and_locked_keeps_its_game() {
    let (discord, thread) = start_game("2d");
    fail_post(
        &discord,
        thread,
        Fault::Error {
            status: 400,
            code: 50_083,
        },
    );
    let locked = Fault::Error {
        status: 403,
        code: 50_013,
    };
    discord
        .state()
        .faults
        .push((format!("PATCH channels/{thread}"), locked));
    play(&discord, thread, 1);
    discord.drain();
    assert_eq!(
        (discord.count(HELD), discord.state().boards(CHANNEL).len()),
        (1, 0)
    );
}

#[test]
fn a_pick_resets_its_menu_and_leaves_its_post_as_it_is() {
    let (discord, thread) = start_game("2d");
    let post = board(&discord, thread, 1);
    let pick = discord.start_press(ANN, &post, "2 dragon, c1-c3");
    let preview = discord.answer_to(pick);
    assert!(preview.is_private && preview.file.is_some());
    assert!(discord.state().interactions[&pick].has_updated);
    let after = board(&discord, thread, 1);
    assert!(after.file.is_some() && after.components == post.components);

    // A client may still show a menu that has been taken off.
    discord.press(ANN, &preview, "Confirm");
    discord.drain();
    discord.press(ANN, &post, "2 dragon, c1-c3");
    assert!(board(&discord, thread, 1).components.is_empty());
}
