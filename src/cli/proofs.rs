//! Writes a proof to a file, and checks one.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::files;
use super::progress::progress;
use super::tools::WORDS;
use crate::engine::Solver;
use crate::proof::Proof;
use crate::rules::{Board, Game};

/// This is enough of a file to hold a proof's first line, even in UTF-16.
const START_OF_A_FILE: usize = 100;

/// This comes before the search, so that hours of it are not lost to a slip in the name.
pub fn check_destination(path: &Path) -> Result<()> {
    files::check_writable(path)?;
    let start = files::read_if_there(path, START_OF_A_FILE)
        .with_context(|| format!("cannot read {}, which would be lost", path.display()))?;
    ensure!(
        start.is_empty() || Proof::is_one(&start),
        "{} is not a proof, and would be lost; name another file",
        path.display()
    );
    Ok(())
}

/// `solver` has proved a win in `game`.
pub fn write(solver: &Solver<'_>, game: &Game, path: &Path) -> Result<()> {
    let too_large = "the proof is too large for a file, so none was written";
    let strategy = solver.strategy(Proof::MOST_STEPS, progress("nodes"));
    let (winner, moves) = strategy.context(too_large)?;
    let text = Proof::of_strategy(game, winner, &moves).to_string();
    ensure!(text.len() <= Proof::MAX_FILE_BYTES, too_large);
    files::replace(path, text.as_bytes())
}

pub fn verify(path: &Path) -> Result<()> {
    let proof = files::read_up_to(path, Proof::MAX_FILE_BYTES)
        .map_err(anyhow::Error::from)
        .and_then(|bytes| Ok(Proof::read(&bytes)?))
        .with_context(|| format!("cannot use the proof {}", path.display()))?;
    let extent = proof.check().context("the proof has a hole")?;

    let board = if *proof.start.board() == Board::standard() {
        "the standard board"
    } else {
        "the board that it gives"
    };
    let moves = String::from_iter(proof.start.moves().iter().map(|mv| format!(" {mv}")));
    let when = if moves.is_empty() {
        "from the start".to_owned()
    } else {
        format!("after{moves}")
    };
    let winner = WORDS.colour(proof.winner);
    let mut out = io::stdout();
    writeln!(out, "The proof holds: {winner} wins on {board}, {when}.")?;
    writeln!(out, "Positions checked: {}", extent.positions)?;
    Ok(writeln!(
        out,
        "Moves in the longest game: {}",
        extent.longest
    )?)
}
