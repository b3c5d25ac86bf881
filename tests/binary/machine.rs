//! The machine misbehaves: a locked database, a full disk, slow work.

use serde_json::json;

use crate::stand_in::{CHANNEL, sender};
use crate::support::{
    ANN, BOB, announce, board, check_has, check_posted_in_order_and_once, play, start_game,
};

#[test]
fn a_locked_database_refuses_the_move_and_stops_the_clocks() {
    let (discord, thread) = start_game("2d");
    let other = discord.database();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    check_has(
        &announce(&discord, ANN, thread, "c1-c3").content,
        "can't save anything",
    );
    check_has(
        &discord
            .slash(ANN, thread, "board", json!({"game": "9"}))
            .content,
        "can't find",
    );
    other.execute_batch("ROLLBACK").unwrap();
    play(&discord, thread, 2);
    check_posted_in_order_and_once(&discord, thread, 2);
    discord.until(|| discord.log().contains("can be written again").then_some(()));
}

#[cfg(target_os = "linux")]
#[test]
fn a_disk_that_takes_no_more_refuses_the_move_and_loses_nothing() {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};
    let (mut discord, thread) = start_game("2d");
    let bot = Pid::from_child(discord.bot.as_ref().unwrap());
    let limit = |current| {
        prlimit(
            Some(bot),
            Resource::Fsize,
            Rlimit {
                current,
                maximum: None,
            },
        )
        .unwrap()
    };
    limit(Some(0));
    check_has(
        &announce(&discord, ANN, thread, "c1-c3").content,
        "can't save anything",
    );
    let look = discord.slash(ANN, thread, "board", json!({}));
    assert!(look.file.is_some(), "{}", look.content);
    limit(None);
    play(&discord, thread, 2);
    discord.kill_bot();
    discord.start_bot();
    check_posted_in_order_and_once(&discord, thread, 2);
}

#[test]
fn a_slow_request_is_deferred_and_then_answered() {
    // How much work is slow depends on the machine.
    let mut amounts = (23..28).map(|power| 1 << power);
    assert!(amounts.any(are_deferred_behind_a_move_that_counts_to));
}

/// The answers must be right whether or not they were deferred.
fn are_deferred_behind_a_move_that_counts_to(most: u32) -> bool {
    let (discord, thread) = start_game("2d");
    let post = board(&discord, thread, 1);
    let menu = discord.press(ANN, &post, "1 sun, a1-a2");
    let slow = format!(
        "CREATE TRIGGER slow AFTER INSERT ON moves BEGIN
         SELECT count(*) FROM (WITH RECURSIVE n(i) AS (
             SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < {most}) SELECT i FROM n);
         END"
    );
    discord.database().execute_batch(&slow).unwrap();
    let options = json!({"announcement": "a1-f6"});
    let moved = discord.start_slash(sender(ANN, thread), "move", &options);
    let waiting = [
        discord.start_slash(sender(ANN, CHANNEL), "challenge", &json!({"opponent": BOB})),
        discord.start_press(BOB, &post, "Explore"),
        discord.start_press(ANN, &menu, "Cancel"),
    ];
    check_has(&discord.answer_to(moved).content, "You played");
    discord.drain();
    let is_offer = |message: &&crate::stand_in::Message| {
        message.content.contains("challenges you") && !message.is_private
    };
    let offer = discord.wait_for(|state| state.messages.values().find(is_offer).cloned());
    assert_eq!(offer.pings, [BOB]);
    let [_, explored, cancelled] = waiting.map(|interaction| discord.answer_to(interaction));
    assert!(explored.is_private && explored.file.is_some());
    assert_eq!((cancelled.id, &*cancelled.content), (menu.id, "Closed."));
    discord.press(BOB, &offer, "Accept");
    board(&discord, offer.id, 1);
    let state = discord.state();
    let mut all = waiting.iter().chain([&moved]);
    all.all(|id| state.interactions[id].was_deferred)
}
