//! Why a file is not a board.

use crate::rules::square::Square;
use crate::rules::text::{NotText, counted};

/// Why a file is not a board. The message says where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct BoardError(#[from] pub(crate) Flaw);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Flaw {
    #[error("it is over 64 KB; a board is 11 lines of 11 squares")]
    TooLarge,
    #[error(transparent)]
    NotText(NotText),
    #[error(
        "no board was found; it should be plain text, with 11 lines of 11 squares written as \
         D, B, S, K, ., # and @"
    )]
    NoBoard,
    #[error("it holds {found} boards; save the one that you want in a file of its own")]
    SeveralBoards { found: usize },
    #[error("it has {}; a board has 11", counted(*found, "column"))]
    Columns { found: usize },
    #[error(
        "line {line}, square {column}: '{}' is not one of D (dragon), B (bird), S (sun), \
         K (sword), . (blank), # (SHIRO) and @ (ANZEN), or a word for one",
        found.escape_debug()
    )]
    UnknownSquare {
        line: usize,
        column: usize,
        found: String,
    },
    #[error("line {line} has {}; a rank has 11, with . for a blank", counted(*found, "square"))]
    RankLength { line: usize, found: usize },
    #[error("line {line} is a 12th rank; a board has 11")]
    ExtraRank { line: usize },
    #[error("the file has {}; a board has 11", counted(*found, "rank"))]
    MissingRanks { found: usize },
    #[error("the file has {}, and a board has 11; line {line} was taken for a title", counted(*found, "rank"))]
    TitleOrRank { found: usize, line: usize },
    #[error(
        "line {line} is neither a rank nor coordinates; a title or a note can go above the board only"
    )]
    TextBelow { line: usize },
    #[error(
        "line {line}: these coordinates leave it in doubt which way round the board is; ranks run \
         from 11 at the top to 1, and files from a to k. Put them so, or take them out"
    )]
    Coordinates { line: usize },
    #[error("line {line}: {square} must be ANZEN (@)", square = Square::ANZEN)]
    MissingAnzen { line: usize },
    #[error("line {line}: {square} is ANZEN (@), which belongs on f6 only")]
    StrayAnzen { line: usize, square: Square },
    #[error("line {line}: {square} is a SHIRO (#), which belongs on ranks 1 and 11 only")]
    StrayShiro { line: usize, square: Square },
    #[error("line {line}: rank {rank} has {found} SHIRO (#); it needs 4")]
    ShiroCount { line: usize, rank: u8, found: usize },
    #[error(
        "the board has {} and {}; it needs 64 and 48. \
         Symbols in each rank, from 11 down to 1: {by_rank}",
        counted(*found, "symbol"),
        counted(*blanks, "blank")
    )]
    SymbolCount {
        found: usize,
        blanks: usize,
        by_rank: String,
    },
}
