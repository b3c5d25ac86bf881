//! The gateway drops the bot, falls silent, or sends odd events.

use std::time::Duration;

use serde_json::json;

use crate::stand_in::{
    CHANNEL, DialFault, Disconnect, Discord, Fault, SERVER, Sender, sender, server,
};
use crate::support::{
    ANN, BOB, announce, another_game, board, check_has, check_posted_in_order_and_once, play, run,
    skip_playing_time, start_game, start_game_in_haste,
};

const ABSENT: &str = "SELECT count(*) FROM servers WHERE absent_since IS NOT NULL";

#[track_caller]
fn check_answers(discord: &Discord) {
    let games = discord.slash(ANN, CHANNEL, "games", json!({}));
    check_has(&games.content, "1 running");
}

/// Returns once the bot has dealt with every event that was sent before.
fn catch_up(discord: &Discord) {
    let elsewhere = Sender {
        server: SERVER + 1,
        ..sender(ANN, CHANNEL)
    };
    discord.answer_to(discord.start_slash(elsewhere, "help", &json!({})));
}

#[test]
fn a_session_is_resumed_after_any_drop_that_allows_it_and_misses_no_command() {
    let (discord, _) = start_game_in_haste("2d");
    let drops = [
        Disconnect::Reset,
        Disconnect::CloseCode(4000),
        Disconnect::CloseCode(4003),
        Disconnect::CloseWithoutCode,
        Disconnect::AskToReconnect,
    ];
    for how in drops {
        discord.state().gateway.disconnect(how);
        check_answers(&discord);
    }
    let gateway = &discord.state().gateway;
    assert_eq!((gateway.identifies, gateway.resumes), (1, 5));
}

#[test]
fn a_session_that_is_over_is_replaced() {
    let (discord, _) = start_game_in_haste("2d");
    for how in [Disconnect::CloseCode(4003), Disconnect::InvalidSession] {
        discord.state().gateway.end_session();
        discord.state().gateway.disconnect(how);
        discord.wait_for_connection();
        check_answers(&discord);
    }
    let gateway = &discord.state().gateway;
    assert_eq!((gateway.identifies, gateway.resumes), (3, 0));
}

#[test]
fn a_resume_that_gets_no_answer_is_tried_again() {
    let (discord, _) = start_game_in_haste("2d");
    discord.state().gateway.ignored_resumes = 1;
    discord.state().gateway.disconnect(Disconnect::Reset);
    check_answers(&discord);
    assert_eq!(discord.state().gateway.identifies, 1);
}

#[test]
fn dials_that_fail_are_explained_and_repeated() {
    let (discord, _) = start_game_in_haste("2d");
    let faults = [
        DialFault::Cut,
        DialFault::Closed,
        DialFault::Forbidden,
        DialFault::Hang,
    ];
    discord.state().gateway.dial_faults.extend(faults);
    discord.state().gateway.disconnect(Disconnect::Reset);
    check_answers(&discord);
    assert_eq!(discord.state().gateway.identifies, 1);
    for cause in [
        "status 403 came in place of a WebSocket",
        "A firewall may be dropping",
        "with code 4000 (\"not now\")",
    ] {
        check_has(&discord.log(), cause);
    }
}

#[test]
fn the_doctor_tests_the_gateway_without_identifying() {
    let discord = Discord::listen();
    let doctor = || run(&mut discord.samurai(&["doctor"]), "").out;
    check_has(&doctor(), "ok     gateway");
    let refusal = DialFault::Forbidden;
    discord.state().gateway.dial_faults.push_back(refusal);
    let report = doctor();
    check_has(&report, "FAULT  gateway: cannot connect to ws://");
    check_has(&report, "a proxy or a firewall");
    assert_eq!(discord.state().gateway.identifies, 0);
}

#[test]
fn a_fatal_close_code_ends_the_process_with_its_reason() {
    let mut discord = Discord::listen();
    for code in [4004, 4010, 4011, 4012, 4013, 4014] {
        discord.start_bot();
        let close = Disconnect::CloseCode(code);
        discord.state().gateway.disconnect(close);
        assert_eq!(discord.wait_for_exit().code(), Some(1));
        let log = discord.log();
        let last_line = log.lines().last().unwrap();
        check_has(last_line, &format!("code {code}"));
        check_has(last_line, "closed by the stand-in");
        assert_eq!(last_line.contains("DISCORD_TOKEN"), code == 4004);
    }
}

#[test]
fn every_heartbeat_has_the_last_sequence_number() {
    let mut discord = Discord::listen();
    discord.state().gateway.heartbeat_interval_ms = 100;
    discord.start_bot();
    another_game(&discord, "2d");
    discord.state().gateway.disconnect(Disconnect::Reset);
    discord.wait_for_connection();
    catch_up(&discord);
    discord.state().gateway.heartbeats.clear();
    // The first may have left before the last event came.
    let heartbeats =
        discord.wait_for(|state| state.gateway.heartbeats.get(1..4).map(<[_]>::to_vec));
    for (sent, latest) in heartbeats {
        assert_eq!(sent, Some(latest));
    }
}

