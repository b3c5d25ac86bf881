//! How long somebody on a small server waits behind the work of a large one.

use std::thread::sleep;
use std::time::{Duration, Instant};

use rusqlite::Result;
use serde_json::json;

use crate::filler::{Filler, NewGame};
use crate::population::{Population, REGULAR};
use crate::stand_in::{Discord, Message, Sender, server};
use crate::timing::{ask, at_a_rate, busiest_second, within};

const SERVER: u32 = 5000;
const PLAYERS: u32 = 5000;
const FIRST_GAME: u32 = 100_001;
const RESULTS: u32 = 50_000;
const RUNNING: u32 = 3000;
/// This player has 1,000 finished games, and the next has 50 running ones.
const VETERAN: u32 = SERVER * 1000;
const BUSY_PLAYER: u32 = VETERAN + 1;
const MODERATOR: u32 = VETERAN + 2;
/// 125 of the running games began here, and all the rest in the server's main channel.
const BUSY_CHANNEL: u32 = SERVER + 1;
const MANAGE_SERVER: &str = "309237763104";
const WAITS_HEAD: &str =
    "| `help`, behind | Longest wait | Alone | Watched for |\n|---|---|---|---|";

pub fn run() {
    let mut world = Population::new(10_000);
    Filler::run(&world.discord, add_large_server);
    world.discord.state().servers.push(SERVER.into());
    world
        .discord
        .state()
        .member_permissions
        .insert(MODERATOR.into(), MANAGE_SERVER);
    world.discord.start_bot();
    // The first backup, and the check of the database before it, are over by then.
    world.discord.until(|| {
        world
            .discord
            .log()
            .contains("made the daily backup")
            .then_some(())
    });

    quick_requests(&world.discord);
    keystrokes(&mut world);
    league_start(&mut world);
    long_work(&mut world);
}

fn add_large_server(filler: &mut Filler<'_>) -> Result<()> {
    filler.add_server(SERVER, PLAYERS)?;
    let mut is_running = [vec![false; RESULTS as usize], vec![true; RUNNING as usize]].concat();
    // The oldest and the newest game have results, and the running ones lie all over the file.
    filler.rng.shuffle(&mut is_running[1..]);
    let last = is_running.len() - 1;
    let a_result = is_running
        .iter()
        .rposition(|&is_running| !is_running)
        .unwrap();
    is_running.swap(a_result, last);
    let mut counts = [0, 0];
    for (id, is_running) in (FIRST_GAME..).zip(is_running) {
        let count = counts[usize::from(is_running)];
        counts[usize::from(is_running)] += 1;
        let red = match (is_running, count) {
            (true, ..50) => BUSY_PLAYER,
            (false, _) if count % 50 == 25 => VETERAN,
            _ => VETERAN + filler.rng.u32(3..PLAYERS / 2),
        };
        let black = VETERAN + filler.rng.u32(PLAYERS / 2..PLAYERS);
        let is_in_the_busy_channel = is_running && (50..175).contains(&count);
        filler.add_game(&NewGame {
            id,
            server: SERVER,
            began_in: if is_in_the_busy_channel {
                BUSY_CHANNEL
            } else {
                SERVER
            },
            players: [red, black],
            is_running,
        })?;
    }
    Ok(())
}

fn member(user: u32) -> Sender {
    Sender {
        user: user.into(),
        server: SERVER.into(),
        channel: SERVER.into(),
    }
}

fn median(mut measure: impl FnMut() -> Duration) -> Duration {
    within(0.5, &mut Vec::from_iter((0..101).map(|_| measure())))
}

fn help(discord: &Discord) -> Duration {
    ask(discord, REGULAR, "help")
}

fn quick_requests(discord: &Discord) {
    println!("| `help`, behind | Median wait | Alone |\n|---|---|---|");
    let requests: [(&str, &dyn Fn() -> u64); 3] = [
        ("A profile of 1,000 games", &|| {
            discord.start_slash(member(VETERAN), "profile", &json!({}))
        }),
        ("The leaderboard", &|| {
            discord.start_slash(member(VETERAN), "leaderboard", &json!({}))
        }),
        ("A moderator's keystroke", &|| {
            discord.start_typing(member(MODERATOR), "annul", "game", "user5")
        }),
    ];
    for (name, start) in requests {
        let behind = median(|| {
            let request = start();
            let delay = help(discord);
            discord.delay_of(request);
            delay
        });
        println!(
            "| {name} | {behind:.1?} | {:.1?} |",
            median(|| help(discord))
        );
    }
}

