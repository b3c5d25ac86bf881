//! The solver and the review, as ratios within one run. `docs/benchmarks.md` has the latest figures.
//!
//! If `BASELINE` names an earlier build of `samurai`, that is timed as well.

use std::ffi::{OsStr, OsString};
use std::process::Command;
use std::time::{Duration, Instant};

use fastrand::Rng;
use samurai::rules::{Board, Game, Outcome};
use samurai::unstable::{Level, REVIEW_NODES, RemarkKind, review};

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

const THIS_BUILD: &str = env!("CARGO_BIN_EXE_samurai");
const ROUNDS: usize = 5;
/// A build that has not proved a hard position by then is counted as failing it.
const MOST_NODES: &str = "5000000";
const REVIEWS: usize = 10;

struct Contender {
    name: &'static str,
    program: OsString,
    flags: &'static [&'static str],
}

fn main() -> Result {
    let this_build = |name, flags| Contender {
        name,
        program: THIS_BUILD.into(),
        flags,
    };
    let baseline = std::env::var_os("BASELINE").map(|program| Contender {
        name: "The baseline",
        program,
        flags: &[],
    });
    let mut contenders = vec![
        this_build("One thread", &[]),
        this_build("Two threads", &["--threads", "2"]),
    ];
    contenders.extend(baseline);
    standard_board(&contenders)?;
    hard_positions(&contenders)?;
    reviews(&contenders)
}

impl Contender {
    /// How long `solve` takes, and whether it proves anything.
    fn solve<S: AsRef<OsStr>>(
        &self,
        args: impl IntoIterator<Item = S>,
    ) -> Result<(Duration, bool)> {
        let mut command = Command::new(&self.program);
        command.arg("solve").args(self.flags).args(args);
        let start = Instant::now();
        let output = command.output()?;
        if !output.status.success() {
            return Err(String::from_utf8_lossy(&output.stderr).into());
        }
        Ok((start.elapsed(), !output.stdout.starts_with(b"unknown")))
    }
}

/// The contenders take turns, so that a busy machine slows them alike.
fn standard_board(contenders: &[Contender]) -> Result {
    let mut times = vec![Vec::new(); contenders.len()];
    for _ in 0..ROUNDS {
        for (contender, times) in contenders.iter().zip(&mut times) {
            let (time, is_proved) = contender.solve(["--memory-mib", "32"])?;
            assert!(is_proved, "{} gave up", contender.name);
            times.push(time);
        }
    }
    times.iter_mut().for_each(|times| times.sort());
    println!("| The standard board | Median | Range | Ratio |\n|---|---|---|---|");
    for (Contender { name, .. }, own) in contenders.iter().zip(&times) {
        let [least, median, most] = [own[0], own[ROUNDS / 2], own[ROUNDS - 1]];
        let ratio = median.div_duration_f64(times[0][ROUNDS / 2]);
        println!("| {name} | {median:.2?} | {least:.2?} to {most:.2?} | {ratio:.2} |");
    }
    Ok(())
}

fn hard_positions(contenders: &[Contender]) -> Result {
    // An earlier build may not know the boards by number.
    let board_file = tempfile::NamedTempFile::new()?;
    let mut totals = vec![(Duration::ZERO, 0); contenders.len()];
    for line in include_str!("hard-positions.txt").lines() {
        let (board, moves) = line.split_once(' ').ok_or("a position has no moves")?;
        std::fs::write(&board_file, layout(board)?)?;
        let mut args = vec![OsStr::new("--board"), board_file.path().as_os_str()];
        args.extend(
            ["--nodes", MOST_NODES]
                .into_iter()
                .chain(moves.split(' '))
                .map(OsStr::new),
        );
        for (contender, (total, proved)) in contenders.iter().zip(&mut totals) {
            let (time, is_proved) = contender.solve(&args)?;
            *total += time;
            *proved += usize::from(is_proved);
        }
    }
    println!("\n| The hard positions | Proved | In all | Ratio |\n|---|---|---|---|");
    for (Contender { name, .. }, (total, proved)) in contenders.iter().zip(&totals) {
        let ratio = total.div_duration_f64(totals[0].0);
        println!("| {name} | {proved} | {total:.2?} | {ratio:.2} |");
    }
    Ok(())
}

fn layout(board: &str) -> Result<String> {
    if board == "standard" {
        return Ok(Board::standard().to_string());
    }
    let entry = include_str!("../assets/boards.txt")
        .split("\n\n")
        .find(|entry| entry.starts_with(&format!("Board {board}.")));
    let (_heading, ranks) = entry
        .and_then(|it| it.split_once('\n'))
        .ok_or("no such board")?;
    Ok(ranks.to_owned())
}

/// The yardstick is the last contender that has one thread.
fn reviews(contenders: &[Contender]) -> Result {
    let mut single = contenders.iter().filter(|it| it.flags.is_empty());
    let yardstick = single.next_back().ok_or("there is no contender")?;
    let mut ratios = Vec::new();
    let mut losing_moves = 0;
    for game in (1..).filter_map(sixty_move_game).take(REVIEWS) {
        let (million_nodes, _) = yardstick.solve(["--nodes", "1000000"])?;
        let start = Instant::now();
        let remarks = review(&game, Some(!game.position().turn()), REVIEW_NODES);
        ratios.push(start.elapsed().div_duration_f64(million_nodes));
        let is_bad = |kind| matches!(kind, RemarkKind::Decisive | RemarkKind::MissedWin);
        losing_moves += remarks.iter().filter(|it| is_bad(it.kind)).count();
    }
    ratios.sort_by(f64::total_cmp);
    println!(
        "\n{REVIEWS} reviews find {losing_moves} moves that lose or miss a win. They take a median \
         of {:.2} and at most {:.2} of the time for a million solver nodes ({}).",
        ratios[REVIEWS / 2],
        ratios[REVIEWS - 1],
        yardstick.name
    );
    Ok(())
}

/// The game of level 3 or 4 against itself, if it is won after about 60 moves.
fn sixty_move_game(seed: u64) -> Option<Game> {
    let mut rng = Rng::with_seed(seed);
    let mut game = Game::new(Board::standard());
    let level = |game: &Game| Level::new(3 + u32::from(game.moves().len() >= 4 && seed % 2 == 1));
    while let Some(mv) = level(&game)?.play(&game, &mut rng) {
        game.play(mv).ok()?;
    }
    let is_won = matches!(game.outcome(), Some(Outcome::IkiZumari { .. }));
    (is_won && (55..=65).contains(&game.moves().len())).then_some(game)
}
