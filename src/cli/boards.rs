//! `samurai boards`: makes fair boards, or says how fair one looks.

use std::io::{self, Write};
use std::num::NonZero;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;

use super::files;
use super::progress::{percentages, progress};
use super::tools::{self, WORDS};
use crate::engine::boards::{self, Deck, Finding, Pace, TESTS, Test};
use crate::rules::Board;
use crate::rules::text::decode;

#[derive(Args)]
pub struct Options {
    /// The same seed always gives the same boards
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many boards there should be in the end, not counting retired ones
    #[arg(long, default_value_t = 24)]
    count: usize,
    /// Add the boards to this file, going on from the last that it holds
    #[arg(long, value_name = "FILE")]
    resume: Option<PathBuf>,
    /// Make no boards, but screen this one: a board file, a number, or "standard"
    #[arg(long, value_name = "FILE", conflicts_with_all = ["seed", "count", "resume"])]
    check: Option<PathBuf>,
    /// Make no boards, but play new games on each fresh one from this number on
    #[arg(long, value_name = "FIRST", conflicts_with_all = ["check", "count", "resume"])]
    rescreen: Option<u32>,
}

pub fn run(options: &Options) -> Result<()> {
    if let Some(first) = options.rescreen {
        return rescreen(first, options.seed);
    }
    match (&options.check, &options.resume) {
        (Some(board), _) => check(&tools::read_board(board)?),
        (None, None) => fill(Deck::default(), options, |_, entry| {
            Ok(io::stdout().write_all(entry.as_bytes())?)
        }),
        (None, Some(path)) => {
            let deck = read_deck(path).with_context(|| format!("cannot use {}", path.display()))?;
            files::check_writable(path)?;
            fill(deck, options, |deck, entry| {
                files::replace(path, deck.to_string().as_bytes())?;
                let heading = entry.lines().next().unwrap_or_default();
                Ok(writeln!(io::stdout(), "{heading}")?)
            })
        }
    }
}

fn read_deck(path: &Path) -> Result<Deck> {
    let bytes = files::read_if_there(path, Deck::MAX_FILE_BYTES)?;
    ensure!(bytes.len() <= Deck::MAX_FILE_BYTES, "the file is over 1 MB");
    Ok(Deck::read(&decode(&bytes)?)?)
}

/// `save` is given the deck and its new entry, as each board is found.
fn fill(mut deck: Deck, options: &Options, save: impl Fn(&Deck, &str) -> Result<()>) -> Result<()> {
    let is_full = |deck: &Deck| deck.lot().len() >= options.count;
    if is_full(&deck) {
        return Ok(());
    }
    let mut progress = progress("boards tried");
    let mut tried = 0;
    let ending = boards::generate(deck.next_attempt(options.seed), &TESTS, |found| {
        tried += 1;
        progress(tried);
        let saved = found.map_or(Ok(()), |fair| {
            let entry = deck.add(&fair);
            save(&deck, &entry)
        });
        if saved.is_err() || is_full(&deck) {
            ControlFlow::Break(saved)
        } else {
            ControlFlow::Continue(())
        }
    });
    ending.context("the search for boards broke off")?
}

fn check(board: &Board) -> Result<()> {
    let mut findings: Vec<Finding> = Vec::new();
    for test in TESTS {
        let is_decided = findings
            .iter()
            .any(|it| matches!(it, Finding::ForcedWin(_)));
        if is_decided && matches!(test, Test::Openings { .. } | Test::Solver { .. }) {
            continue;
        }
        let finding = test.run(board, Pace::Thorough, percentages(activity(test)));
        let mark = if finding.passes() { "ok  " } else { "FAIL" };
        writeln!(io::stdout(), "{mark}  {}", describe(finding))?;
        findings.push(finding);
    }
    Ok(writeln!(io::stdout(), "\n{}", conclusion(&findings))?)
}

fn rescreen(first: u32, seed: u64) -> Result<()> {
    let seed = u32::try_from(seed).ok().and_then(NonZero::new);
    let seed = seed.with_context(|| format!("--seed must be from 1 to {} here", u32::MAX))?;
    let deck = Deck::shipped();
    for number in deck.lot().into_iter().filter(|&number| number >= first) {
        let board = deck.board(number).context("a fresh board is missing")?;
        let series = boards::series_on_new_games(seed);
        let scores = Vec::from_iter(series.map(|it| it.play(&board, Pace::Thorough, drop)));
        let is_even = scores.iter().all(|score| score.is_even());
        let mark = if is_even { "ok  " } else { "FAIL" };
        let figures = scores
            .iter()
            .map(|it| format!("{:.1}% {}", it.percent(), it.series.players));
        let figures = Vec::from_iter(figures).join(", ");
        writeln!(io::stdout(), "{mark}  Board {number}: Red scores {figures}")?;
    }
    Ok(())
}

fn activity(test: Test) -> String {
    match test {
        Test::Length { .. } => "Playing beginners' games".to_owned(),
        Test::Score(series) => format!("Playing games {}", series.players),
        Test::Openings { .. } => "Trying each of Red's openings".to_owned(),
        Test::Solver { .. } => "Looking for a forced win".to_owned(),
    }
}

fn describe(finding: Finding) -> String {
    match finding {
        Finding::Length { median, least } => {
            format!("Beginners' games last a median of {median} moves. At least {least} is wanted.")
        }
        Finding::Score(score) => format!(
            "Red scores {:.1}% in {} games {}. From {} to {}% is wanted.",
            score.percent(),
            score.series.games,
            score.series.players,
            50 - score.series.margin,
            50 + score.series.margin,
        ),
        Finding::Openings { surviving, legal } => format!(
            "{surviving} of Red's {legal} openings are not proved to lose. A third is wanted."
        ),
        Finding::ForcedWin(winner) => {
            format!("{} can force a win from the start.", WORDS.colour(winner))
        }
        Finding::NoForcedWin { nodes } => format!("{nodes} solver nodes find no forced win."),
        Finding::Draw => "Neither side can force a win.".to_owned(),
    }
}

/// One sentence for each kind of fault.
fn conclusion(findings: &[Finding]) -> String {
    let mut faults = Vec::new();
    for finding in findings.iter().filter(|finding| !finding.passes()) {
        let fault = match finding {
            Finding::Length { .. } => "Games between beginners often end early, by accident.",
            Finding::Score(score) if score.percent() > 50.0 => "Red does better at some levels.",
            Finding::Score(_) => "Black does better at some levels.",
            Finding::Openings { .. } => "Red's first move is too often a losing one.",
            Finding::ForcedWin(_) | Finding::NoForcedWin { .. } | Finding::Draw => {
                "A player with a solver would always win with one colour."
            }
        };
        if !faults.contains(&fault) {
            faults.push(fault);
        }
    }
    if faults.is_empty() && findings.contains(&Finding::Draw) {
        "This board looks fair.".to_owned()
    } else if faults.is_empty() {
        "This board looks fair. A longer forced win is not ruled out.".to_owned()
    } else {
        format!(
            "This board falls short of a fresh one. {}",
            faults.join(" ")
        )
    }
}
