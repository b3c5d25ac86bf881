//! Why a file is not a game record.

use crate::rules::text::NotText;
use crate::rules::{BoardError, Game, Misfit, Move, Unreadable, quote};

#[derive(Debug, thiserror::Error)]
pub enum RecordError {
    #[error("the file is over 1 MB; a record is a few KB")]
    TooLarge,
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
            Self::TooLarge | Self::NotText(_) | Self::Empty => 0,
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
    #[error("this comes after the end of the game; a record holds one game")]
    SecondGame,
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
