//! Registering the commands, and what a server or the portal can get wrong in adding the app.

use serde_json::{Value, json};

use crate::stand_in::{CHANNEL, Discord, Fault, SERVER, Sender, TOKEN, sender};
use crate::support::{ANN, BOB, board, check_has, run};

const REFUSAL: Fault = Fault::Error {
    status: 400,
    code: 50_035,
};

fn writes(discord: &Discord) -> usize {
    discord.state().times_of("PUT applications").len()
}

/// The help has links once the bot has learnt the commands' ids.
fn wait_for_links(discord: &Discord) -> String {
    discord.until(|| {
        let help = discord.slash(ANN, CHANNEL, "help", json!({})).content;
        help.contains("</samurai move:").then_some(help)
    })
}

#[test]
fn commands_are_written_only_when_they_differ_and_an_entry_point_stays() {
    let mut discord = Discord::listen();
    discord.state().commands = json!([{"name": "launch", "type": 4, "handler": 2}]);
    for _ in 0..2 {
        discord.start_bot();
        wait_for_links(&discord);
        discord.stop_bot();
        assert_eq!(writes(&discord), 1);
    }
    assert_eq!(discord.state().commands[3]["handler"], 2);

    discord.state().commands[0]["options"][0]["description_localizations"]["fr"] = json!("Ancien");
    discord.start_bot();
    discord.until(|| (writes(&discord) == 2).then_some(()));
}

#[test]
fn a_refusal_stops_only_a_bot_that_has_no_commands() {
    let mut discord = Discord::listen();
    discord.state().faults.push(("PUT".to_owned(), REFUSAL));
    discord.spawn_bot();
    assert_eq!(discord.wait_for_exit().code(), Some(1));
    check_has(
        discord.log().lines().last().unwrap(),
        "cannot register the commands: Discord answered \"refused by the stand-in for [token]\" \
         (status 400, code 50035)",
    );

    discord.start_bot();
    discord.stop_bot();
    discord.state().commands[0]["description"] = json!("An older one");
    for (request, step) in [
        ("PUT", "cannot update"),
        ("GET applications", "cannot read"),
    ] {
        discord.state().faults.push((request.to_owned(), REFUSAL));
        discord.start_bot();
        discord.until(|| discord.log().contains(step).then_some(()));
        discord.slash(ANN, CHANNEL, "games", json!({}));
        assert!(discord.stop_bot().success());
    }
    assert!(!discord.log().contains(TOKEN));
}

#[test]
fn registration_is_tried_again_after_a_refused_read_or_a_passing_fault() {
    let mut discord = Discord::listen();
    let limit = Fault::Limited {
        seconds: 1,
        scope: "user",
    };
    discord.state().faults.push(("PUT".to_owned(), limit));
    discord
        .state()
        .faults
        .push(("GET applications".to_owned(), REFUSAL));
    discord.start_bot();
    assert_eq!(writes(&discord), 2);
}

#[test]
fn the_help_links_every_command() {
    let mut discord = Discord::listen();
    discord.state().member_permissions.insert(ANN, "8");
    discord.start_bot();
    let commands = discord.state().commands.clone();
    let paths = Vec::from_iter(
        commands.as_array().unwrap()[..2]
            .iter()
            .flat_map(paths_under),
    );
    assert!(paths.contains(&"samurai-admin league open".to_owned()));
    for locale in ["en-GB", "fr"] {
        discord.state().locales.insert(ANN, locale);
        wait_for_links(&discord);
        let players = discord.slash(ANN, CHANNEL, "help", json!({}));
        let moderators = discord.answer_to(discord.start_click(ANN, &players, "admin-help"));
        let help = players.content + &moderators.content;
        for path in &paths {
            check_has(&help, &format!("</{path}:"));
        }
    }
}

/// The full name of each subcommand under a command or a group.
fn paths_under(entry: &Value) -> Vec<String> {
    let name = entry["name"].as_str().unwrap();
    let options = entry["options"].as_array().into_iter().flatten();
    let subcommands = options.filter(|option| option["type"].as_u64() <= Some(2));
    let paths = Vec::from_iter(
        subcommands
            .flat_map(paths_under)
            .map(|rest| format!("{name} {rest}")),
    );
    if paths.is_empty() {
        vec![name.to_owned()]
    } else {
        paths
    }
}

#[test]
fn the_apps_menu_posts_the_default_challenge() {
    let mut discord = Discord::listen();
    discord.start_bot();
    let entry = discord.state().commands[2].clone();
    assert_eq!(entry["name"], "Challenge to Samurai");
    assert_eq!(entry["type"], 2);
    let offer = discord.choose_from_apps_menu(ANN, BOB);
    let typed = discord.slash(ANN, CHANNEL, "challenge", json!({"opponent": 3}));
    // Each challenge draws a board of its own.
    let terms = |text: &str| text.replace(|it: char| it.is_ascii_digit(), "");
    assert_eq!(terms(&offer.content), terms(&typed.content));
    check_has(&offer.content, "<@2>");
    assert_eq!(offer.pings, [BOB]);
    discord.press(BOB, &offer, "Accept");
    board(&discord, offer.id, 1);
}

#[test]
fn a_game_that_could_not_be_seen_is_refused_with_the_remedy() {
    let mut discord = Discord::listen();
    discord.start_bot();
    discord.state().member_permissions.insert(BOB, "0");
    let refusal = discord.slash(ANN, CHANNEL, "challenge", json!({"opponent": BOB}));
    assert!(refusal.is_private);
    check_has(&refusal.content, "user2 can't see this channel");

    let without_the_bot = Sender {
        server: SERVER + 1,
        ..sender(ANN, CHANNEL)
    };
    let refusal = discord.answer_to(discord.start_slash(without_the_bot, "challenge", &json!({})));
    assert!(refusal.is_private);
    check_has(&refusal.content, "client_id=100&scope=bot");
    discord.answer_to(discord.start_slash(without_the_bot, "vacation", &json!({})));
    assert_eq!(discord.count("SELECT count(*) FROM servers"), 0);
}

#[test]
fn the_doctor_checks_what_add_app_would_install() {
    let discord = Discord::listen();
    let for_servers = |scope: &str, permissions: &str| {
        let scopes = ["applications.commands", scope];
        json!({"0": {"oauth2_install_params": {"scopes": scopes, "permissions": permissions}}})
    };
    for (settings, finding) in [
        (json!({"1": {}}), "Tick Guild Install"),
        (for_servers("identify", "0"), "add the scope `bot`"),
        (
            for_servers("bot", "309237713920"),
            "add these permissions: Attach Files\n",
        ),
        (
            for_servers("bot", "309237746688"),
            "ok     install settings",
        ),
    ] {
        discord.state().install_settings = settings;
        check_has(&run(&mut discord.samurai(&["doctor"]), "").out, finding);
    }
}
