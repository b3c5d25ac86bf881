//! `samurai serve`, against the stand-in.

use std::time::Duration;

use serde_json::json;

use crate::stand_in::{BOT, CHANNEL, Discord, Fault, Message, TOKEN};
use crate::support::{
    ANN, BOB, CAT, announce, board, check_has, fail_post, public_posts, run, skip_playing_time,
    start_game, start_game_in_haste,
};

#[test]
fn a_whole_match_survives_a_kill() {
    let (mut discord, thread) = start_game("2d");
    discord.state().nicknames.insert(BOB, "*Shogun*");
    let refusal = announce(&discord, ANN, thread, "a1-a9");
    assert!(refusal.is_private);
    check_has(&refusal.content, "a1-a9 is 8 squares");

    // The bot dies at the worst moment: its post has landed, and it does not know.
    fail_post(&discord, thread, Fault::AnswerLost);
    announce(&discord, ANN, thread, "i1-i8");
    let before_the_kill = board(&discord, thread, 2);
    discord.kill_bot();
    discord.start_bot();

    let more = discord.press(BOB, &before_the_kill, "More");
    let menu = discord.press(BOB, &more, "Open the board");
    let preview = discord.press(BOB, &menu, "7 blank, k11-k4");
    assert!(preview.file.is_some());
    let played = discord.press(BOB, &preview, "Confirm");
    assert_eq!(
        (played.id, played.is_private, played.file.is_none()),
        (menu.id, true, true)
    );
    announce(&discord, ANN, thread, "six shiro");
    announce(&discord, BOB, thread, "7 dragon h4");

    check_has(&board(&discord, thread, 5).content, "IKI ZUMARI");
    let boards = discord.wait_for(|state| {
        let boards = state.boards(thread);
        let is_tidy = boards[..4].iter().all(|board| board.components.is_empty());
        (is_tidy && state.messages[&thread].content.contains("IKI ZUMARI")).then_some(boards)
    });
    let pings: Vec<&[u64]> = boards.iter().map(|board| &board.pings[..]).collect();
    assert_eq!(pings, [&[ANN, BOB][..], &[BOB], &[ANN], &[BOB], &[ANN]]);
    for picture in boards.into_iter().filter_map(|board| board.file) {
        assert_eq!(
            image::load_from_memory(&picture.bytes).unwrap().width(),
            800
        );
        check_has(&picture.alt, "Red has samurai on");
    }
    let table = discord.slash(CAT, CHANNEL, "leaderboard", json!({}));
    check_has(&table.content, r"**1.** \*Shogun\*");
    assert!(table.pings.is_empty());

    let rematch = discord.press(ANN, &board(&discord, thread, 5), "Rematch");
    discord.press(BOB, &rematch, "Accept");
    discord.drain();
    let name = discord.state().threads[&thread].clone();
    assert_eq!(name, "Samurai 2 · *Shogun* vs user1");

    assert!(discord.stop_bot().success());
    let log = discord.log();
    check_has(
        &log,
        "client_id=100&scope=bot+applications.commands&permissions=309237746688",
    );
    assert!(!log.contains(TOKEN) && !log.contains("secret-"), "{log}");
}

#[test]
fn a_reminder_gets_round_a_closed_dm_and_then_time_runs_out() {
    let (mut discord, thread) = start_game_in_haste("1m");
    discord.slash(BOB, CHANNEL, "settings", json!({"reminders": "dm"}));
    announce(&discord, ANN, thread, "c1-c3");
    check_has(&board(&discord, thread, 2).content, "Deadline **<t:");
    assert!(discord.stop_bot().success());
    skip_playing_time(&discord, Duration::from_secs(45));
    discord.start_bot();
    discord.wait_for(|state| public_posts(state, "a reminder").pop());
    discord.drain();
    assert!(discord.stop_bot().success());
    skip_playing_time(&discord, Duration::from_secs(14));
    discord.start_bot();

    let last = board(&discord, thread, 3);
    check_has(&last.content, &format!("<@{BOB}> ran out of time"));
    check_has(&last.content, "1500 → **1662** (+162)");
    assert_eq!(last.pings, [ANN, BOB]);
    check_has(
        &announce(&discord, BOB, thread, "a11-a9").content,
        "is over",
    );

    let state = discord.state();
    let reminders = state
        .messages
        .values()
        .filter(|message| message.content.contains("a reminder"));
    let reminders: Vec<_> = reminders
        .map(|reminder| (reminder.channel, &reminder.pings[..]))
        .collect();
    assert_eq!(reminders, [(thread, &[BOB][..])]);
    assert_eq!(
        (
            state.times_of("POST channels/30/").len(),
            state.boards(thread).len()
        ),
        (1, 3)
    );
}