fn keystrokes(world: &mut Population) {
    println!("\n| A keystroke | Median | `help` | Ratio |\n|---|---|---|---|");
    let in_the_busy_channel = Sender {
        channel: BUSY_CHANNEL.into(),
        ..member(MODERATOR)
    };
    let keystrokes = [
        (
            "A move, with 50 games",
            member(BUSY_PLAYER),
            "move",
            "announcement",
            "2",
        ),
        (
            "A game, with 50 games",
            member(BUSY_PLAYER),
            "move",
            "game",
            "",
        ),
        (
            "A name that fits none of those",
            member(BUSY_PLAYER),
            "move",
            "game",
            "zz",
        ),
        (
            "A game, in a channel of 125",
            in_the_busy_channel,
            "board",
            "game",
            "",
        ),
        (
            "A name that fits none of those",
            in_the_busy_channel,
            "board",
            "game",
            "zz",
        ),
    ];
    for (name, from, command, option, typed) in keystrokes {
        let discord = &world.discord;
        let mut times = [Vec::new(), Vec::new()];
        for _ in 0..301 {
            times[0].push(discord.delay_of(discord.start_typing(from, command, option, typed)));
            times[1].push(help(discord));
        }
        let [keystroke, help] = times.map(|mut times| within(0.5, &mut times));
        let ratio = keystroke.div_duration_f64(help);
        println!("| {name} | {keystroke:.2?} | {help:.2?} | {ratio:.1} |");
    }
    at_a_rate(200, 10, |step| {
        let (_, from, command, option, typed) = keystrokes[step as usize % keystrokes.len()];
        world.discord.start_typing(from, command, option, typed)
    });
    println!(
        "\nafter 10 s of 200 keystrokes a second, a board comes in {:.0?}",
        world.time_a_board()
    );
}

/// Asks for `help` a hundred times a second, from just after `start` until the query gives 0.
fn behind(discord: &Discord, name: &str, start: impl FnOnce(), unfinished: &str) {
    let alone = median(|| help(discord));
    let database = discord.database();
    let began = Instant::now();
    start();
    let mut delays = vec![help(discord)];
    let is_unfinished = || {
        database
            .query_row(unfinished, (), |row| row.get::<_, bool>(0))
            .unwrap()
    };
    while is_unfinished() || began.elapsed() < Duration::from_secs(1) {
        sleep(Duration::from_millis(10));
        delays.push(help(discord));
    }
    let longest = within(1.0, &mut delays);
    println!(
        "| {name} | {longest:.0?} | {alone:.1?} | {:.1?} |",
        began.elapsed()
    );
}

fn league_start(world: &mut Population) {
    // Before any game begins, Discord is asked about each entrant.
    const UNSENT: &str = "SELECT NOT EXISTS (SELECT 1 FROM league_games)
                          OR EXISTS (SELECT 1 FROM jobs) OR EXISTS (SELECT 1 FROM outbox)";
    let discord = &world.discord;
    discord.state().other_channels.push(SERVER.into());
    let order = |name: &str| discord.start_slash(member(MODERATOR), name, &json!({}));
    discord.answer_to(order("league open"));
    discord.drain();
    let is_the_sign_up = |post: &&Message| post.content.contains("sign-up is open");
    let sign_up = discord.wait_for(|state| state.messages.values().find(is_the_sign_up).cloned());
    for entrant in (1..=140).map(|number| member(MODERATOR + number)) {
        discord.answer_to(discord.start_press_as(entrant, &sign_up, "Join"));
    }
    discord.drain();

    let before = discord.state().times_of("channels/").len();
    let start = || {
        order("league start");
    };
    println!("\n{WAITS_HEAD}");
    behind(discord, "Starting a league of 140", start, UNSENT);
    let state = discord.state();
    let threads = state.times_of(&format!("channels/{SERVER}/threads")).len();
    let requests = &state.times_of("channels/")[before..];
    println!(
        "\nits {threads} threads and their posts took {} requests, {} a second at most",
        requests.len(),
        busiest_second(requests)
    );
}

