//! Reads a board as editors and spreadsheets save it, and says where it is wrong.

use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;

use super::board::{Board, Cell};
use super::colour::Colour;
use super::square::{SIDE, SQUARES, Square};
use super::text::{decode, has_control_characters, is_padding};

const SYMBOL_SQUARES: usize = 64;
const SHIRO_PER_SIDE: usize = 4;

/// Why a file is not a board. The message says where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct BoardError(#[from] pub(crate) Flaw);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Flaw {
    #[error("the file is over 64 KB; a board is 11 lines of 11 squares")]
    TooLarge,
    #[error("the file is not UTF-8 or UTF-16 text; save it as plain text or CSV")]
    NotText,
    #[error(
        "line {line}, square {column}: {found:?} is not one of \
         D (dragon), B (bird), S (sun), K (sword), . (blank), # (SHIRO) and @ (ANZEN)"
    )]
    UnknownSquare {
        line: usize,
        column: usize,
        found: char,
    },
    #[error("line {line} has {found} squares; a rank has 11, with . for a blank")]
    RankLength { line: usize, found: usize },
    #[error("line {line} is a 12th rank; a board has 11")]
    ExtraRank { line: usize },
    #[error("the file has {found} ranks; a board has 11")]
    MissingRanks { found: usize },
    #[error("line {line}: {square} must be ANZEN (@)", square = Square::ANZEN)]
    MissingAnzen { line: usize },
    #[error("line {line}: {square} is ANZEN (@), which belongs on f6 only")]
    StrayAnzen { line: usize, square: Square },
    #[error("line {line}: {square} is a SHIRO (#), which belongs on ranks 1 and 11 only")]
    StrayShiro { line: usize, square: Square },
    #[error("line {line}: rank {rank} has {found} SHIRO (#); it needs 4")]
    ShiroCount { line: usize, rank: u8, found: usize },
    #[error(
        "the board has {found} symbols and {blanks} blanks; it needs 64 and 48. \
         Symbols in each rank, from 11 down to 1: {by_rank}"
    )]
    SymbolCount {
        found: usize,
        blanks: usize,
        by_rank: String,
    },
}

impl Board {
    /// The size of the largest file that [`Board::from_bytes`] reads.
    pub(crate) const MAX_FILE_BYTES: usize = 64 * 1024;

    /// Reads a board file in UTF-8 or UTF-16: rank 11 first, one character a square, as a board
    /// displays itself.
    ///
    /// # Errors
    /// If the file is over 64 KiB, is not text, or does not hold a board with the sheet's counts.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, BoardError> {
        if bytes.len() > Self::MAX_FILE_BYTES {
            return Err(Flaw::TooLarge.into());
        }
        let text = decode(bytes);
        // No square's letter can be lost in decoding, but a no-break space between two can.
        let board = text.replace(char::REPLACEMENT_CHARACTER, "").parse();
        let is_garbled =
            text.contains(char::REPLACEMENT_CHARACTER) || has_control_characters(&text);
        if board.is_err() && is_garbled {
            return Err(Flaw::NotText.into());
        }
        board
    }
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let mut ranks = read_ranks(text)?;
        ranks.reverse();
        check_fixed_squares(&ranks)?;
        check_symbol_count(&ranks)?;
        let mut cells = [Cell::Blank; SQUARES];
        for square in Square::all() {
            cells[square.index()] = cell_at(&ranks, square);
        }
        Ok(Self::from_cells(cells))
    }
}

struct Rank {
    line: usize,
    cells: [Cell; SIDE as usize],
}

impl Rank {
    fn count(&self, wanted: impl Fn(Cell) -> bool) -> usize {
        self.cells.iter().filter(|&&cell| wanted(cell)).count()
    }
}

fn cell_at(ranks: &[Rank], square: Square) -> Cell {
    ranks[usize::from(square.rank())].cells[usize::from(square.file())]
}

fn read_ranks(text: &str) -> Result<Vec<Rank>, Flaw> {
    // NFKC also undoes the autocorrection of three blanks into an ellipsis.
    let text: String = text.replace("\r\n", "\n").nfkc().collect();
    let mut ranks = Vec::new();
    for (line, text) in (1..).zip(text.split(['\n', '\r'])) {
        let letters: String = text.chars().filter(|&c| !is_padding(c)).collect();
        // Excel reads and writes `sep=;` as a hint.
        if letters.is_empty() || letters.eq_ignore_ascii_case("sep=") {
            continue;
        }
        let cells = read_cells(&letters, line)?;
        let found = cells.len();
        let cells = cells
            .try_into()
            .map_err(|_| Flaw::RankLength { line, found })?;
        if ranks.len() == usize::from(SIDE) {
            return Err(Flaw::ExtraRank { line });
        }
        ranks.push(Rank { line, cells });
    }
    if ranks.len() < usize::from(SIDE) {
        return Err(Flaw::MissingRanks { found: ranks.len() });
    }
    Ok(ranks)
}

fn read_cells(letters: &str, line: usize) -> Result<Vec<Cell>, Flaw> {
    let read = |(column, found): (usize, char)| {
        Cell::ALL
            .into_iter()
            .find(|cell| cell.letter().eq_ignore_ascii_case(&found))
            .ok_or(Flaw::UnknownSquare {
                line,
                column,
                found,
            })
    };
    (1..).zip(letters.chars()).map(read).collect()
}

fn check_fixed_squares(ranks: &[Rank]) -> Result<(), Flaw> {
    let home_ranks = Colour::ALL.map(Colour::home_rank);
    for square in Square::all() {
        let line = ranks[usize::from(square.rank())].line;
        match cell_at(ranks, square) {
            Cell::Anzen if square != Square::ANZEN => {
                return Err(Flaw::StrayAnzen { line, square });
            }
            Cell::Shiro if !home_ranks.contains(&square.rank()) => {
                return Err(Flaw::StrayShiro { line, square });
            }
            _ => {}
        }
    }
    if cell_at(ranks, Square::ANZEN) != Cell::Anzen {
        let line = ranks[usize::from(Square::ANZEN.rank())].line;
        return Err(Flaw::MissingAnzen { line });
    }
    for home in home_ranks {
        let rank = &ranks[usize::from(home)];
        let found = rank.count(|cell| cell == Cell::Shiro);
        if found != SHIRO_PER_SIDE {
            return Err(Flaw::ShiroCount {
                line: rank.line,
                rank: home + 1,
                found,
            });
        }
    }
    Ok(())
}

/// The sheet gives the total only, so the four symbols need not be equally common.
fn check_symbol_count(ranks: &[Rank]) -> Result<(), Flaw> {
    let symbols = |rank: &Rank| rank.count(|cell| cell.symbol().is_some());
    let found = ranks.iter().map(symbols).sum();
    if found == SYMBOL_SQUARES {
        return Ok(());
    }
    let by_rank: Vec<String> = ranks
        .iter()
        .rev()
        .map(|rank| symbols(rank).to_string())
        .collect();
    Err(Flaw::SymbolCount {
        found,
        blanks: ranks
            .iter()
            .map(|rank| rank.count(|cell| cell == Cell::Blank))
            .sum(),
        by_rank: by_rank.join(", "),
    })
}
