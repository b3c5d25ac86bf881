//! Why a file is not a game record.

use crate::rules::{BoardError, Game, Misfit, Move, Unreadable};

#[derive(Debug, thiserror::Error)]
pub enum RecordError {
    #[error("the file is over 1 MB; a record is a few KB")]
    TooLarge,
    #[error("the file is not text; save it as plain text")]
    NotText,
    #[error("the file has neither tags nor moves")]
    Empty,
    #[error("line {line}: {flaw}")]
    At { line: usize, flaw: Flaw },
}

#[derive(Debug, thiserror::Error)]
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
    #[error("a move in brackets is not played; put it in {{braces}}")]
    Variation,
    #[error("the moves end in {0}, which is not the result given")]
    WrongScore(&'static str),
    #[error("move {} is bad", game.moves().len() + 1)]
    Move {
        /// The game as it stood before the move.
        game: Box<Game>,
        fault: BadMove,
    },
}

#[derive(Debug)]
pub enum BadMove {
    Unreadable(Unreadable),
    Misfit(Misfit),
    Ambiguous(Vec<Move>),
}
