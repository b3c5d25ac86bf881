//! What is printed on the squares.

use std::fmt;
use std::sync::{Arc, LazyLock};

use super::geometry::{Direction, EVERY_COUNT, PADDED_SQUARES, Star};
use super::square::{SIDE, SQUARES, Square};

/// A pictogram that a move can demand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symbol {
    /// The dragon, which the rules sheet calls RYU.
    Dragon,
    /// The bird, which the rules sheet calls WASHI.
    Bird,
    /// The sun, which the rules sheet calls TAIYO.
    Sun,
    /// The sword, which the rules sheet calls KATANA.
    Sword,
}

impl Symbol {
    /// The four symbols, in the sheet's order.
    pub(crate) const ALL: [Self; 4] = [Self::Dragon, Self::Bird, Self::Sun, Self::Sword];
}

/// What one square shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    /// One of the four symbols.
    Symbol(Symbol),
    /// A square with no symbol.
    Blank,
    /// A starting square. It counts as a blank.
    Shiro,
    /// The centre.
    Anzen,
}

impl Cell {
    /// Everything that a square can show.
    pub(crate) const ALL: [Self; 7] = [
        Self::Symbol(Symbol::Dragon),
        Self::Symbol(Symbol::Bird),
        Self::Symbol(Symbol::Sun),
        Self::Symbol(Symbol::Sword),
        Self::Blank,
        Self::Shiro,
        Self::Anzen,
    ];

    /// The symbol, if there is one.
    #[inline]
    pub fn symbol(self) -> Option<Symbol> {
        match self {
            Self::Symbol(symbol) => Some(symbol),
            Self::Blank | Self::Shiro | Self::Anzen => None,
        }
    }

    /// The character that stands for this in a board file.
    pub(crate) fn letter(self) -> char {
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
    /// For each square and demand, the directions whose first square meets that demand.
    lanes: [[Star; ANY_SYMBOL + 1]; PADDED_SQUARES],
    /// For each square and symbol, or lack of one, the directions that land on it at each count.
    /// They are padded so that a star can be read from any count.
    landings: [[[u8; 24]; ANY_SYMBOL + 1]; PADDED_SQUARES],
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
    #[inline]
    pub fn cell(&self, square: Square) -> Cell {
        self.0.cells[square.index()]
    }

    /// The caller has checked the counts.
    pub(super) fn from_cells(cells: [Cell; SQUARES]) -> Self {
        let mut layout = Layout {
            cells,
            lanes: [[0; ANY_SYMBOL + 1]; PADDED_SQUARES],
            landings: [[[0; 24]; ANY_SYMBOL + 1]; PADDED_SQUARES],
        };
        for (from, landings) in Square::all().zip(&mut layout.landings) {
            for (bit, direction) in Direction::ALL.into_iter().enumerate() {
                for (count, to) in (1..).zip((1..SIDE).map_while(|count| direction.go(from, count)))
                {
                    landings[slot(cells[to.index()].symbol())][count] |= 1 << bit;
                }
            }
            let lanes = &mut layout.lanes[from.index()];
            *lanes = landings.map(|by_count| Star::from(by_count[1]) * EVERY_COUNT);
            lanes[ANY_SYMBOL] = Star::MAX;
        }
        Self(Arc::new(layout))
    }

    /// The moves from `from` that would land on `symbol`, or on none, as a star from `shortest`.
    #[inline]
    pub(super) fn landings_on(&self, from: Square, symbol: Option<Symbol>, shortest: u8) -> Star {
        let by_count = &self.0.landings[from.index() % PADDED_SQUARES][slot(symbol)];
        let star = by_count[usize::from(shortest % 16)..].first_chunk();
        star.map_or(0, |&bytes| Star::from_le_bytes(bytes))
    }

    /// The lines from `from` that start across `symbol`, or all its lines.
    #[inline]
    pub(super) fn lanes(&self, from: Square, symbol: Option<Symbol>) -> Star {
        self.0.lanes[from.index() % PADDED_SQUARES][slot(symbol)]
    }
}

#[inline]
fn slot(symbol: Option<Symbol>) -> usize {
    symbol.map_or(ANY_SYMBOL, |symbol| symbol as usize)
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
