//! The bot is killed at random moments while many games run, with racing and repeated clicks.
//! `SAMURAI_KILLS` sets how often; it goes on for longer if no game has ended by then.

use std::collections::BTreeMap;
use std::thread::sleep;
use std::time::Duration;

use fastrand::Rng;
use samurai::rules::{Board, Colour, Game, Move};
use serde_json::json;

use crate::stand_in::{CHANNEL, Discord, Message, sender};

const GAMES_AT_ONCE: usize = 12;
const PLAYERS: u64 = 60;
const RESULTS: &str = "SELECT count(*) FROM results";

struct Stored {
    id: i64,
    /// The id of its challenge's post, which is also that of its thread.
    post: u64,
    players: [u64; 2],
    game: Game,
    is_over: bool,
}

/// An interaction that asked for a game's move, after so many.
struct Try {
    interaction: u64,
    game: i64,
    played: usize,
    mv: Move,
}

/// A challenge that may still be open, and the latest press of its `Accept`.
struct Offer {
    post: Message,
    opponent: u64,
    press: Option<u64>,
}

#[test]
fn no_acknowledged_move_is_lost_or_doubled() {
    let kills = std::env::var("SAMURAI_KILLS").map_or(25, |count| count.parse().unwrap());
    let mut discord = Discord::listen();
    let mut rng = Rng::with_seed(6);
    let mut tries = Vec::new();
    let mut offers = Vec::new();
    let mut killed = 0;
    while killed < kills || (killed < kills * 8 && discord.count(RESULTS) == 0) {
        // One kill in ten comes while the bot is starting, and recovering from the last.
        if rng.u8(..10) == 0 {
            discord.spawn_bot();
            sleep(Duration::from_micros(rng.u64(..20_000)));
        } else {
            discord.start_bot();
            start_games(&discord, &mut rng, &mut offers);
            play_for_a_while(&discord, &mut rng, &mut tries);
        }
        discord.kill_bot();
        killed += 1;
        if rng.bool() {
            discord.state().nonces.clear();
        }
    }
    discord.start_bot();
    discord.drain();

    let games = stored(&discord, "TRUE");
    let acknowledged = check_moves(&discord, &games, &tries);
    check_posts(&discord, &games);
    check_ratings(&discord);
    let verdict = discord
        .database()
        .query_row("PRAGMA integrity_check", (), |row| row.get::<_, String>(0));
    assert_eq!(verdict.unwrap(), "ok");
    assert_eq!(
        discord.count("SELECT count(*) FROM pragma_foreign_key_check"),
        0
    );

    let moves = discord.count("SELECT count(*) FROM moves");
    let results = discord.count(RESULTS);
    println!(
        "{killed} kills, {} games, {results} results, {} tries, {moves} moves, {acknowledged} acknowledged",
        games.len(),
        tries.len()
    );
    assert!(acknowledged > 0 && results > 0, "too tame");
}

/// An `Accept` that a kill has cut short is pressed again after the next start.
fn start_games(discord: &Discord, rng: &mut Rng, offers: &mut Vec<Offer>) {
    let is_answered = |press| discord.state().interactions[&press].answer.is_some();
    offers.retain(|offer| !offer.press.is_some_and(is_answered));
    let running = discord.count("SELECT count(*) FROM games WHERE ended_at IS NULL") as usize;
    while offers.len() < GAMES_AT_ONCE.saturating_sub(running).min(2) {
        let challenger = rng.u64(1..PLAYERS / 2);
        let opponent = rng.u64(PLAYERS / 2..PLAYERS);
        let options = json!({"opponent": opponent, "board": "standard"});
        offers.push(Offer {
            post: discord.slash(challenger, CHANNEL, "challenge", options),
            opponent,
            press: None,
        });
    }
    for offer in offers.iter_mut() {
        for _ in 0..2 {
            offer.press = Some(discord.start_press(offer.opponent, &offer.post, "Accept"));
        }
    }
    // Accepting waits for lookups, which few runs would otherwise live to see finished.
    if let Some(press) = offers.last().and_then(|offer| offer.press)
        && rng.bool()
    {
        discord.answer_to(press);
    }
}

/// The kill follows the last move at once.
fn play_for_a_while(discord: &Discord, rng: &mut Rng, tries: &mut Vec<Try>) {
    let mut running = stored(discord, "ended_at IS NULL");
    sleep(Duration::from_millis(rng.u64(..400)));
    rng.shuffle(&mut running);
    // Waiting for some answers keeps the games going on a machine of any speed.
    let awaited = rng.usize(..4);
    for (index, stored) in running.into_iter().take(4).enumerate() {
        let Stored {
            id,
            post,
            players,
            game,
            ..
        } = stored;
        let player = players[usize::from(game.position().turn() == Colour::Black)];
        let played = game.moves().len();
        let on = discord.state().messages[&post].clone();
        for _ in 0..rng.u8(1..=2) {
            let mv = choose(&game, rng);
            for _ in 0..rng.u8(1..=2) {
                // After ANZEN, a typed move that races could rightly become the extra move.
                let is_click =
                    rng.bool() || !game.position().has_used_anzen(game.position().turn());
                let interaction = match is_click {
                    true => discord.start_click(player, &on, &format!("play:{id}.{played}:{mv}")),
                    false => {
                        let options =
                            json!({"announcement": mv.to_string(), "game": id.to_string()});
                        discord.start_slash(sender(player, CHANNEL), "move", &options)
                    }
                };
                tries.push(Try {
                    interaction,
                    game: id,
                    played,
                    mv,
                });
            }
        }
        if let Some(last) = tries.last().filter(|_| index < awaited) {
            discord.answer_to(last.interaction);
        }
        sleep(Duration::from_micros(rng.u64(..8000)));
    }
}

