//! Why a file is not a game record.

use crate::rules::text::{NotText, counted};
use crate::rules::{BoardError, Game, Misfit, Move, Unreadable, quote};

#[derive(Debug, thiserror::Error)]
pub enum RecordError {
    #[error("the file is over 10 MB; a whole season's games take less")]
    TooLarge,
    #[error("it has {0} games; choose one with --number, from 1 to {0}")]
    SeveralGames(usize),
    #[error("it has {}, and so no game {wanted}", counted(*games, "game"))]
    NoSuchGame { wanted: usize, games: usize },
    #[error(transparent)]
    NotText(#[from] NotText),
    #[error("the file has neither tags nor moves")]
    Empty,
    #[error("line {line}: {flaw}")]
    At { line: usize, flaw: Flaw },
}

impl RecordError {
    pub(super) fn line(&self) -> usize {
        match *self {
            Self::At { line, .. } => line,
            _ => 0,
        }
    }
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum Flaw {
    #[error("this tag does not end; write it as [Name \"value\"]")]
    OpenTag,
    #[error("this comment has no closing }}")]
    OpenComment,
    #[error("the Board tag is neither \"standard\" nor 11 ranks with / between them: {0}")]
    Board(BoardError),
    #[error("the game that begins here is over 1 MB; a record is a few KB")]
    GameTooLarge,
    #[error("a word here is over 1,000 bytes long")]
    WordTooLong,
    #[error("this comes after the result, and begins no other game")]
    AfterTheResult,
    #[error(
        "this tag is out of place; a game's tags come once, and follow the result of any earlier game"
    )]
    MisplacedTag,
    #[error("move {found} comes where {expected} should; is a line missing or repeated?")]
    OutOfOrder { found: u32, expected: u32 },
    #[error("this variation has no closing ), unless a ; or a % has made that part of a comment")]
    OpenVariation,
    #[error("{0:?} is not a move, a move's number or a result; put a remark in {{braces}}")]
    Stray(String),
    #[error(
        "this ; could begin a comment or divide a spreadsheet's cells; put a space before it if it \
         begins a comment, and a space in its place if not"
    )]
    Semicolon,
    #[error("the moves end in {0}, which is not the result given")]
    WrongScore(&'static str),
    #[error("move {} is bad", game.moves().len() + 1)]
    Move {
        /// The game as it stood before the move.
        game: Box<Game>,
        fault: BadMove,
    },
}

impl Flaw {
    pub(super) fn at(self, line: usize) -> RecordError {
        RecordError::At { line, flaw: self }
    }

    pub(super) fn stray(text: &str) -> Self {
        Self::Stray(quote(text))
    }
}

#[derive(Clone, Debug)]
pub enum BadMove {
    Unreadable(Unreadable),
    Misfit(Misfit),
    Ambiguous(Vec<Move>),
}
