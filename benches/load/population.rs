//! A database of many games, written straight into SQLite, and the people who play on in it.

use std::time::{SystemTime, UNIX_EPOCH};

use fastrand::Rng;
use rusqlite::{Connection, Result};
use samurai::rules::{Board, Game, Move, Square};
use serde_json::json;

use crate::stand_in::{Discord, Message, Sender};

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
const DAY: u32 = 86_400_000;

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
        let running = fill(&discord, games).unwrap();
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

fn thread(game: u32) -> u32 {
    2_000_000_000 + game
}

/// A long game in which the sides take strict turns.
fn script(rng: &mut Rng) -> Vec<Move> {
    let mut game = Game::new(Board::standard());
    while game.moves().len() < 80 {
        let quiet = game
            .legal_moves()
            .iter()
            .filter(|mv| mv.to != Square::ANZEN)
            .filter_map(|mv| {
                let mut after = game.clone();
                after.play(mv).unwrap();
                (after.legal_moves().len() > 6).then_some(after)
            });
        game = rng
            .choice(Vec::from_iter(quiet))
            .unwrap_or_else(|| Game::new(Board::standard()));
    }
    game.moves().to_vec()
}

fn fill(discord: &Discord, games: u32) -> Result<Vec<Running>> {
    let mut rng = Rng::with_seed(1);
    let mut running = Vec::new();
    let scripts = Vec::from_iter((0..100).map(|_| script(&mut rng)));
    let now = SystemTime::now()
        .duration_since(UNIX_EPOCH)
        .unwrap()
        .as_millis() as i64;
    let mut database = discord.database();
    let tx = database.transaction()?;
    tx.execute(
        "INSERT INTO boards VALUES (1, ?)",
        [Board::standard().to_string()],
    )?;
    for server in 1..=games / GAMES_A_SERVER {
        add_server(&tx, server, PLAYERS_A_SERVER, now, &mut rng)?;
    }
    add_server(&tx, GROWING_SERVER as u32, games / 100, now, &mut rng)?;
    for id in 1..=games {
        let is_running = id % 10 == 0;
        let is_regulars = id % 10 == 0 && id <= 10 * REGULARS_GAMES;
        let server = if is_regulars {
            1
        } else {
            rng.u32(1..=games / GAMES_A_SERVER)
        };
        let red = if is_regulars {
            0
        } else {
            rng.u32(1..PLAYERS_A_SERVER / 2)
        };
        let players = [red, rng.u32(PLAYERS_A_SERVER / 2..PLAYERS_A_SERVER)]
            .map(|number| server * 1000 + number);
        let moves = &scripts[id as usize / 10 % scripts.len()];
        let played = 10 + id / 10 % 21;
        let ended_at = (!is_running).then_some(now);
        tx.prepare_cached(
            "INSERT INTO challenges (id, server_id, channel_id, challenger_id, opponent_id, clock, rated, state,
                                     created_at, closed_at)
             VALUES (?1, ?2, ?2, ?3, ?4, '3d', 1, 'accepted', ?5, ?5)",
        )?.execute((id, server, players[0], players[1], now))?;
        tx.prepare_cached(
            "INSERT INTO games (id, server_id, challenge_id, board_id, red_id, black_id, stakes, revision, turns,
                                origin_id, channel_id, parent_id, post_channel_id, post_message_id, post_revision,
                                clock, red_left, black_left, allotted, running_since, alarm, started_at, ended_at,
                                ending, colour)
             VALUES (?1, ?2, ?1, 1, ?3, ?4, 'rated', ?5, ?5, ?2, ?6, ?2, ?6, ?6, ?5, '3d', ?7, ?7, ?7,
                     iif(?9 IS NULL, 0, NULL), iif(?9 IS NULL, ?7 / 5 * 4, NULL), ?8, ?9,
                     iif(?9 IS NULL, NULL, 'resignation'), iif(?9 IS NULL, NULL, 'red'))",
        )?.execute((id, server, players[0], players[1], played, thread(id), 3 * DAY, now, ended_at))?;
        for (number, mv) in (1..=played).zip(moves) {
            tx.prepare_cached("INSERT INTO moves VALUES (?, ?, ?, ?)")?
                .execute((id, number, mv.to_string(), now))?;
        }
        if is_running {
            add_post(discord, thread(id).into());
            let to_come =
                Vec::from_iter(moves.iter().copied().enumerate().skip(played as usize)).into_iter();
            running.push(Running {
                id,
                server,
                players,
                to_come,
            });
        } else {
            tx.prepare_cached("INSERT INTO results VALUES (?1, ?1, 1500, 1510, 1500, 1490)")?
                .execute([id])?;
        }
    }
    tx.commit()?;
    Ok(running)
}

fn add_server(tx: &Connection, server: u32, players: u32, now: i64, rng: &mut Rng) -> Result<()> {
    tx.execute(
        "INSERT INTO servers (id, discord_language, clock) VALUES (?, 'en', '3d')",
        [server],
    )?;
    for player in server * 1000..server * 1000 + players {
        tx.execute(
            "INSERT INTO players (id, name, username) VALUES (?1, 'user' || ?1, 'user' || ?1)",
            [player],
        )?;
        tx.execute(
            "INSERT INTO members (server_id, player_id, name_key) VALUES (?1, ?2, 'user' || ?2)",
            (server, player),
        )?;
        tx.execute(
            "INSERT INTO standings VALUES (?1, ?2, ?3, ?4, 0.06, ?5, '[1,2,3]', 9, 9, 0, 0, 0, 0, ?5)",
            (server, player, rng.u32(1200..1800), rng.u32(60..200), now),
        )?;
    }
    Ok(())
}

/// The board whose buttons the next move takes off.
fn add_post(discord: &Discord, thread: u64) {
    let post = Message {
        id: thread,
        channel: thread,
        is_private: false,
        content: String::new(),
        components: Vec::new(),
        pings: Vec::new(),
        file: None,
        posted_at: SystemTime::now(),
    };
    discord.state().messages.insert(thread, post);
}