#[test]
fn practice_is_one_private_message_and_can_be_reviewed() {
    let mut discord = Discord::listen();
    discord.start_bot();
    let options = json!({"opponent": BOT, "level": "6", "board": "standard"});
    let first = discord.slash(ANN, CHANNEL, "challenge", options);
    check_has(&first.content, "Saru");
    announce(&discord, ANN, CHANNEL, "a1-f6");
    let warning = announce(&discord, ANN, CHANNEL, "c1-g5");
    discord.kill_bot();
    discord.start_bot();

    let last = discord.press(ANN, &warning, "Play anyway");
    assert_eq!(last.id, warning.id);
    check_has(&last.content, "user1 played");
    check_has(&last.content, "Saru wins");
    assert!(discord.state().messages.values().all(|it| it.is_private));
    let replay = discord.press(ANN, &last, "Replay");
    let review = discord.press(ANN, &replay, "Review").id;
    let is_done = |message: &&Message| message.content.contains("The idea:");
    let review = discord.wait_for(|state| state.messages.get(&review).filter(is_done).cloned());
    check_has(&review.content, "Black could");

    let gif = discord.press(ANN, &replay, "GIF").id;
    let gif = discord.wait_for(|state| state.messages[&gif].file.clone());
    assert!(gif.name == "samurai-1.gif" && gif.bytes.starts_with(b"GIF89a"));
}

#[test]
fn the_top_level_shows_the_players_move_while_it_thinks() {
    let mut discord = Discord::listen();
    discord.start_bot();
    let options = json!({"opponent": BOT, "level": "12", "board": "standard"});
    discord.slash(ANN, CHANNEL, "challenge", options);
    // This opening loses by force, so the thought is a short one.
    let meanwhile = announce(&discord, ANN, CHANNEL, "a1-a8");
    check_has(&meanwhile.content, "Tora is thinking");
    let has_answered = |message: &&Message| message.content.contains("Tora played");
    let answered = discord.wait_for(|state| {
        state
            .messages
            .get(&meanwhile.id)
            .filter(has_answered)
            .cloned()
    });
    check_has(&answered.content, "user1 played");
    assert!(answered.file.is_some());
}

#[test]
fn of_two_people_who_accept_at_once_one_plays() {
    let mut discord = Discord::listen();
    discord.start_bot();
    let offer = discord.slash(ANN, CHANNEL, "challenge", json!({}));
    let presses = [BOB, CAT].map(|user| discord.start_press(user, &offer, "Accept"));
    let answers = presses.map(|press| discord.answer_to(press));
    let refused: Vec<&Message> = answers.iter().filter(|answer| answer.is_private).collect();
    assert_eq!(refused.len(), 1);
    check_has(&refused[0].content, "already been accepted");
    check_has(
        &discord.slash(ANN, CHANNEL, "games", json!({})).content,
        "1 running",
    );
}

#[test]
fn a_missing_or_refused_token_gets_one_line() {
    let discord = Discord::listen();
    for (token, expected) in [
        ("", "is not set"),
        ("wrong", "refused"),
        ("two\nlines", "refused"),
    ] {
        let ran = run(discord.samurai(&["serve"]).env("DISCORD_TOKEN", token), "");
        assert!(!ran.succeeded);
        assert_eq!(ran.err.lines().count(), 1, "{}", ran.err);
        check_has(&ran.err, expected);
        check_has(&ran.err, "DISCORD_TOKEN");
    }
}
