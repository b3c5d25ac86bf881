//! Discord misbehaves.

use std::time::Duration;

use serde_json::json;

use crate::stand_in::{BOT, CHANNEL, Discord, Fault, SERVER, Sender, TOKEN, sender, server};
use crate::support::{
    ANN, BOB, MOVES, announce, another_game, board, check_has, check_posted_in_order_and_once,
    fail_post, play, skip_playing_time, start_game, start_game_in_haste,
};

fn error(status: u16, code: u32) -> Fault {
    Fault::Error { status, code }
}

#[test]
fn posts_come_late_but_in_order_and_once_and_delay_no_other_game() {
    let (discord, free) = start_game_in_haste("2d");
    let stuck = [
        Fault::Hang,
        Fault::AnswerLost,
        Fault::FalseAlarm,
        error(500, 0),
        error(400, 130_000),
    ]
    .map(|fault| (another_game(&discord, "2d"), fault));
    for (thread, fault) in stuck {
        fail_post(&discord, thread, fault);
        play(&discord, thread, 3);
    }
    play(&discord, free, 3);
    board(&discord, free, 4);
    assert_eq!(
        discord.state().boards(stuck[0].0).len(),
        1,
        "it waited for the post that hangs"
    );
    discord.state().nonces.clear();
    for (thread, _) in stuck {
        check_posted_in_order_and_once(&discord, thread, 3);
    }
}

#[test]
fn a_doubtful_post_is_looked_for_and_only_sent_again_if_that_fails() {
    let (mut discord, thread) = start_game("2d");
    let posts = |discord: &Discord| {
        discord
            .state()
            .messages
            .values()
            .filter(|message| !message.is_private)
            .count()
    };
    let mut lose_an_answer = |command, options, search: Option<Fault>| {
        let before = posts(&discord);
        fail_post(&discord, thread, Fault::AnswerLost);
        discord.slash(ANN, thread, command, options);
        discord.until(|| (posts(&discord) > before).then_some(()));
        discord.kill_bot();
        discord.state().nonces.clear();
        discord
            .state()
            .faults
            .extend(search.map(|fault| ("GET channels".to_owned(), fault)));
        discord.start_bot();
        discord.drain();
        posts(&discord) - before
    };
    assert_eq!(
        lose_an_answer("move", json!({"announcement": "a1-f6"}), None),
        1
    );
    assert_eq!(lose_an_answer("draw", json!({}), None), 1);
    assert_eq!(
        lose_an_answer(
            "move",
            json!({"announcement": "c1-c3"}),
            Some(error(403, 50_001))
        ),
        2
    );
}

#[test]
fn of_two_equal_text_posts_a_restart_drops_neither() {
    let (mut discord, thread) = start_game("2d");
    discord.slash(BOB, thread, "moretime", json!({}));
    discord.drain();
    fail_post(&discord, thread, Fault::Hang);
    discord.slash(BOB, thread, "moretime", json!({}));
    discord.wait_for(|state| state.faults.is_empty().then_some(()));
    discord.kill_bot();
    discord.start_bot();
    discord.drain();
    let state = discord.state();
    let public = state
        .messages
        .values()
        .filter(|message| !message.is_private);
    assert_eq!(
        public.filter(|post| post.content.contains("gave")).count(),
        2
    );
}

#[test]
fn a_command_that_comes_too_late_starts_nothing_public_but_a_move_stands() {
    let (discord, thread) = start_game("2d");
    let messages = discord.state().messages.len();
    discord.state().interaction_age = Duration::from_secs(20);
    for (command, options) in [
        ("challenge", json!({"opponent": BOT})),
        ("challenge", json!({"opponent": BOB})),
        ("draw", json!({})),
        ("moretime", json!({})),
        ("move", json!({"announcement": "c1-c3"})),
    ] {
        let id = discord.start_slash(sender(ANN, thread), command, &options);
        discord.wait_for(|state| state.times_of(&format!("interactions/{id}/")).pop());
    }
    check_posted_in_order_and_once(&discord, thread, 1);
    assert_eq!(discord.state().messages.len(), messages + 1);
    assert_eq!(discord.count("SELECT count(*) FROM challenges"), 1);

    // It looks punctual, and Discord turns its answer away all the same.
    discord.state().interaction_age = Duration::ZERO;
    discord
        .state()
        .faults
        .push(("callback".to_owned(), error(404, 10_062)));
    discord.start_slash(sender(ANN, thread), "challenge", &json!({"opponent": BOB}));
    let called_off = "SELECT count(*) FROM challenges WHERE state = 'expired'";
    discord.until(|| (discord.count(called_off) == 1).then_some(()));
    discord.drain();
    assert_eq!(discord.state().messages.len(), messages + 1);
}

