//! What is printed on the squares.

use std::fmt;
use std::sync::{Arc, LazyLock};

use super::geometry::Direction;
use super::square::{SIDE, SQUARES, Square, SquareSet};

/// A pictogram that a move can demand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symbol {
    /// RYU.
    Dragon,
    /// WASHI.
    Bird,
    /// TAIYO.
    Sun,
    /// KATANA.
    Sword,
}

impl Symbol {
    /// The four symbols, in the sheet's order.
    pub const ALL: [Self; 4] = [Self::Dragon, Self::Bird, Self::Sun, Self::Sword];
}

/// What one square shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    /// One of the four symbols.
    Symbol(Symbol),
    /// Nothing.
    Blank,
    /// A starting square. It counts as a blank.
    Shiro,
    /// The centre.
    Anzen,
}

impl Cell {
    /// Everything that a square can show.
    pub const ALL: [Self; 7] = [
        Self::Symbol(Symbol::Dragon),
        Self::Symbol(Symbol::Bird),
        Self::Symbol(Symbol::Sun),
        Self::Symbol(Symbol::Sword),
        Self::Blank,
        Self::Shiro,
        Self::Anzen,
    ];

    /// The symbol, if there is one.
    pub fn symbol(self) -> Option<Symbol> {
        match self {
            Self::Symbol(symbol) => Some(symbol),
            Self::Blank | Self::Shiro | Self::Anzen => None,
        }
    }

    /// The character that stands for this in a board file.
    pub fn letter(self) -> char {
        match self {
            Self::Symbol(Symbol::Dragon) => 'D',
            Self::Symbol(Symbol::Bird) => 'B',
            Self::Symbol(Symbol::Sun) => 'S',
            Self::Symbol(Symbol::Sword) => 'K',
            Self::Blank => '.',
            Self::Shiro => '#',
            Self::Anzen => '@',
        }
    }
}

/// A layout with the sheet's counts, ANZEN on `f6` and four SHIRO on each home rank.
///
/// It is parsed from, and displays as, a board file. Cloning is cheap.
#[derive(Clone)]
pub struct Board(Arc<Layout>);

struct Layout {
    cells: [Cell; SQUARES],
    /// For each square and demand, the rays whose first square meets that demand.
    lanes: [[SquareSet; ANY_SYMBOL + 1]; SQUARES],
}

const ANY_SYMBOL: usize = Symbol::ALL.len();

impl Board {
    /// The standard board: a reconstruction, since the printed layout could not be found.
    pub fn standard() -> Self {
        static STANDARD: LazyLock<Board> = LazyLock::new(|| {
            include_str!("../../assets/board.txt")
                .parse()
                .expect("the embedded board is valid")
        });
        STANDARD.clone()
    }

    /// What `square` shows.
    pub fn cell(&self, square: Square) -> Cell {
        self.0.cells[square.index()]
    }

    /// The caller has checked the counts.
    pub(super) fn from_cells(cells: [Cell; SQUARES]) -> Self {
        let mut lanes = [[SquareSet::EMPTY; ANY_SYMBOL + 1]; SQUARES];
        for (from, lanes) in Square::all().zip(&mut lanes) {
            for direction in Direction::all() {
                let ray = direction.ray(from);
                let first = direction.step(from).map(|first| cells[first.index()]);
                if let Some(Cell::Symbol(symbol)) = first {
                    lanes[symbol as usize] = lanes[symbol as usize] | ray;
                }
                lanes[ANY_SYMBOL] = lanes[ANY_SYMBOL] | ray;
            }
        }
        Self(Arc::new(Layout { cells, lanes }))
    }

    /// The squares on the lines from `from` that start across `symbol`, or on all its lines.
    pub(super) fn lanes(&self, from: Square, symbol: Option<Symbol>) -> SquareSet {
        self.0.lanes[from.index()][symbol.map_or(ANY_SYMBOL, |symbol| symbol as usize)]
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.0.cells == other.0.cells
    }
}

impl Eq for Board {}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for rank in self.0.cells.chunks(usize::from(SIDE)).rev() {
            let letters: Vec<String> = rank.iter().map(|cell| cell.letter().into()).collect();
            writeln!(f, "{}", letters.join(" "))?;
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
