//! What the club needs of Discord itself: its welcome, shares, and uploads.

use samurai::rules::Board;
use serde_json::json;

use crate::stand_in::{CHANNEL, Discord, Fault, SERVER, State, server};
use crate::support::{ANN, BOB, check_has, fail_post, public_posts, with_a_moderator};

/// Every label starts so, and the moves come first.
const FIRST_MOVE: &str = "";

#[test]
fn only_a_server_that_has_just_added_the_bot_is_welcomed() {
    const NEW: u64 = 11;
    let mut discord = with_a_moderator();
    let welcomes = |state: &State| public_posts(state, "New to it?").len();
    discord.slash(ANN, CHANNEL, "help", json!({}));
    discord.drain();
    assert_eq!(welcomes(&discord.state()), 0);

    discord.state().servers.push(NEW);
    discord
        .state()
        .gateway
        .dispatch("GUILD_CREATE", &server(NEW));
    discord.wait_for(|state| (welcomes(state) > 0).then_some(()));
    discord.drain();
    discord.stop_bot();
    discord.start_bot();
    for (event, data) in [
        (
            "GUILD_DELETE",
            json!({"id": NEW.to_string(), "unavailable": true}),
        ),
        ("GUILD_CREATE", server(NEW)),
    ] {
        discord.state().gateway.dispatch(event, &data);
    }
    discord.slash(ANN, CHANNEL, "help", json!({}));
    discord.drain();
    assert_eq!(welcomes(&discord.state()), 1);
}

#[test]
fn two_presses_on_the_panel_start_a_game_whose_gif_can_be_shared() {
    let discord = with_a_moderator();
    discord.slash(ANN, CHANNEL, "panel", json!({}));
    let panel = discord.wait_for(|state| public_posts(state, "Samurai club").pop());
    discord.press(ANN, &panel, "Play");
    check_has(&discord.press(BOB, &panel, "Play").content, "has begun");
    discord.wait_for(|state| public_posts(state, "Games in progress").pop());

    let question = discord.slash(ANN, CHANNEL, "end", json!({}));
    discord.press(ANN, &question, "Confirm");
    let replay = discord.slash(BOB, CHANNEL, "replay", json!({"game": "1"}));
    discord.press(BOB, &replay, "Share");
    let shared = discord.wait_for(|state| public_posts(state, "Shared by").pop());
    assert!(shared.pings.is_empty() && shared.file.unwrap().bytes.starts_with(b"GIF8"));
}

#[test]
fn an_upload_is_fetched_only_if_it_should_be_and_with_no_token() {
    let discord = with_a_moderator();
    let board = Board::standard().to_string();
    discord.state().uploads.extend([
        ("/attachments/board.txt".to_owned(), board),
        ("/attachments/long.txt".to_owned(), " ".repeat(70_000)),
    ]);
    let upload = |user, host: &str, name: &str, size: u32| {
        let file = json!({"url": format!("{host}/attachments/{name}"), "size": size});
        discord
            .slash(user, CHANNEL, "board", json!({"file": file}))
            .content
    };
    let fetches = || discord.state().times_of("/attachments/").len();
    let (here, other) = (&discord.url, Discord::listen());

    check_has(&upload(BOB, here, "board.txt", 242), "Manage Server");
    check_has(&upload(ANN, here, "board.txt", 70_000), "over 64 KB");
    check_has(&upload(ANN, &other.url, "board.txt", 242), "couldn't fetch");
    assert_eq!((fetches(), other.state().requests.len()), (0, 0));

    check_has(&upload(ANN, here, "moved.txt", 242), "couldn't fetch");
    assert_eq!(fetches(), 1);
    check_has(&upload(ANN, here, "long.txt", 242), "over 64 KB");
    check_has(&upload(ANN, here, "board.txt", 242), "Is this your board?");
}

#[test]
fn the_club_follows_what_discord_says_of_its_channel() {
    let discord = with_a_moderator();
    let wait_for_state = |state: &str| {
        let sql = format!("SELECT count(*) FROM home_channels WHERE {state}");
        discord.until(|| (discord.count(&sql) == 1).then_some(()));
    };
    let announce = |event: &str| {
        let channel = json!({"id": CHANNEL.to_string(), "guild_id": SERVER.to_string()});
        discord.state().gateway.dispatch(event, &channel);
    };
    let forbidden = Fault::Error {
        status: 403,
        code: 50_013,
    };
    fail_post(&discord, CHANNEL, forbidden);
    discord.slash(ANN, CHANNEL, "panel", json!({}));
    wait_for_state("state = 'shut'");
    announce("CHANNEL_UPDATE");
    wait_for_state("state = 'open' AND is_seen_by_all");
    assert_eq!(public_posts(&discord.state(), "Samurai club").len(), 1);

    discord.state().shut_out.push(BOB);
    announce("CHANNEL_UPDATE");
    discord.drain();
    wait_for_state("NOT is_seen_by_all");
    announce("CHANNEL_DELETE");
    wait_for_state("state = 'gone'");
}

#[test]
fn the_server_plays_a_whole_game_by_vote_through_a_kill() {
    let mut discord = with_a_moderator();
    discord.slash(ANN, CHANNEL, "panel", json!({}));
    let panel = discord.wait_for(|state| public_posts(state, "Samurai club").pop());
    discord.press(BOB, &panel, "Play together");
    let mut post = discord.wait_for(|state| public_posts(state, "Anybody can vote").pop());
    assert_ne!(post.channel, CHANNEL);
    discord.press(BOB, &post, "Follow");
    for turn in 1.. {
        let preview = discord.press(BOB, &post, FIRST_MOVE);
        check_has(
            &discord.press(BOB, &preview, "Vote").content,
            "Your vote is for",
        );
        // The window is closed behind the bot's back, to spare the test its hours.
        if turn == 1 {
            discord.kill_bot();
        }
        let close = "UPDATE games SET alarm = 0, running_since = -allotted";
        discord.database().execute(close, ()).unwrap();
        if turn == 1 {
            discord.start_bot();
        }
        discord.slash(ANN, CHANNEL, "help", json!({}));
        post = discord.wait_for(|state| state.boards(post.channel).get(turn).cloned());
        check_has(&post.content, "with the only vote");
        assert_eq!(post.pings, [BOB]);
        if post.content.contains("Took part") {
            break;
        }
        discord.drain();
    }
    let file = post.file.unwrap();
    assert!(file.name.ends_with(".gif") && file.bytes.starts_with(b"GIF8"));
    assert_eq!(discord.count("SELECT count(*) FROM standings"), 0);
}
