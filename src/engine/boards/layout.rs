//! Layouts that are the same from both sides and have 16 of each symbol.

use fastrand::Rng;

use crate::rules::{Board, Cell, Square, Symbol};

/// This many squares come before ANZEN.
const HALF: usize = Square::ANZEN.index();
const FILES: usize = 11;
const SHIRO: usize = 4;
const OF_EACH_SYMBOL: usize = 8;

/// Red's half of a board, rank by rank from `a1`. Black's half is the same, turned round.
#[derive(Clone, Copy)]
pub struct Layout([Cell; HALF]);

impl Layout {
    /// A random layout with no SHIRO in a corner, and at most one kind of symbol beside the SHIRO.
    /// Protection then bans the sharpest openings. Of layouts drawn with no such care, 97% are a
    /// quick forced win.
    pub fn draw(rng: &mut Rng) -> Self {
        let homes = rng.choose_multiple(1..FILES - 1, SHIRO);
        let is_beside_a_home = |index: usize| {
            index < 2 * FILES && homes.iter().any(|&home| home.abs_diff(index % FILES) <= 1)
        };
        let near_home = rng.choice(Symbol::ALL).filter(|_| rng.bool());

        let mut loose = [Symbol::ALL.map(Cell::Symbol); OF_EACH_SYMBOL].concat();
        loose.resize(HALF - SHIRO, Cell::Blank);
        rng.shuffle(&mut loose);
        let mut half = [Cell::Shiro; HALF];
        let (near, far): (Vec<usize>, Vec<usize>) = (0..HALF)
            .filter(|index| !homes.contains(index))
            .partition(|&index| is_beside_a_home(index));
        for index in near {
            let suits = |cell: &Cell| cell.symbol().is_none() || cell.symbol() == near_home;
            half[index] = loose.remove(loose.iter().position(suits).unwrap_or(0));
        }
        rng.shuffle(&mut loose);
        for (index, cell) in far.into_iter().zip(loose) {
            half[index] = cell;
        }
        Self(half)
    }

    /// The layout with two unlike squares swapped. SHIRO stay on the home rank.
    pub fn with_a_swap(mut self, rng: &mut Rng) -> Self {
        loop {
            let [first, second] = [rng.usize(..HALF), rng.usize(..HALF)];
            let cells = [self.0[first], self.0[second]];
            let strands_a_home = cells.contains(&Cell::Shiro) && first.max(second) >= FILES;
            if cells[0] != cells[1] && !strands_a_home {
                self.0.swap(first, second);
                return self;
            }
        }
    }

    /// It goes through a board file, which is where the sheet's counts are checked.
    pub fn board(&self) -> Option<Board> {
        let cells = self.0.iter().chain([&Cell::Anzen]);
        let letters = Vec::from_iter(cells.chain(self.0.iter().rev()).map(|cell| cell.letter()));
        let ranks = Vec::from_iter(letters.chunks(FILES).rev().map(String::from_iter));
        ranks.join("\n").parse().ok()
    }
}
