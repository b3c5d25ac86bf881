//! The offline tools. Programs read their output, so it is in English everywhere.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};

use crate::app::wording::Words;
use crate::model::Language;
use crate::render::Scene;
use crate::rules::{self, Announcement, Board, Colour, Game};

pub const WORDS: Words = Words(Language::English);

pub fn read_board(path: &Path) -> Result<Board> {
    let read = || -> Result<Board> {
        let mut bytes = Vec::new();
        // One byte more than is allowed tells a file that is too large, however large.
        let enough = Board::MAX_FILE_BYTES as u64 + 1;
        File::open(path)?.take(enough).read_to_end(&mut bytes)?;
        Ok(Board::from_bytes(&bytes)?)
    };
    read().with_context(|| format!("cannot use the board {}", path.display()))
}

pub fn replay(board: Board, moves: &[String]) -> Result<Game> {
    let mut game = Game::new(board);
    for (number, text) in (1..).zip(moves) {
        play(&mut game, text).with_context(|| format!("move {number}, \"{text}\""))?;
    }
    Ok(game)
}

fn play(game: &mut Game, text: &str) -> Result<()> {
    let heard: Announcement = text
        .parse()
        .map_err(|why| anyhow!(WORDS.unreadable(&why)))?;
    let fitting = heard
        .resolve(game)
        .map_err(|misfit| anyhow!(WORDS.misfit(game, misfit)))?;
    let [only] = fitting[..] else {
        let names: Vec<String> = fitting.iter().map(ToString::to_string).collect();
        bail!("ambiguous: it fits {}", names.join(", "));
    };
    Ok(game.play(only)?)
}

pub fn moves(game: &Game) -> Result<()> {
    let mut out = io::stdout().lock();
    for mv in game.legal_moves().iter() {
        writeln!(out, "{mv} {}", WORDS.announcement(game.board(), mv))?;
    }
    Ok(())
}

pub fn perft(game: &Game, depth: u8) -> Result<()> {
    Ok(writeln!(io::stdout(), "{}", rules::perft(game, depth))?)
}

pub fn render(game: &Game, output: &Path) -> Result<()> {
    std::fs::write(output, scene(game).to_png())
        .with_context(|| format!("cannot write {}", output.display()))
}

/// The picture that a public post would show.
pub fn scene(game: &Game) -> Scene {
    WORDS.scene(game, Colour::Red).0
}
