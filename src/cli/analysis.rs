//! The engine's offline tools. Results go to standard output, and progress to standard error.

use std::io::{self, Write};
use std::num::NonZeroU8;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use clap::{Args, value_parser};
use fastrand::Rng;
use strum::VariantArray;

use super::progress::progress;
use super::tools::WORDS;
use super::{memory, proofs};
use crate::engine::strategy::player::Sight;
use crate::engine::strategy::{Habit, mining};
use crate::engine::{self, Budget, Solver, Verdict};
use crate::rules::Game;

const TABLE_BYTES_A_MILLISECOND: u128 = 32 << 10;

#[derive(Args)]
pub struct Limits {
    /// Stop after this many milliseconds
    #[arg(long, value_name = "N")]
    time_ms: Option<u64>,
    /// Stop after this many nodes. Without a time, the result is the same on every run
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
    /// The most memory for the search's table, in MiB
    #[arg(long, value_name = "N", default_value_t = (Budget::DEFAULT_MEMORY >> 20) as u16, value_parser = value_parser!(u16).range(1..=16_384))]
    memory_mib: u16,
}

impl Limits {
    fn budget(&self, default_time: Option<Duration>) -> Result<Budget> {
        let budget = self.wanted_budget(default_time);
        memory::check_room_for_table(budget.table_bytes())?;
        Ok(budget)
    }

    fn wanted_budget(&self, default_time: Option<Duration>) -> Budget {
        let memory = usize::from(self.memory_mib).saturating_mul(1 << 20);
        let budget = Budget::nodes(self.nodes.unwrap_or(u64::MAX));
        let time = self
            .time_ms
            .map(Duration::from_millis)
            .or(default_time.filter(|_| self.nodes.is_none()));
        let Some(time) = time else {
            return budget.with_memory(memory);
        };
        // Starting up and giving memory back take time too, and more for a larger table.
        let fillable =
            usize::try_from(time.as_millis() * TABLE_BYTES_A_MILLISECOND).unwrap_or(memory);
        let thinking = (time - time / 20).saturating_sub(Duration::from_millis(6));
        budget.with_memory(memory.min(fillable)).within(thinking)
    }
}

pub fn best(game: &Game, limits: &Limits, seed: u64) -> Result<()> {
    let budget = limits.budget(Some(Duration::from_secs(1)))?;
    let mv =
        engine::best_move(game, budget, &mut Rng::with_seed(seed)).context("the game is over")?;
    Ok(writeln!(
        io::stdout(),
        "{mv} {}",
        WORDS.announcement(game.board(), mv)
    )?)
}

/// `proof` is the file for the whole strategy, if that is wanted.
pub fn solve(game: &Game, limits: &Limits, threads: NonZeroU8, proof: Option<&Path>) -> Result<()> {
    proof.map(proofs::check_destination).transpose()?;
    let mut solver = Solver::new(game, limits.budget(None)?).with_threads(threads);
    let verdict = solver.solve(progress("nodes"));
    let (word, line) = match &verdict {
        Verdict::Win(line) => ("win", &line[..]),
        Verdict::Loss(line) => ("loss", &line[..]),
        Verdict::Draw => ("draw", &[][..]),
        Verdict::Unknown => ("unknown", &[][..]),
    };
    let line: String = line.iter().map(|mv| format!(" {mv}")).collect();
    let printed = writeln!(io::stdout(), "{word}{line}");
    match (verdict, proof) {
        (Verdict::Win(_) | Verdict::Loss(_), Some(path)) => proofs::write(&solver, game, path)?,
        (Verdict::Draw, Some(_)) => bail!("neither side can force a win, so no proof was written"),
        (Verdict::Unknown, Some(_)) => bail!("the limit came first, so no proof was written"),
        (_, None) => {}
    }
    Ok(printed?)
}

pub fn puzzles(seed: u64, count: usize) -> Result<()> {
    for puzzle in engine::puzzles::generate(seed).take(count) {
        writeln!(io::stdout(), "{puzzle}")?;
    }
    Ok(())
}

/// Prints two Markdown tables.
pub fn strategy(seed: u64, games: u64) -> Result<()> {
    const COLUMNS: &str = "| Won | Drawn | Lost | Score |\n|---|---|---|---|---|";
    let mut out = io::stdout();
    writeln!(
        out,
        "| With this habit, against a player without it {COLUMNS}"
    )?;
    for (habit, tally) in Habit::VARIANTS.iter().zip(mining::mine(seed, games)) {
        writeln!(out, "| {habit} {tally}")?;
    }
    writeln!(
        out,
        "\n| With the habits that are taught, against none {COLUMNS}"
    )?;
    for (sight, name) in [
        (Sight::TwoMoves, "two moves"),
        (Sight::TwoTurns, "two turns"),
    ] {
        writeln!(
            out,
            "| Looking {name} ahead {}",
            mining::check(sight, games / 10)
        )?;
    }
    Ok(())
}
