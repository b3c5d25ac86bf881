//! Where the samurai stand, and what a move does to that.

use super::board::{Board, Cell};
use super::colour::{ByColour, Colour};
use super::demand::Demand;
use super::moves::{Move, Moves};
use super::square::Square;

const UNMOVED_FOR_PROTECTION: u32 = 3;
/// The low bit of each of an army's bytes.
const UNMOVED: u32 = 0x0101_0101;

/// A moment in a game. Two positions are equal exactly when rule 12 calls them the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    armies: ByColour<Army>,
    has_used_anzen: ByColour<bool>,
    turn: Colour,
    demand: Demand,
}

/// One side's samurai, in order. Each is its square, then a bit for never having moved. The bits
/// are cleared when protection ends, after which they must not tell positions apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Army([u8; 4]);

impl Army {
    #[inline]
    fn squares(self) -> [Square; 4] {
        self.0
            .map(|samurai| Square::from_index(usize::from(samurai >> 1)))
    }

    #[inline]
    fn is_protected(self) -> bool {
        u32::from_ne_bytes(self.0) & UNMOVED != 0
    }

    #[inline]
    fn after(self, mv: Move) -> Self {
        let from = mv.from.index() as u8;
        let to = mv.to.index() as u8;
        let [a, b, c, d] = self.0.map(|samurai| {
            if samurai >> 1 == from {
                to << 1
            } else {
                samurai
            }
        });
        let order = |x: u8, y: u8| (x.min(y), x.max(y));
        let (a, b) = order(a, b);
        let (c, d) = order(c, d);
        let (a, c) = order(a, c);
        let (b, d) = order(b, d);
        let (b, c) = order(b, c);
        let army = u32::from_ne_bytes([a, b, c, d]);
        let unmoved = (army & UNMOVED).wrapping_mul(UNMOVED) >> 24;
        Self(
            if unmoved < UNMOVED_FOR_PROTECTION {
                army & !UNMOVED
            } else {
                army
            }
            .to_ne_bytes(),
        )
    }
}

impl Position {
    pub(super) fn start(board: &Board) -> Self {
        let armies = ByColour::from_fn(|colour| {
            let is_home =
                |&at: &Square| at.rank() == colour.home_rank() && board.cell(at) == Cell::Shiro;
            let mut army = [0; 4];
            for (samurai, home) in army.iter_mut().zip(Square::all().filter(is_home)) {
                *samurai = (home.index() as u8) << 1 | 1;
            }
            Army(army)
        });
        Self {
            armies,
            has_used_anzen: ByColour::default(),
            turn: Colour::Red,
            demand: Demand::Free,
        }
    }

    /// The side to move.
    #[inline]
    pub fn turn(&self) -> Colour {
        self.turn
    }

    /// What the side to move must do.
    #[inline]
    pub fn demand(&self) -> Demand {
        self.demand
    }

    /// The squares of one side's four samurai.
    pub fn samurai(&self, colour: Colour) -> impl Iterator<Item = Square> + use<> {
        self.squares(colour).into_iter()
    }

    /// Whose samurai stands on `square`, if any.
    pub fn occupant(&self, square: Square) -> Option<Colour> {
        Colour::ALL
            .into_iter()
            .find(|&colour| self.squares(colour).contains(&square))
    }

    /// Whether `colour` has had its one landing on ANZEN.
    #[inline]
    pub fn has_used_anzen(&self, colour: Colour) -> bool {
        self.has_used_anzen[colour]
    }

    /// Whether at least three of `colour`'s samurai have never moved.
    #[inline]
    pub fn is_protected(&self, colour: Colour) -> bool {
        self.armies[colour].is_protected()
    }

    /// Whether the side to move is still protected once its samurai on `from` has moved.
    #[inline]
    pub(crate) fn is_protected_without(&self, from: Square) -> bool {
        self.armies[self.turn]
            .after(Move { from, to: from })
            .is_protected()
    }

    #[inline]
    pub(super) fn squares(&self, colour: Colour) -> [Square; 4] {
        self.armies[colour].squares()
    }

    /// The whole position in 74 bits, so that a table can tell positions apart with certainty.
    #[cfg(feature = "bot")]
    #[inline]
    pub(crate) fn key(&self) -> (u64, u16) {
        let [red, black] =
            Colour::ALL.map(|side| u64::from(u32::from_le_bytes(self.armies[side].0)));
        let demand = match self.demand {
            Demand::Free => 0,
            Demand::Follow { count, symbol } => {
                u16::from(count) << 3 | symbol.map_or(4, |symbol| symbol as u16)
            }
        };
        let [first, second] = Colour::ALL.map(|side| u16::from(self.has_used_anzen[side]));
        (
            red << 32 | black,
            demand << 3 | first << 2 | second << 1 | self.turn as u16,
        )
    }

    /// The position after `mv`, which is one of the `legal` moves.
    #[inline]
    pub(crate) fn after(&self, board: &Board, legal: &Moves, mv: Move) -> Self {
        let mut next = *self;
        let mover = self.turn;
        next.armies[mover] = self.armies[mover].after(mv);
        if mv.to == Square::ANZEN {
            next.has_used_anzen[mover] = true;
            next.demand = Demand::Free;
        } else {
            next.turn = !mover;
            let count = mv.count();
            let symbol = board.cell(mv.to).symbol();
            next.demand = if legal.frees_opponent {
                Demand::Free
            } else {
                Demand::Follow { count, symbol }
            };
        }
        next
    }
}
