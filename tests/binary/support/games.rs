//! Starts games on the stand-in, and plays in them.

use std::time::Duration;

use serde_json::json;

use super::program::check_has;
use crate::stand_in::{CHANNEL, Discord, Fault, Message, State};

pub const ANN: u64 = 1;
pub const BOB: u64 = 2;
pub const CAT: u64 = 3;
pub const MOVES: [(u64, &str); 3] = [(ANN, "c1-c3"), (BOB, "i11-g9"), (ANN, "a1-a2")];

const MANAGE_SERVER: &str = "309237763104";

pub fn public_posts(state: &State, part: &str) -> Vec<Message> {
    let is_one = |post: &&Message| !post.is_private && post.content.contains(part);
    state.messages.values().filter(is_one).cloned().collect()
}

/// Starts the bot. Ann may manage the server.
pub fn with_a_moderator() -> Discord {
    let mut discord = Discord::listen();
    discord
        .state()
        .member_permissions
        .insert(ANN, MANAGE_SERVER);
    discord.start_bot();
    discord
}

/// Waits for a channel's `count`th board.
#[track_caller]
pub fn board(discord: &Discord, channel: u64, count: usize) -> Message {
    discord.wait_for(|state| state.boards(channel).get(count - 1).cloned())
}

pub fn announce(discord: &Discord, user: u64, channel: u64, text: &str) -> Message {
    discord.slash(user, channel, "move", json!({"announcement": text}))
}

pub fn fail_post(discord: &Discord, channel: u64, fault: Fault) {
    discord
        .state()
        .faults
        .push((format!("POST channels/{channel}/messages"), fault));
}

/// Moves playing time on while the bot is down, to spare a test the wait.
pub fn skip_playing_time(discord: &Discord, span: Duration) {
    let sql = "UPDATE stopwatch SET reading = reading + ?";
    discord
        .database()
        .execute(sql, [span.as_millis() as i64])
        .unwrap();
}

/// Starts the bot and a game.
pub fn start_game(clock: &str) -> (Discord, u64) {
    start_game_at(1, clock)
}

/// The same, for a test that waits until the bot gives something up or tries it again.
pub fn start_game_in_haste(clock: &str) -> (Discord, u64) {
    start_game_at(5, clock)
}

fn start_game_at(speed: u8, clock: &str) -> (Discord, u64) {
    let mut discord = Discord::listen();
    discord.speed = speed;
    discord.start_bot();
    let thread = another_game(&discord, clock);
    (discord, thread)
}

/// Ann is Red. The thread has the id of the challenge's post.
pub fn another_game(discord: &Discord, clock: &str) -> u64 {
    let options = json!({"opponent": BOB, "colour": "red", "clock": clock, "board": "standard"});
    let offer = discord.slash(ANN, CHANNEL, "challenge", options);
    assert_eq!((offer.is_private, &offer.pings[..]), (false, &[BOB][..]));
    discord.press(BOB, &offer, "Accept");
    discord.drain();
    offer.id
}

pub fn play(discord: &Discord, thread: u64, count: usize) {
    for (user, mv) in &MOVES[..count] {
        check_has(&announce(discord, *user, thread, mv).content, "You played");
    }
}

#[track_caller]
pub fn check_posted_in_order_and_once(discord: &Discord, thread: u64, count: usize) {
    discord.drain();
    let boards = discord.state().boards(thread);
    assert_eq!(boards.len(), 1 + count);
    for (board, (_, mv)) in boards[1..].iter().zip(MOVES) {
        check_has(&board.content, mv);
    }
}