#[test]
fn a_clock_that_is_ahead_turns_no_command_away() {
    let (discord, thread) = start_game("2d");
    discord.state().interaction_age = Duration::from_secs(300);
    discord.state().is_bots_clock_ahead = true;
    check_has(
        &discord.slash(ANN, thread, "draw", json!({})).content,
        "You offered",
    );
    let typed = discord.start_typing(sender(ANN, thread), "move", "announcement", "");
    discord.delay_of(typed);
    assert_eq!(discord.state().interactions[&typed].suggestions, 25);
}

#[test]
fn a_rate_limit_holds_back_its_channel_or_all_of_them() {
    for scope in ["user", "global"] {
        let (discord, first) = start_game("2d");
        let second = another_game(&discord, "2d");
        let seconds = 600;
        fail_post(&discord, first, Fault::Limited { seconds, scope });
        play(&discord, first, 1);
        let waiting = "SELECT count(*) FROM outbox WHERE not_before > created_at + 500000";
        discord.until(|| (discord.count(waiting) > 0).then_some(()));
        play(&discord, second, 3);
        if scope == "user" {
            board(&discord, second, 4);
        }
        let posts = [first, second].map(|thread| {
            let route = format!("POST channels/{thread}/");
            discord.state().times_of(&route).len()
        });
        assert_eq!(posts, [2, if scope == "user" { 4 } else { 1 }]);
    }
}

#[test]
fn a_post_that_was_limited_comes_once_the_limit_is_over() {
    let (discord, thread) = start_game("2d");
    for (scope, (user, mv)) in ["user", "global"].into_iter().zip(MOVES) {
        fail_post(&discord, thread, Fault::Limited { seconds: 1, scope });
        announce(&discord, user, thread, mv);
        discord.drain();
    }
    check_posted_in_order_and_once(&discord, thread, 2);
}

#[test]
fn tidying_that_is_limited_or_hangs_delays_no_board() {
    let limit = Fault::Limited {
        seconds: 600,
        scope: "user",
    };
    for fault in [limit, Fault::Hang] {
        let (discord, thread) = start_game("2d");
        let edit = format!("PATCH channels/{thread}/");
        discord.state().faults.push((edit.clone(), fault));
        for (user, mv) in MOVES {
            announce(&discord, user, thread, mv);
            discord.wait_for(|state| state.faults.is_empty().then_some(()));
        }
        board(&discord, thread, 4);
        assert_eq!(discord.state().times_of(&edit).len(), 1);
        assert_eq!(discord.count("SELECT sum(attempts) FROM outbox"), 0);
    }
}

#[test]
fn games_start_in_the_channel_while_threads_are_limited() {
    let mut discord = Discord::listen();
    discord.start_bot();
    let limit = Fault::Limited {
        seconds: 250,
        scope: "user",
    };
    discord.state().faults.push(("/threads".to_owned(), limit));
    for count in 1..=2 {
        another_game(&discord, "2d");
        let first = board(&discord, CHANNEL, count);
        assert_eq!(first.pings, [ANN, BOB]);
        let before = discord.state().messages[&(first.id - 1)].clone();
        check_has(&before.content, "played here in the channel");
    }
    assert_eq!(discord.state().times_of("/threads").len(), 1);
}

#[test]
fn a_backlog_is_posted_in_order_and_once_after_a_kill() {
    let (mut discord, first) = start_game("2d");
    let threads = Vec::from_iter((0..9).map(|_| another_game(&discord, "2d")).chain([first]));
    fail_post(
        &discord,
        threads[0],
        Fault::Limited {
            seconds: 600,
            scope: "global",
        },
    );
    threads.iter().for_each(|&thread| play(&discord, thread, 3));
    discord.kill_bot();
    discord
        .database()
        .execute("UPDATE outbox SET not_before = 0", ())
        .unwrap();
    discord.start_bot();
    threads
        .iter()
        .for_each(|&thread| check_posted_in_order_and_once(&discord, thread, 3));
}

