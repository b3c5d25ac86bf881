//! Reads a record as people save it, and says where it is wrong.

use super::GameRecord;
use super::error::{Flaw, RecordError};
use super::games::{self, GameText, Games};
use super::moves::{BareFigure, Reader};
use super::scanner::{Doubt, Scanned, Semicolon, scan};
use crate::rules::Board;
use crate::rules::text::decode;

type Reading = Result<GameRecord, RecordError>;

const LARGEST_GAME: usize = 1_000_000;

impl GameRecord {
    /// Discord takes no larger file from the bot.
    pub const MAX_FILE_BYTES: usize = 10 << 20;

    /// `board` is for a record that names none. `number` counts from 1, and is needed in a file of
    /// several games.
    pub fn read(bytes: &[u8], board: Board, number: Option<usize>) -> Reading {
        if bytes.len() > Self::MAX_FILE_BYTES {
            return Err(RecordError::TooLarge);
        }
        let text = decode(bytes)?.replace("\r\n", "\n").replace('\r', "\n");
        let semicolon = match text.trim_start_matches('"').starts_with("sep=;") {
            true => Semicolon::DividesCells,
            false => Semicolon::BeginsAComment,
        };
        let Games { found, flaw } = games::split(&text, semicolon);
        let games = found.len();
        let wanted = number.unwrap_or(1);
        match found.get(wanted.wrapping_sub(1)) {
            Some(game) if number.is_some() || games == 1 => parse(game, semicolon, &board),
            Some(_) => Err(flaw.unwrap_or(RecordError::SeveralGames(games))),
            None => Err(flaw.unwrap_or(RecordError::NoSuchGame { wanted, games })),
        }
    }
}

/// A `;` begins a comment, as in PGN, but spreadsheets divide cells with it. Where it could do
/// either, the record is read both ways.
fn parse(game: &GameText<'_>, semicolon: Semicolon, board: &Board) -> Reading {
    let GameText { first_line, text } = *game;
    if text.len() > LARGEST_GAME {
        return Err(Flaw::GameTooLarge.at(first_line));
    }
    let as_cells = || read_scanned(&scan(text, first_line, Semicolon::DividesCells), board);
    if semicolon == Semicolon::DividesCells {
        return as_cells();
    }
    let scanned = scan(text, first_line, Semicolon::BeginsAComment);
    let as_comments = read_scanned(&scanned, board);
    let Some((doubt, line)) = scanned.doubt else {
        return as_comments;
    };
    let Ok(commented) = as_comments else {
        return better(as_comments, as_cells);
    };
    match (doubt, as_cells()) {
        (_, Ok(whole)) if whole.game == commented.game => Ok(whole),
        (Doubt::SeveralMoves, Ok(whole)) => Ok(whole),
        (Doubt::SeveralMoves, Err(_)) | (Doubt::NoSpaceAtAll, Ok(_)) => {
            Err(Flaw::Semicolon.at(line))
        }
        (Doubt::NoSpaceAtAll, Err(_)) | (Doubt::NoSpaceBefore, _) => Ok(commented),
    }
}

/// A figure with no dot is a count, unless the record makes sense only with such numbers.
fn read_scanned(scanned: &Scanned<'_>, board: &Board) -> Reading {
    let read_with = |bare_figure| {
        let mut reader = Reader::new(board.clone(), bare_figure);
        reader.read(&scanned.tokens)?;
        match &scanned.flaw {
            Some((line, flaw)) => Err(flaw.clone().at(*line)),
            None => reader.finish(),
        }
    };
    better(read_with(BareFigure::Count), || {
        read_with(BareFigure::NumberOrCount)
    })
}

/// The reading that succeeds, or else the one that gets further.
fn better(first: Reading, second: impl FnOnce() -> Reading) -> Reading {
    let Err(error) = first else { return first };
    match second() {
        Err(other) if other.line() <= error.line() => Err(error),
        second => second,
    }
}
