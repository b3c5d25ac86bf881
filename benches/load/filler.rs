//! Writes servers and games straight into a stopped bot's database.

use std::time::{SystemTime, UNIX_EPOCH};

use fastrand::Rng;
use rusqlite::{Connection, Result};
use samurai::rules::{Board, Game, Move, Square};

use crate::stand_in::{Discord, Message};

const DAY: u32 = 86_400_000;

pub struct Filler<'a> {
    discord: &'a Discord,
    tx: &'a Connection,
    scripts: Vec<Vec<Move>>,
    now: i64,
    pub rng: Rng,
}

pub struct NewGame {
    pub id: u32,
    pub server: u32,
    /// The channel where it began.
    pub began_in: u32,
    pub players: [u32; 2],
    pub is_running: bool,
}

pub fn thread(game: u32) -> u32 {
    2_000_000_000 + game
}

impl Filler<'_> {
    pub fn run<T>(discord: &Discord, fill: impl FnOnce(&mut Filler<'_>) -> Result<T>) -> T {
        let mut rng = Rng::with_seed(1);
        let mut database = discord.database();
        let tx = database.transaction().unwrap();
        let layout = Board::standard().to_string();
        tx.execute("INSERT OR IGNORE INTO boards VALUES (1, ?)", [layout])
            .unwrap();
        let filled = fill(&mut Filler {
            discord,
            tx: &tx,
            scripts: Vec::from_iter((0..100).map(|_| script(&mut rng))),
            now: UNIX_EPOCH.elapsed().unwrap().as_millis() as i64,
            rng,
        });
        tx.commit().unwrap();
        filled.unwrap()
    }

    /// The players' ids begin at a thousand times the server's.
    pub fn add_server(&mut self, server: u32, players: u32) -> Result<()> {
        let tx = self.tx;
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
            let rating = self.rng.u32(1200..1800);
            let deviation = self.rng.u32(60..200);
            tx.execute(
                "INSERT INTO standings VALUES (?1, ?2, ?3, ?4, 0.06, ?5, '[1,2,3]', 9, 9, 0, 0, 0, 0, ?5)",
                (server, player, rating, deviation, self.now),
            )?;
        }
        Ok(())
    }

    /// Returns the moves with which the game can go on, each with its index.
    pub fn add_game(&self, game: &NewGame) -> Result<Vec<(usize, Move)>> {
        let Self { tx, now, .. } = *self;
        let NewGame {
            id,
            server,
            began_in,
            players: [red, black],
            is_running,
        } = *game;
        let moves = &self.scripts[id as usize / 10 % self.scripts.len()];
        let played = 10 + id / 10 % 21;
        let ended_at = (!is_running).then_some(now);
        tx.prepare_cached(
            "INSERT INTO challenges (id, server_id, channel_id, challenger_id, opponent_id, clock, rated, state,
                                     created_at, closed_at)
             VALUES (?1, ?2, ?3, ?4, ?5, '3d', 1, 'accepted', ?6, ?6)",
        )?.execute((id, server, began_in, red, black, now))?;
        tx.prepare_cached(
            "INSERT INTO games (id, server_id, challenge_id, board_id, red_id, black_id, stakes, revision, turns,
                                began_in_id, channel_id, parent_id, post_channel_id, post_message_id, post_revision,
                                clock, red_left, black_left, allotted, running_since, alarm, started_at, ended_at,
                                ending, colour, is_reds_turn, shown_deadline_at, origin, started)
             VALUES (?1, ?2, ?1, 1, ?3, ?4, 'rated', ?5, ?5, ?10, ?6, ?10, ?6, ?6, ?5, '3d', ?7, ?7, ?7,
                     iif(?9 IS NULL, 0, NULL), iif(?9 IS NULL, ?7 / 5 * 4, NULL), ?8, ?9,
                     iif(?9 IS NULL, NULL, 'resignation'), iif(?9 IS NULL, NULL, 'red'), ?5 % 2 = 0, ?8 + ?7,
                     'challenge', ?8)",
        )?.execute((id, server, red, black, played, thread(id), 3 * DAY, now, ended_at, began_in))?;
        for (number, mv) in (1..=played).zip(moves) {
            tx.prepare_cached(
                "INSERT INTO moves (game_id, number, move, played_at) VALUES (?, ?, ?, ?)",
            )?
            .execute((id, number, mv.to_string(), now))?;
        }
        if is_running {
            self.add_post(thread(id).into());
        } else {
            tx.prepare_cached("INSERT INTO results VALUES (?1, ?1, 1500, 1510, 1500, 1490, ?2)")?
                .execute((id, server))?;
        }
        Ok(moves
            .iter()
            .copied()
            .enumerate()
            .skip(played as usize)
            .collect())
    }

    /// The board whose buttons the next move takes off.
    fn add_post(&self, thread: u64) {
        let post = Message {
            id: thread,
            channel: thread,
            is_private: false,
            is_silent: false,
            content: String::new(),
            components: Vec::new(),
            pings: Vec::new(),
            file: None,
            posted_at: SystemTime::now(),
        };
        self.discord.state().messages.insert(thread, post);
    }
}

/// A long game in which the sides take strict turns.
fn script(rng: &mut Rng) -> Vec<Move> {
    let mut game = Game::new(Board::standard());
    while game.moves().len() < 80 {
        let legal = game.legal_moves();
        let quiet = legal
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