#[test]
fn a_refusal_is_not_tried_again_and_the_game_goes_on() {
    let mut discord = Discord::listen();
    discord.start_bot();
    let out_of_reach = [10_003, 10_004, 50_001, 50_013];
    let refused = [
        10_007, 10_008, 10_013, 40_005, 40_058, 50_006, 50_007, 50_024, 50_035, 50_278, 160_005,
        160_006, 200_000, 200_001,
    ];
    for code in out_of_reach.into_iter().chain(refused) {
        let thread = another_game(&discord, "2d");
        let in_parent = discord.state().boards(CHANNEL).len();
        fail_post(
            &discord,
            thread,
            error(if code < 20_000 { 404 } else { 403 }, code),
        );
        announce(&discord, ANN, thread, "c1-c3");
        discord.drain();
        assert_eq!(
            discord
                .state()
                .times_of(&format!("POST channels/{thread}/"))
                .len(),
            2,
            "{code}"
        );
        let has_moved = discord.state().boards(CHANNEL).len() > in_parent;
        assert_eq!(has_moved, out_of_reach.contains(&code), "{code}");
        let game = discord.count("SELECT max(id) FROM games");
        let is_held = discord.count(&format!(
            "SELECT running_since IS NULL FROM games WHERE id = {game}"
        ));
        assert_eq!(is_held == 1, !has_moved, "{code}");
        let reply = json!({"announcement": "i11-g9", "game": game.to_string()});
        check_has(
            &discord.slash(BOB, CHANNEL, "move", reply).content,
            "You played",
        );
    }

    let archived = another_game(&discord, "2d");
    fail_post(&discord, archived, error(400, 50_083));
    play(&discord, archived, 1);
    check_posted_in_order_and_once(&discord, archived, 1);
}

#[test]
fn a_move_stands_whatever_becomes_of_its_answer() {
    let mut discord = Discord::listen();
    discord.start_bot();
    let dead = [
        error(404, 10_015),
        error(404, 10_062),
        error(401, 50_027),
        error(400, 40_060),
    ];
    let limit = Fault::Limited {
        seconds: 1,
        scope: "user",
    };
    let passing = [error(503, 0), Fault::FalseAlarm, limit];
    for (fault, tries) in dead
        .map(|fault| (fault, 1))
        .into_iter()
        .chain(passing.map(|fault| (fault, 2)))
    {
        let thread = another_game(&discord, "2d");
        discord.state().faults.push(("callback".to_owned(), fault));
        let id = discord.start_slash(
            sender(ANN, thread),
            "move",
            &json!({"announcement": "c1-c3"}),
        );
        board(&discord, thread, 2);
        discord.wait_for(|state| {
            (state.times_of(&format!("interactions/{id}/")).len() == tries).then_some(())
        });
    }
    assert!(discord.stop_bot().success());
    assert!(!discord.log().contains("secret-") && !discord.log().contains(TOKEN));
}

#[test]
fn a_server_that_removes_the_bot_is_deleted_after_thirty_days_and_one_that_is_down_is_not() {
    let (mut discord, _) = start_game("2d");
    let mut month_later = |servers: Vec<u64>, unavailable: Option<bool>| {
        if let Some(unavailable) = unavailable {
            discord.state().gateway.dispatch(
                "GUILD_DELETE",
                &json!({"id": SERVER.to_string(), "unavailable": unavailable}),
            );
        } else {
            discord.stop_bot();
            discord.state().servers.clear();
            discord.start_bot();
        }
        let is_frozen = "SELECT count(*) FROM games WHERE running_since IS NULL";
        discord.until(|| (discord.count(is_frozen) == 1).then_some(()));
        discord.stop_bot();
        skip_playing_time(&discord, Duration::from_secs(31 * 24 * 3600));
        discord.state().servers = servers;
        discord.start_bot();
        discord.slash(ANN, CHANNEL, "games", json!({})).content
    };
    check_has(&month_later(vec![SERVER], Some(true)), "1 running");
    check_has(&month_later(vec![], None), "no game running");
}

#[test]
fn a_server_that_is_down_when_the_bot_connects_has_its_clocks_stopped_until_it_is_back() {
    let (mut discord, _) = start_game_in_haste("2d");
    let elsewhere = Sender {
        server: SERVER + 1,
        ..sender(ANN, CHANNEL)
    };
    let joined = server(elsewhere.server);
    discord.state().gateway.dispatch("GUILD_CREATE", &joined);
    discord.answer_to(discord.start_slash(elsewhere, "challenge", &json!({})));
    discord.stop_bot();
    discord.state().servers.push(elsewhere.server);
    discord.state().down.push(SERVER);
    discord.start_bot();
    let stopped = || discord.count("SELECT count(*) FROM games WHERE running_since IS NULL");
    discord.until(|| (stopped() == 1).then_some(()));
    assert_eq!(
        discord.count("SELECT count(*) FROM servers WHERE absent_since IS NULL"),
        1
    );
    discord
        .state()
        .gateway
        .dispatch("GUILD_CREATE", &server(SERVER));
    discord.until(|| (stopped() == 0).then_some(()));
}