fn long_work(world: &mut Population) {
    const JOBS: &str = "SELECT count(*) FROM jobs";
    let discord = &world.discord;
    let confirm = |from: Sender, command: &str, options, label: &'static str| {
        let question = discord.answer_to(discord.start_slash(from, command, &options));
        move || {
            discord.start_press_as(from, &question, label);
        }
    };
    let dispatch = |kind: &str, payload| discord.state().gateway.dispatch(kind, &payload);
    let remove = || dispatch("GUILD_DELETE", json!({"id": SERVER.to_string()}));

    println!("\n{WAITS_HEAD}");
    for (name, game) in [
        ("oldest", FIRST_GAME),
        ("newest", FIRST_GAME + RESULTS + RUNNING - 1),
    ] {
        let annul = confirm(
            member(MODERATOR),
            "annul",
            json!({"game": game.to_string()}),
            "Confirm",
        );
        behind(discord, &format!("Annulling the {name} game"), annul, JOBS);
    }
    assert_eq!(
        discord.count("SELECT count(*) FROM games WHERE is_annulled"),
        2
    );
    let export = confirm(member(VETERAN), "privacy", json!({}), "Export");
    behind(discord, "Exporting a player with 1,000 games", export, JOBS);
    let delete = confirm(
        member(VETERAN),
        "privacy",
        json!({"action": "delete"}),
        "Delete",
    );
    behind(discord, "Deleting that player", delete, JOBS);
    assert_eq!(
        discord.count("SELECT count(*) FROM games WHERE red_id < 0"),
        1000
    );
    behind(discord, "Stopping 3,000 clocks on a removal", remove, JOBS);
    let invite = || dispatch("GUILD_CREATE", server(SERVER.into()));
    behind(discord, "Reposting their boards", invite, JOBS);
    let backlog = discord.count("SELECT count(*) FROM outbox");
    let slowest_board = (0..20).map(|_| world.time_a_board()).max().unwrap();

    let discord = &world.discord;
    let change = |sql: String| discord.database().execute_batch(&sql).unwrap();
    // They fall due in a few seconds, so that writing this is not part of what is measured.
    change(format!(
        "BEGIN IMMEDIATE; DELETE FROM outbox;
         UPDATE games SET held_since = NULL, is_seen = 1, reminded = 2, warning = 'in_channel',
                          red_left = 8000, black_left = 8000,
                          running_since = (SELECT reading FROM stopwatch),
                          alarm = (SELECT reading FROM stopwatch) + 8000
         WHERE server_id = {SERVER} AND ended_at IS NULL; COMMIT"
    ));
    // A game whose check comes too late is given more time.
    let running = format!("FROM games WHERE server_id = {SERVER} AND ended_at IS NULL");
    let unjudged = format!("SELECT EXISTS (SELECT 1 {running} AND red_left = black_left)");
    behind(discord, "3,000 timeouts due together", || (), &unjudged);
    let spared = discord.count(&format!("SELECT count(*) {running}"));

    discord
        .state()
        .gateway
        .dispatch("GUILD_DELETE", &json!({"id": SERVER.to_string()}));
    let removed = format!("SELECT count(*) FROM servers WHERE id = {SERVER} AND alarm NOT NULL");
    discord.until(|| (discord.count(&removed) == 1).then_some(()));
    let expire = || change(format!("UPDATE servers SET alarm = 0 WHERE id = {SERVER}"));
    let stored = format!("SELECT count(*) FROM servers WHERE id = {SERVER}");
    behind(discord, "Erasing the server", expire, &stored);
    println!("\n{spared} of the timeouts could not be checked in time");
    println!(
        "\nbehind a backlog of {backlog} posts, 20 boards each came within {slowest_board:.0?}"
    );
}
