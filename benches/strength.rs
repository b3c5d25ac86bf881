//! How well the engine plays. `docs/benchmarks.md` has the figures.
//!
//! An argument picks one part: `wins`, `plain`, `levels` or `top`. The last two take hours.

use std::ops::RangeInclusive;
use std::time::Duration;

use fastrand::Rng;
use samurai::rules::{Board, Game, Move};
use samurai::unstable::{Budget, Deck, Level, Tally, best_move, duel, plain_move, random_opening};
use serde_json::Value;

const GAMES: u64 = 200;
const GAMES_OF_A_STEP: u64 = 500;
const GAMES_OF_THE_TOP_STEP: u64 = 100;
/// The levels were spaced on the fresh boards before these.
const BOARDS: RangeInclusive<u32> = 49..=72;
const SEED: u64 = 1;

fn main() {
    let parts: [(&str, fn()); 4] = [
        ("wins", wins),
        ("plain", against_plain),
        ("levels", levels),
        ("top", top),
    ];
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
            duel([&engine, &baseline], &after_an_opening, GAMES),
        );
        report(
            &format!("Plain depth 8, {ties}"),
            duel([&plain(8, is_random), &baseline], &after_an_opening, GAMES),
        );
    }
}

fn after_an_opening(_: u64, rng: &mut Rng) -> Game {
    random_opening(&Board::standard(), rng)
}

fn on_a_fresh_board(pair: u64, _: &mut Rng) -> Game {
    let number = BOARDS.cycle().nth(pair as usize);
    Game::new(
        number
            .and_then(|it| Deck::shipped().board(it))
            .expect("a shipped board"),
    )
}

fn levels() {
    let first = |game: &Game, rng: &mut Rng| Level::FIRST.play(game, rng);
    report(
        "Level 1 against plain depth 1",
        duel(
            [&first, &plain(1, true)],
            &on_a_fresh_board,
            20 * GAMES_OF_A_STEP,
        ),
    );
    let all = Vec::from_iter(Level::all().filter(|&level| level != Level::LAST));
    for &[lower, upper] in all.array_windows() {
        step(lower, upper, GAMES_OF_A_STEP);
    }
}

fn top() {
    let below = Level::all().nth_back(1).expect("there are several levels");
    step(below, Level::LAST, GAMES_OF_THE_TOP_STEP);
}

fn step(lower: Level, upper: Level, games: u64) {
    let [stronger, weaker] =
        [upper, lower].map(|level| move |game: &Game, rng: &mut Rng| level.play(game, rng));
    report(
        &format!("Level {upper} against level {lower}"),
        duel([&stronger, &weaker], &on_a_fresh_board, games),
    );
}

fn report(name: &str, tally: Tally) {
    println!("| {name} {tally}");
}
