//! How well the engine plays. It takes about twenty minutes; `docs/benchmarks.md` has the figures.
//!
//! An argument picks one part: `wins`, `plain` or `levels`.

use std::time::Duration;

use fastrand::Rng;
use samurai::rules::{Board, Game, Move};
use samurai::unstable::{Budget, Level, best_move, duel, plain_move};
use serde_json::Value;

const GAMES: u64 = 200;
/// At a second a move, 200 would take an hour.
const GAMES_AT_THE_TOP_LEVEL: u64 = 40;
const SEED: u64 = 1;

fn main() {
    let parts: [(&str, fn()); 3] = [("wins", wins), ("plain", against_plain), ("levels", levels)];
    let wanted = std::env::args().skip(1).find(|arg| !arg.starts_with('-'));
    for (name, part) in parts {
        if wanted.as_deref().is_none_or(|wanted| wanted == name) {
            part();
        }
    }
}

fn engine(game: &Game, rng: &mut Rng) -> Option<Move> {
    best_move(
        game,
        Budget::nodes(u64::MAX).within(Duration::from_millis(100)),
        rng,
    )
}

/// Among equal moves it picks at random, or always the first, which leads to long shuffles.
fn plain(depth: u8, is_random: bool) -> impl Fn(&Game, &mut Rng) -> Option<Move> {
    move |game, rng| {
        plain_move(game, depth, |moves| {
            if is_random {
                rng.shuffle(moves)
            }
        })
    }
}

fn wins() {
    let moves = |list: &Value| -> Vec<Move> {
        let names = list
            .as_array()
            .into_iter()
            .flatten()
            .filter_map(Value::as_str);
        names.map(|name| name.parse().expect("a move")).collect()
    };
    let mut found = [0; 2];
    let mut total = 0;
    for line in include_str!("../tests/vectors/wins.jsonl").lines() {
        let vector: Value = serde_json::from_str(line).expect("a line of JSON");
        let mut game = Game::new(Board::standard());
        for mv in moves(&vector["moves"]) {
            game.play(mv).expect("a legal move");
        }
        let rng = &mut Rng::with_seed(SEED);
        for (found, chosen) in found
            .iter_mut()
            .zip([engine(&game, rng), plain(6, true)(&game, rng)])
        {
            *found += u32::from(chosen.is_some_and(|mv| moves(&vector["best"]).contains(&mv)));
        }
        total += 1;
    }
    let [engine, plain] = found;
    println!("The quickest win, in {total} positions: engine {engine}, plain depth 6 {plain}");
}

fn against_plain() {
    for (is_random, ties) in [(true, "ties at random"), (false, "first of equals")] {
        let baseline = plain(6, is_random);
        report(
            &format!("Engine at 100 ms, {ties}"),
            duel(&engine, &baseline, GAMES, SEED),
        );
        report(
            &format!("Plain depth 8, {ties}"),
            duel(&plain(8, is_random), &baseline, GAMES, SEED),
        );
    }
}

fn levels() {
    let all: Vec<Level> = (1..).map_while(Level::new).collect();
    for &[lower, upper] in all.array_windows() {
        let games = if upper == Level::LAST {
            GAMES_AT_THE_TOP_LEVEL
        } else {
            GAMES
        };
        let score = duel(
            &|game, rng| upper.play(game, rng),
            &|game, rng| lower.play(game, rng),
            games,
            SEED,
        );
        report(&format!("Level {upper} against level {lower}"), score);
    }
}

fn report(name: &str, [wins, draws, losses]: [usize; 3]) {
    let points = 50.0 * (2 * wins + draws) as f64 / (wins + draws + losses) as f64;
    println!("| {name} | {wins} | {draws} | {losses} | {points:.1}% |");
}
