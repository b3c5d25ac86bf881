//! The real binary under load, against the tests' stand-in Discord. An argument names the one part
//! to run. `docs/benchmarks.md` has the latest figures.
#![allow(clippy::unwrap_used, reason = "a benchmark fails by panicking")]

mod bystander;
mod filler;
mod population;
mod practice;
#[doc(hidden)]
#[path = "../../tests/binary/stand_in/mod.rs"]
pub mod stand_in;
mod timing;
mod votes;

use std::time::{Duration, Instant};

use serde_json::json;

use population::{GROWING_SERVER, Population, REGULAR};
use stand_in::{Discord, Sender};
use timing::{ask, at_a_rate, busiest_second, within};

const GAMES: u32 = 100_000;
const OUTBOX: &str = "SELECT count(*) FROM outbox";

type Part = fn(&mut Population);

fn main() {
    let wanted = std::env::args()
        .skip(1)
        .find(|argument| !argument.starts_with('-'));
    if wanted.as_deref().is_none_or(|wanted| wanted == "bystander") {
        println!("bystander");
        bystander::run();
        if wanted.is_some() {
            return;
        }
    }
    let parts: [(&str, Part); 7] = [
        ("status", status),
        ("scale", scale),
        ("burst", burst),
        ("steady", steady),
        ("memory", memory),
        ("votes", votes::run),
        ("practice", practice::run),
    ];
    let mut world = Population::new(GAMES);
    let megabytes = std::fs::metadata(world.discord.path("samurai.db"))
        .unwrap()
        .len()
        / 1_000_000;
    println!("{GAMES} games take {megabytes} MB");
    world.discord.start_bot();
    for (name, part) in parts {
        if wanted.as_deref().is_none_or(|wanted| wanted == name) {
            println!("\n{name}");
            part(&mut world);
            world.discord.drain();
        }
    }
}

/// Fails unless each was played.
fn delays_of_moves(discord: &Discord, moves: &[u64]) -> Vec<Duration> {
    assert!(
        moves
            .iter()
            .all(|&id| discord.answer_to(id).content.starts_with("You played"))
    );
    moves.iter().map(|&id| discord.delay_of(id)).collect()
}

/// The host's look at a running bot.
fn status(world: &mut Population) {
    let start = Instant::now();
    let ran = world.discord.samurai(&["status"]).output().unwrap();
    assert!(String::from_utf8_lossy(&ran.stdout).contains("games"));
    println!("`samurai status` takes {:.0?}", start.elapsed());
}

fn scale(large: &mut Population) {
    type Step = fn(&mut Population, u32) -> Duration;
    let mut small = Population::new(GAMES / 10);
    small.discord.start_bot();
    let steps: [(&str, u32, Step); 6] = [
        ("`games`, with 20 running", 301, |world, _| {
            ask(&world.discord, REGULAR, "games")
        }),
        ("`leaderboard`, of 50 players", 301, |world, _| {
            ask(&world.discord, REGULAR, "leaderboard")
        }),
        (
            "`leaderboard`, of 100 and of 1,000 players",
            301,
            |world, _| {
                ask(
                    &world.discord,
                    Sender {
                        server: GROWING_SERVER,
                        ..REGULAR
                    },
                    "leaderboard",
                )
            },
        ),
        ("A move", 301, |world, _| {
            let moved = world.start_move();
            delays_of_moves(&world.discord, &[moved])[0]
        }),
        ("Handling 20 alarms that are due", 31, due_alarms),
        ("Start-up, to the first answer", 31, |world, _| {
            world.discord.stop_bot();
            let start = Instant::now();
            world.discord.start_bot();
            ask(&world.discord, REGULAR, "help");
            start.elapsed()
        }),
    ];
    println!("| Median | A tenth of the data | All of it | Ratio |\n|---|---|---|---|");
    for (name, rounds, step) in steps {
        let mut times = [Vec::new(), Vec::new()];
        // The two take turns, so that a busy machine slows them alike.
        for round in 0..rounds {
            times[0].push(step(&mut small, round));
            times[1].push(step(large, round));
        }
        let [tenth, all] = times.map(|mut times| within(0.5, &mut times));
        println!(
            "| {name} | {tenth:.2?} | {all:.2?} | {:.2} |",
            all.div_duration_f64(tenth)
        );
        small.discord.drain();
        large.discord.drain();
    }
}

