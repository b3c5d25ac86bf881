//! Reads a board as editors and spreadsheets save it, and says where it is wrong.

mod error;
mod grid;
mod line;

use std::str::FromStr;

use super::board::{Board, Cell};
use super::colour::Colour;
use super::square::{SQUARES, Square};
use super::text::decode;
pub use error::BoardError;
pub(crate) use error::Flaw;
use grid::{Grid, Rank};

const SYMBOL_SQUARES: usize = 64;
const SHIRO_PER_SIDE: usize = 4;

impl Board {
    /// The size of the largest file that [`Board::from_bytes`] reads.
    pub(crate) const MAX_FILE_BYTES: usize = 64 * 1024;

    /// Reads a board file in UTF-8, or in UTF-16 with a byte order mark: rank 11 first, with a
    /// letter or a word for each square. It may have a title and coordinates, and a spreadsheet's
    /// empty cells are blanks.
    ///
    /// # Errors
    /// If the file is over 64 KiB, is not text, or does not hold a board with the sheet's counts.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, BoardError> {
        if bytes.len() > Self::MAX_FILE_BYTES {
            return Err(Flaw::TooLarge.into());
        }
        decode(bytes).map_err(Flaw::NotText)?.parse()
    }

    /// Such a board is allowed, but is more likely to have had one letter used for two symbols.
    #[cfg(feature = "bot")]
    pub(crate) fn missing_symbols(&self) -> impl Iterator<Item = Cell> {
        let is_missing = |cell: &Cell| Square::all().all(|square| self.cell(square) != *cell);
        super::board::Symbol::ALL
            .map(Cell::Symbol)
            .into_iter()
            .filter(is_missing)
    }
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        if text.chars().nth(Self::MAX_FILE_BYTES).is_some() {
            return Err(Flaw::TooLarge.into());
        }
        let Grid {
            mut ranks,
            narrowness,
        } = Grid::read(text)?;
        ranks.reverse();
        check_fixed_squares(&ranks)
            .and_then(|()| check_symbol_count(&ranks))
            .map_err(|flaw| narrowness.unwrap_or(flaw))?;
        let mut cells = [Cell::Blank; SQUARES];
        for square in Square::all() {
            cells[square.index()] = cell_at(&ranks, square);
        }
        Ok(Self::from_cells(cells))
    }
}

fn cell_at(ranks: &[Rank], square: Square) -> Cell {
    ranks[usize::from(square.rank())].cells[usize::from(square.file())]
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
