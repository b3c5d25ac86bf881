//! A database of many games on many servers, and the people who play on in it.

use std::time::{Duration, Instant};

use rusqlite::Result;
use samurai::rules::Move;
use serde_json::json;

use crate::filler::{Filler, NewGame, thread};
use crate::stand_in::{Discord, Sender};

const GAMES_A_SERVER: u32 = 500;
const PLAYERS_A_SERVER: u32 = 50;
/// The first running games are all this player's.
pub const REGULAR: Sender = Sender {
    user: 1000,
    server: 1,
    channel: 1,
};
const REGULARS_GAMES: u32 = 20;
/// A server with a player for every hundred games stored, however many those are.
pub const GROWING_SERVER: u64 = 999;

pub struct Population {
    pub discord: Discord,
    running: Vec<Running>,
    next: usize,
}

struct Running {
    id: u32,
    server: u32,
    players: [u32; 2],
    to_come: std::vec::IntoIter<(usize, Move)>,
}

impl Population {
    /// A tenth of the `games` are running. The bot is not.
    pub fn new(games: u32) -> Self {
        let mut discord = Discord::listen();
        discord.start_bot();
        discord.stop_bot();
        discord.state().drops_files = true;
        discord.state().servers = (1..=games / GAMES_A_SERVER)
            .map(u64::from)
            .chain([GROWING_SERVER])
            .collect();
        let running = Filler::run(&discord, |filler| fill(filler, games));
        Self {
            discord,
            running,
            next: 0,
        }
    }

    /// Types the next move of the next game, and returns the interaction.
    pub fn start_move(&mut self) -> u64 {
        self.next = (self.next + 1) % self.running.len();
        let game = &mut self.running[self.next];
        let (played, mv) = game.to_come.next().unwrap();
        let from = Sender {
            user: game.players[played % 2].into(),
            server: game.server.into(),
            channel: thread(game.id).into(),
        };
        self.discord
            .start_slash(from, "move", &json!({"announcement": mv.to_string()}))
    }

    /// Makes a move, and tells how long its board took to be posted.
    pub fn time_a_board(&mut self) -> Duration {
        let start = Instant::now();
        self.start_move();
        let post = format!("POST channels/{}/", thread(self.running[self.next].id));
        let posted_at = self.discord.wait_for(|state| {
            let mut since = state
                .requests
                .iter()
                .rev()
                .take_while(|(at, _)| *at > start);
            since
                .find(|(_, line)| line.starts_with(&post))
                .map(|&(at, _)| at)
        });
        posted_at - start
    }

    /// Somebody in the thread of their game.
    pub fn player(&self, index: usize) -> Sender {
        let game = &self.running[index % self.running.len()];
        Sender {
            user: game.players[0].into(),
            server: game.server.into(),
            channel: thread(game.id).into(),
        }
    }
}

fn fill(filler: &mut Filler<'_>, games: u32) -> Result<Vec<Running>> {
    let mut running = Vec::new();
    for server in 1..=games / GAMES_A_SERVER {
        filler.add_server(server, PLAYERS_A_SERVER)?;
    }
    filler.add_server(GROWING_SERVER as u32, games / 100)?;
    for id in 1..=games {
        let is_running = id % 10 == 0;
        let is_regulars = is_running && id <= 10 * REGULARS_GAMES;
        let rng = &mut filler.rng;
        let (server, red) = if is_regulars {
            (1, 0)
        } else {
            (
                rng.u32(1..=games / GAMES_A_SERVER),
                rng.u32(1..PLAYERS_A_SERVER / 2),
            )
        };
        let black = rng.u32(PLAYERS_A_SERVER / 2..PLAYERS_A_SERVER);
        let players = [red, black].map(|number| server * 1000 + number);
        let to_come = filler.add_game(&NewGame {
            id,
            server,
            began_in: server,
            players,
            is_running,
        })?;
        running.extend(is_running.then(|| Running {
            id,
            server,
            players,
            to_come: to_come.into_iter(),
        }));
    }
    Ok(running)
}