/// Bob is to move, and the bot has just started with a few seconds left on his clock.
fn nearly_out_of_time() -> (Discord, u64) {
    let (mut discord, thread) = start_game_in_haste("1m");
    discord.slash(BOB, CHANNEL, "settings", json!({"reminders": "off"}));
    play(&discord, thread, 1);
    discord.drain();
    discord.stop_bot();
    let left = discord.count("SELECT running_since + black_left - reading FROM games, stopwatch");
    skip_playing_time(&discord, Duration::from_millis(left as u64 - 3000));
    // With his warning behind him, the deadline is the next alarm.
    let sql =
        "UPDATE games SET reminded = 1, warning = 'in_channel', alarm = running_since + black_left";
    discord.database().execute(sql, ()).unwrap();
    discord.start_bot();
    discord.until(|| {
        discord
            .log()
            .ends_with("the clocks are running\n")
            .then_some(())
    });
    (discord, thread)
}

#[test]
fn a_silent_connection_is_replaced_and_nobody_loses_on_time_meanwhile() {
    let (discord, thread) = nearly_out_of_time();
    discord.state().gateway.disconnect(Disconnect::Silence);
    let answer = announce(&discord, BOB, thread, "i11-g9");
    check_has(&answer.content, "You played");
    assert_eq!(discord.state().gateway.resumes, 1);
    check_posted_in_order_and_once(&discord, thread, 2);
}

#[test]
fn nobody_loses_on_time_while_the_api_is_down() {
    let (discord, thread) = nearly_out_of_time();
    let failure = Fault::Error {
        status: 503,
        code: 0,
    };
    // These probes outlast the time that Bob has left.
    let outage = std::iter::repeat_n(("GET users/@me".to_owned(), failure), 8);
    discord.state().faults.extend(outage);
    discord.wait_for(|state| state.faults.is_empty().then_some(()));
    assert_eq!(discord.count("SELECT count(*) FROM results"), 0);
    check_has(&board(&discord, thread, 3).content, "ran out of time");
}

#[test]
fn a_servers_events_take_effect_in_order() {
    let (discord, _) = start_game("2d");
    let id = SERVER.to_string();
    for _ in 0..50 {
        let mut state = discord.state();
        let outage = json!({"id": id, "unavailable": true});
        state.gateway.dispatch("GUILD_DELETE", &outage);
        state.gateway.dispatch("GUILD_CREATE", &server(SERVER));
        drop(state);
        catch_up(&discord);
        assert_eq!(discord.count(ABSENT), 0, "it is left frozen");

        discord.start_slash(sender(ANN, CHANNEL), "games", &json!({}));
        let kick = json!({"id": id});
        discord.state().gateway.dispatch("GUILD_DELETE", &kick);
        // The commands outlive the bot's user, and must not call the deletion off either.
        discord.slash(ANN, CHANNEL, "games", json!({}));
        let doomed = discord.count("SELECT count(*) FROM servers WHERE alarm IS NOT NULL");
        assert_eq!(doomed, 1, "its deletion is called off");
    }
}

#[test]
fn odd_payloads_cost_nothing_and_unreadable_ones_are_logged_by_kind() {
    let (discord, thread) = start_game("2d");
    let oddities = json!({
        "avatar_decoration_data": {"asset": "no hash", "sku_id": null},
        "collectibles": {"nameplate": {"sku_id": null}},
    });
    discord.state().user_fields.insert(ANN, oddities);
    play(&discord, thread, 1);

    let mut odd_server = server(SERVER);
    odd_server["stickers"] = json!([{"id": "1", "format_type": null}]);
    odd_server["threads"] = json!([{"id": "2", "member_count": 300}]);
    let outage = json!({"id": SERVER.to_string(), "unavailable": true});
    for (kind, event) in [
        ("GUILD_DELETE", outage),
        ("GUILD_CREATE", odd_server),
        ("GUILD_DELETE", json!({"name": "a private detail"})),
        ("SOMETHING_NEW", json!({"name": "a private detail"})),
    ] {
        discord.state().gateway.dispatch(kind, &event);
    }
    catch_up(&discord);
    assert_eq!(discord.count(ABSENT), 0);

    let no_name = json!({"username": ["a private detail"]});
    discord.state().user_fields.insert(BOB, no_name);
    let answer = announce(&discord, BOB, thread, "i11-g9");
    check_has(&answer.content, "nothing has changed");
    let log = discord.log();
    for kind in ["GUILD_DELETE", "INTERACTION_CREATE", "SOMETHING_NEW"] {
        check_has(&log, &format!("kind={kind:?}"));
    }
    assert!(!log.contains("private detail") && !log.contains("secret-"));
}