/// Makes 20 reminders due. Whatever is due is done before a request is answered.
fn due_alarms(world: &mut Population, round: u32) -> Duration {
    let due = "UPDATE games SET running_since = running_since - allotted / 5 * 4, alarm = 0
               WHERE id > ?1 AND id <= ?1 + 200 AND ended_at IS NULL";
    assert_eq!(
        world
            .discord
            .database()
            .execute(due, [3500 + 200 * round])
            .unwrap(),
        20
    );
    let delay = ask(&world.discord, REGULAR, "help");
    assert_eq!(
        world
            .discord
            .count("SELECT count(*) FROM games WHERE alarm = 0"),
        0
    );
    delay
}

fn burst(world: &mut Population) {
    let asked = at_a_rate(200, 10, |_| {
        world.discord.start_slash(REGULAR, "help", &json!({}))
    });
    let mut help = Vec::from_iter(asked.into_iter().map(|id| world.discord.delay_of(id)));
    let before = world.discord.count("SELECT count(*) FROM moves");
    let moved = at_a_rate(200, 10, |_| world.start_move());
    let mut moves = delays_of_moves(&world.discord, &moved);
    let saved = world.discord.count("SELECT count(*) FROM moves") - before;
    for (name, delays) in [("help", &mut help), ("moves", &mut moves)] {
        let [half, most, all] = [0.5, 0.99, 1.0].map(|share| within(share, delays));
        println!("{name}: half within {half:.1?}, 99% within {most:.1?}, all within {all:.1?}");
    }
    let start = Instant::now();
    world.discord.drain();
    let peak = busiest_second(&world.discord.state().times_of("channels/"));
    println!(
        "{saved} of {} saved; the last post came {:.0?} later, at {peak} requests a second at most",
        moved.len(),
        start.elapsed()
    );
}

fn steady(world: &mut Population) {
    let database = world.discord.database();
    let waiting = at_a_rate(15, 300, |_| {
        world.start_move();
        database
            .query_row(OUTBOX, (), |row| row.get::<_, u32>(0))
            .unwrap()
    });
    let by_minute = Vec::from_iter(
        waiting
            .chunks(15 * 60)
            .filter_map(|minute| minute.iter().max()),
    );
    println!("most notices waiting, minute by minute: {by_minute:?}");
}

/// This reads `/proc`, and so works on Linux only.
fn resident_mib(discord: &Discord) -> f64 {
    let status = std::fs::read_to_string(format!(
        "/proc/{}/status",
        discord.bot.as_ref().unwrap().id()
    ))
    .unwrap();
    let line = status
        .lines()
        .find(|line| line.starts_with("VmRSS"))
        .unwrap();
    line.split_whitespace()
        .nth(1)
        .unwrap()
        .parse::<f64>()
        .unwrap()
        / 1024.0
}

fn memory(world: &mut Population) {
    const LOOKS: [&str; 7] = [
        "board",
        "games",
        "leaderboard",
        "help",
        "profile",
        "explore",
        "replay",
    ];
    let mut sizes = vec![resident_mib(&world.discord)];
    for batch in 1..=12_500 {
        let from = world.player(batch);
        let mut asked =
            Vec::from(LOOKS.map(|command| world.discord.start_slash(from, command, &json!({}))));
        asked.push(match batch % 5 {
            0 => world.start_move(),
            _ => world.discord.start_slash(from, "rules", &json!({})),
        });
        for id in asked {
            world.discord.answer_to(id);
        }
        sizes.extend((batch % 1250 == 0).then(|| resident_mib(&world.discord)));
    }
    println!("MiB resident, at every 10,000 interactions: {sizes:.1?}");
}
