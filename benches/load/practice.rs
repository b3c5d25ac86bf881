//! How long the computer takes to answer, alone and while others play the top level.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use samurai::unstable::Level;
use serde_json::json;

use crate::population::Population;
use crate::stand_in::{BOT, Discord, Message, Sender};
use crate::timing::{at_a_rate, within};
use crate::{delays_of_moves, resident_mib};

const PRESSES: usize = 40;
const AT_THE_TOP_LEVEL: usize = 20;

pub fn run(world: &mut Population) {
    // These people have no other games, so that nobody's typed move is in doubt.
    let newcomer = |index: usize| Sender {
        user: 1 + index as u64,
        ..world.player(index)
    };
    let player = newcomer(0);
    let others = Vec::from_iter((1..=AT_THE_TOP_LEVEL).map(newcomer));
    let discord = &world.discord;
    let every_level = || {
        let levels = Level::all().filter(|&level| level != Level::LAST);
        Vec::from_iter(levels.map(|level| (level, answers(discord, player, level))))
    };
    let alone = every_level();
    let is_measuring = &AtomicBool::new(true);
    let busy = thread::scope(|scope| {
        for &other in &others {
            scope.spawn(move || {
                while is_measuring.load(Ordering::Relaxed) {
                    play_the_top_level(discord, other);
                }
            });
        }
        let busy = every_level();
        is_measuring.store(false, Ordering::Relaxed);
        busy
    });
    println!("| Level | Median | Slowest | Slowest, while {AT_THE_TOP_LEVEL} play the top level |");
    println!("|---|---|---|---|");
    for ((level, mut alone), (_, mut busy)) in alone.into_iter().zip(busy) {
        let [half, all] = [0.5, 1.0].map(|share| within(share, &mut alone));
        println!(
            "| {level} | {half:.0?} | {all:.0?} | {:.0?} |",
            within(1.0, &mut busy)
        );
    }
    moves_meanwhile(world, &others);
}

fn start(discord: &Discord, from: Sender, level: Level) -> Message {
    let options = json!({"opponent": BOT, "colour": "red", "level": level.to_string()});
    discord.answer_to(discord.start_slash(from, "challenge", &options))
}

/// The time from each press to the edit that has the computer's answer.
fn answers(discord: &Discord, from: Sender, level: Level) -> Vec<Duration> {
    let answer = format!("{} played", level.name());
    let mut delays = Vec::new();
    let mut message = start(discord, from, level);
    while delays.len() < PRESSES {
        let label = match &message.content {
            text if text.contains("loses at once") => "Play anyway",
            text if text.contains("your turn") => FIRST_MOVE,
            _ => {
                message = start(discord, from, level);
                continue;
            }
        };
        let press = discord.start_press_as(from, &message, label);
        message = discord.answer_to(press);
        assert!(!discord.state().interactions[&press].was_deferred);
        if message.content.contains(&answer) {
            delays.push(discord.delay_of(press));
        }
    }
    delays
}

/// Every label starts so, and the moves come first.
const FIRST_MOVE: &str = "";

/// One move on a new board, where the thought is longest, and then a resignation.
fn play_the_top_level(discord: &Discord, from: Sender) {
    let board = start(discord, from, Level::LAST);
    discord.answer_to(discord.start_press_as(from, &board, FIRST_MOVE));
    discord.wait_for(|state| {
        (!state.messages[&board.id].content.contains("is thinking")).then_some(())
    });
    let game = json!({"game": Level::LAST.name()});
    let question = discord.answer_to(discord.start_slash(from, "resign", &game));
    if question.content.starts_with("Resign") {
        discord.answer_to(discord.start_press_as(from, &question, "Resign"));
    }
}

/// Moves between people, while the top level thinks and a GIF is made each second.
fn moves_meanwhile(world: &mut Population, others: &[Sender]) {
    const GIFS: usize = 8;
    let challenge = json!({"opponent": BOT, "colour": "black", "level": Level::LAST.to_string()});
    for &from in others {
        world
            .discord
            .answer_to(world.discord.start_slash(from, "challenge", &challenge));
    }
    let moved = at_a_rate(15, GIFS as u32, |step| {
        if step % 15 == 0 {
            let from = world.player(200 + step as usize);
            world
                .discord
                .start_slash(from, "replay", &json!({"format": "gif"}));
        }
        world.start_move()
    });
    let is_thinking = |message: &&Message| message.content.contains("is thinking");
    let thinking = world
        .discord
        .state()
        .messages
        .values()
        .filter(is_thinking)
        .count();
    let resident = resident_mib(&world.discord);
    assert!(thinking > 0, "the engine was not busy throughout");
    let mut delays = delays_of_moves(&world.discord, &moved);
    let is_gif = |message: &&Message| {
        message
            .file
            .as_ref()
            .is_some_and(|file| file.name.ends_with(".gif"))
    };
    world
        .discord
        .wait_for(|state| (state.messages.values().filter(is_gif).count() == GIFS).then_some(()));
    let [half, all] = [0.5, 1.0].map(|share| within(share, &mut delays));
    println!(
        "\nmoves: half within {half:.1?}, all within {all:.1?}; {resident:.0} MiB resident, {thinking} still thinking"
    );
}
