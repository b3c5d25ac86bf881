//! The offline tools. Programs read their output, so it is in English everywhere.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use clap::Args;
use image::ImageFormat;

use super::files::read_up_to;
use super::progress::{progress, warn};
use crate::app::wording::{Seating, Words};
use crate::engine::boards::Deck;
use crate::model::Ending;
use crate::record::{BadMove, Flaw, GameRecord, RecordError, Score};
use crate::render::{self, Scene};
use crate::rules::{self, Board, Colour, Game};

pub const WORDS: Words = Words::ENGLISH;

/// A picture under such a name would mislead, as it would under that of another kind of picture.
const OTHER_FORMATS: [&str; 20] = [
    "csv", "doc", "docx", "eps", "heic", "heif", "htm", "html", "jp2", "json", "jxl", "mov", "mp4",
    "pdf", "pgn", "ps", "psd", "svg", "txt", "webm",
];

#[derive(Args)]
pub struct GameSoFar {
    /// A game record to start from
    #[arg(long, value_name = "FILE")]
    game: Option<PathBuf>,
    /// Which game of that file, if it has several
    #[arg(long, value_name = "N", requires = "game")]
    number: Option<NonZeroUsize>,
    /// The game so far, such as c1-c3 "2 blank", or the moves that follow the record
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
}

impl GameSoFar {
    /// `board` gives way to one that the record names.
    pub fn replay(&self, board: Board) -> Result<GameRecord> {
        let mut record = match &self.game {
            Some(path) => read_record(path, board, self.number.map(usize::from))
                .with_context(|| format!("cannot use the record {}", path.display()))?,
            None => GameRecord {
                tags: Vec::new(),
                game: Game::new(board),
                score: Score::Open,
            },
        };
        for text in &self.moves {
            let game = &mut record.game;
            BadMove::try_to_play(game, text).map_err(|fault| {
                anyhow!(
                    "move {}, \"{text:.120}\": {}",
                    game.moves().len() + 1,
                    explain(game, &fault)
                )
            })?;
            record.score = Score::Open;
        }
        Ok(record)
    }
}

/// A board's number, or `standard`, may stand in the place of a file. A file of that name comes first.
pub fn read_board(path: &Path) -> Result<Board> {
    let name = path
        .to_str()
        .filter(|_| !path.is_file())
        .unwrap_or_default();
    if name.eq_ignore_ascii_case("standard") {
        return Ok(Board::standard());
    } else if !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_digit()) {
        let deck = Deck::shipped();
        let board = name.parse().ok().and_then(|number| deck.board(number));
        let last = deck.count();
        return board
            .with_context(|| format!("there is no board {name}; they go from 1 to {last}"));
    }
    let board = read_up_to(path, Board::MAX_FILE_BYTES)
        .map_err(anyhow::Error::from)
        .and_then(|bytes| Ok(Board::from_bytes(&bytes)?))
        .with_context(|| format!("cannot use the board {}", path.display()))?;
    for cell in board.missing_symbols() {
        warn(&format!(
            "the board {} has no {}. Did one letter stand for two symbols? \
             D is a dragon, B a bird, S a sun and K a sword",
            path.display(),
            WORDS.cell(cell)
        ));
    }
    Ok(board)
}

fn read_record(path: &Path, board: Board, number: Option<usize>) -> Result<GameRecord> {
    let bytes = read_up_to(path, GameRecord::MAX_FILE_BYTES)?;
    GameRecord::read(&bytes, board, number).map_err(|error| match error {
        RecordError::At {
            line,
            flaw: Flaw::Move { game, fault },
        } => {
            anyhow!(
                "line {line}, move {}: {}",
                game.moves().len() + 1,
                explain(&game, &fault)
            )
        }
        other => other.into(),
    })
}

fn explain(game: &Game, fault: &BadMove) -> String {
    match fault {
        BadMove::Unreadable(why) => WORDS.unreadable(why),
        BadMove::Misfit(misfit) => WORDS.misfit(game, *misfit),
        BadMove::Ambiguous(fitting) => {
            let names = Vec::from_iter(fitting.iter().map(ToString::to_string));
            format!("ambiguous: it fits {}", names.join(", "))
        }
    }
}

pub fn moves(game: &Game) -> Result<()> {
    let mut out = io::stdout().lock();
    for mv in game.legal_moves().iter() {
        writeln!(out, "{mv} {}", WORDS.announcement(game.board(), mv))?;
    }
    Ok(())
}

pub fn perft(game: &Game, depth: u8) -> Result<()> {
    let count = rules::perft_with_progress(game, depth, progress("sequences"));
    Ok(writeln!(io::stdout(), "{count}")?)
}

pub fn render(record: &GameRecord, is_empty: bool, output: &Path) -> Result<()> {
    check_picture_path(output, &["png", "gif"])?;
    let GameRecord { game, score, .. } = record;
    let names = ["Red", "Black"].map(|side| record.tag(side));
    let seating = Seating::named(names.into(), Colour::Red);
    let is_gif = extension(output) == "gif";
    let bytes = if is_empty {
        ensure!(
            !is_gif,
            "an empty board has nothing to animate; name a .png file"
        );
        render::board_to_print(game.board(), &WORDS.key())
    } else if is_gif {
        // A record says who won. It takes a result on the board to say how.
        let ending = game.outcome().map(Ending::from).or(match *score {
            Score::Win(winner) => Some(Ending::Ruling {
                winner: Some(winner),
            }),
            Score::Draw => Some(Ending::Agreement),
            Score::Open => None,
        });
        WORDS.animation(game, ending, &seating).encode()
    } else {
        WORDS.sketch(game, &seating).scene.to_png()
    };
    std::fs::write(output, bytes).with_context(|| format!("cannot write {}", output.display()))
}

/// Refuses a name that promises a format other than those `offered`. One that promises none, such
/// as `board` or `board.tmp`, gets a PNG.
pub fn check_picture_path(path: &Path, offered: &[&str]) -> Result<()> {
    check_replaceable(path)?;
    let extension = extension(path);
    let names_a_format =
        ImageFormat::from_extension(&extension).is_some() || OTHER_FORMATS.contains(&&*extension);
    ensure!(
        !names_a_format || offered.contains(&&*extension),
        "cannot write a .{extension} file; name a .{}",
        offered.join(" or a .")
    );
    Ok(())
}

/// A slip of the keyboard must not turn a record or a database into a picture.
fn check_replaceable(path: &Path) -> Result<()> {
    let has_contents = path
        .metadata()
        .is_ok_and(|file| file.is_file() && file.len() > 0);
    if !has_contents || matches!(&*extension(path), "png" | "gif") {
        return Ok(());
    }
    let start = read_up_to(path, 4).unwrap_or_default();
    ensure!(
        start.starts_with(b"\x89PNG") || start.starts_with(b"GIF8"),
        "{} is not a picture, and would be lost; name a .png or a .gif",
        path.display()
    );
    Ok(())
}

fn extension(path: &Path) -> String {
    path.extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase()
}

/// The picture that a public post would show.
pub fn scene(game: &Game) -> Scene {
    WORDS.sketch(game, &Seating::unnamed(Colour::Red)).scene
}