/// Of a few legal moves, the one that leaves the fewest replies, so that games end.
fn choose(game: &Game, rng: &mut Rng) -> Move {
    let replies = |&mv: &Move| {
        let mut after = game.clone();
        after.play(mv).unwrap();
        after.legal_moves().len()
    };
    rng.choose_multiple(game.legal_moves().iter(), 30)
        .into_iter()
        .min_by_key(replies)
        .unwrap()
}

fn stored(discord: &Discord, condition: &str) -> Vec<Stored> {
    let sql = format!(
        "SELECT games.id, message_id, red_id, black_id, ended_at NOT NULL,
                (SELECT coalesce(group_concat(move, ' ' ORDER BY number), '') FROM moves WHERE game_id = games.id)
         FROM games JOIN challenges ON challenges.id = challenge_id WHERE {condition}"
    );
    let database = discord.database();
    let mut statement = database.prepare(&sql).unwrap();
    let rows = statement.query_map((), |row| {
        <(i64, i64, u32, u32, bool, String)>::try_from(row)
    });
    let read = |(id, post, red, black, is_over, moves): (i64, i64, u32, u32, bool, String)| {
        let mut game = Game::new(Board::standard());
        moves
            .split_whitespace()
            .for_each(|mv| game.play(mv.parse().unwrap()).unwrap());
        Stored {
            id,
            post: post as u64,
            players: [red.into(), black.into()],
            game,
            is_over,
        }
    };
    rows.unwrap().map(|row| read(row.unwrap())).collect()
}

/// How many moves were acknowledged.
fn check_moves(discord: &Discord, games: &[Stored], tries: &[Try]) -> usize {
    let state = discord.state();
    let mut acknowledged = BTreeMap::new();
    for attempt in tries {
        let answer = state.interactions[&attempt.interaction].answer;
        if answer.is_some_and(|id| state.messages[&id].content.starts_with("You played")) {
            assert_eq!(
                acknowledged.insert((attempt.game, attempt.played), attempt.mv),
                None,
                "acknowledged twice"
            );
        }
    }
    for Stored { id, game, .. } in games {
        for (played, mv) in game.moves().iter().enumerate() {
            assert!(
                tries
                    .iter()
                    .any(|attempt| (attempt.game, attempt.played, attempt.mv) == (*id, played, *mv)),
                "nobody asked for {mv}"
            );
        }
    }
    for (&(id, played), mv) in &acknowledged {
        let game = &games.iter().find(|stored| stored.id == id).unwrap().game;
        assert_eq!(game.moves().get(played), Some(mv), "game {id} lost a move");
    }
    acknowledged.len()
}

fn check_posts(discord: &Discord, games: &[Stored]) {
    for Stored {
        id,
        post,
        game,
        is_over,
        ..
    } in games
    {
        let boards = discord.state().boards(*post);
        assert_eq!(boards.len(), 1 + game.moves().len(), "game {id}");
        for (board, mv) in boards[1..].iter().zip(game.moves()) {
            assert!(board.content.contains(&format!(", {mv}**")), "game {id}");
        }
        assert_eq!(*is_over, game.outcome().is_some());
        assert!(
            boards
                .iter()
                .rev()
                .skip(1)
                .all(|board| board.components.is_empty()),
            "game {id}"
        );
    }
}

/// Each result takes up a player's rating where the one before left it, and the last is theirs now.
fn check_ratings(discord: &Discord) {
    let sides = "WITH sides AS (
        SELECT results.id, red_id AS player, red_before AS before, red_after AS after
        FROM results JOIN games ON games.id = game_id WHERE stakes = 'rated' UNION ALL
        SELECT results.id, black_id, black_before, black_after
        FROM results JOIN games ON games.id = game_id WHERE stakes = 'rated')";
    for fault in [
        "SELECT count(*) FROM games WHERE (ended_at NOT NULL) <> (id IN (SELECT game_id FROM results))",
        "SELECT count(*) FROM (SELECT before, lag(after, 1, 1500.0) OVER (PARTITION BY player ORDER BY id) AS was
                               FROM sides) WHERE before IS NOT was",
        "SELECT count(*) FROM (SELECT player, max(id), after, count(*) AS games FROM sides GROUP BY player)
         LEFT JOIN standings ON player_id = player WHERE rating IS NOT after OR wins + losses + draws <> games",
    ] {
        assert_eq!(discord.count(&format!("{sides} {fault}")), 0, "{fault}");
    }
}
