//! The solver and the review, as ratios within one run. `docs/benchmarks.md` has the latest figures.

use std::process::Command;
use std::time::{Duration, Instant};

use fastrand::Rng;
use samurai::rules::{Board, Game, Outcome};
use samurai::unstable::{Level, REVIEW_NODES, RemarkKind, review};

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

const ROUNDS: usize = 5;
/// A hard position that has not been proved by then is counted as a failure.
const MOST_NODES: &str = "5000000";
const REVIEWS: usize = 10;

const THREADS: [&str; 2] = ["1", "2"];

fn main() -> Result {
    standard_board()?;
    hard_positions()?;
    reviews()
}

/// How long `samurai solve` takes, and whether it proves anything.
fn solve<'a>(threads: &str, args: impl IntoIterator<Item = &'a str>) -> Result<(Duration, bool)> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_samurai"));
    command.args(["solve", "--threads", threads]).args(args);
    let start = Instant::now();
    let output = command.output()?;
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).into());
    }
    Ok((start.elapsed(), !output.stdout.starts_with(b"unknown")))
}

/// One thread and two take turns, so that a busy machine slows them alike.
fn standard_board() -> Result {
    let mut times = THREADS.map(|_| Vec::new());
    for _ in 0..ROUNDS {
        for (threads, times) in THREADS.iter().zip(&mut times) {
            let (time, is_proved) = solve(threads, ["--memory-mib", "32"])?;
            assert!(is_proved, "it gave up with --threads {threads}");
            times.push(time);
        }
    }
    times.iter_mut().for_each(|times| times.sort());
    println!("| Threads on the standard board | Median | Range | Ratio |\n|---|---|---|---|");
    for (threads, own) in THREADS.iter().zip(&times) {
        let [least, median, most] = [own[0], own[ROUNDS / 2], own[ROUNDS - 1]];
        let ratio = median.div_duration_f64(times[0][ROUNDS / 2]);
        println!("| {threads} | {median:.2?} | {least:.2?} to {most:.2?} | {ratio:.2} |");
    }
    Ok(())
}

fn hard_positions() -> Result {
    let mut totals = THREADS.map(|_| (Duration::ZERO, 0));
    // Each line is a board, and then the moves.
    for line in include_str!("hard-positions.txt").lines() {
        for (threads, (total, proved)) in THREADS.iter().zip(&mut totals) {
            let args = ["--nodes", MOST_NODES, "--board"].into_iter();
            let (time, is_proved) = solve(threads, args.chain(line.split(' ')))?;
            *total += time;
            *proved += usize::from(is_proved);
        }
    }
    println!("\n| Threads on the hard positions | Proved | In all | Ratio |\n|---|---|---|---|");
    for (threads, (total, proved)) in THREADS.iter().zip(&totals) {
        let ratio = total.div_duration_f64(totals[0].0);
        println!("| {threads} | {proved} | {total:.2?} | {ratio:.2} |");
    }
    Ok(())
}

fn reviews() -> Result {
    let mut ratios = Vec::new();
    let mut losing_moves = 0;
    for game in (1..).filter_map(sixty_move_game).take(REVIEWS) {
        let (million_nodes, _) = solve("1", ["--nodes", "1000000"])?;
        let start = Instant::now();
        let remarks = review(&game, Some(!game.position().turn()), REVIEW_NODES);
        ratios.push(start.elapsed().div_duration_f64(million_nodes));
        let is_bad = |kind| matches!(kind, RemarkKind::Decisive | RemarkKind::MissedWin);
        losing_moves += remarks.iter().filter(|it| is_bad(it.kind)).count();
    }
    ratios.sort_by(f64::total_cmp);
    println!(
        "\n{REVIEWS} reviews find {losing_moves} moves that lose or miss a win. They take a median \
         of {:.2} and at most {:.2} of the time for a million solver nodes.",
        ratios[REVIEWS / 2],
        ratios[REVIEWS - 1]
    );
    Ok(())
}

/// The game of level 6 or 8 against itself, if it is won after about 60 moves.
fn sixty_move_game(seed: u64) -> Option<Game> {
    let mut rng = Rng::with_seed(seed);
    let mut game = Game::new(Board::standard());
    let level =
        |game: &Game| Level::new(6 + 2 * u32::from(game.moves().len() >= 4 && seed % 2 == 1));
    while let Some(mv) = level(&game)?.play(&game, &mut rng) {
        game.play(mv).ok()?;
    }
    let is_won = matches!(game.outcome(), Some(Outcome::IkiZumari { .. }));
    (is_won && (55..=65).contains(&game.moves().len())).then_some(game)
}
