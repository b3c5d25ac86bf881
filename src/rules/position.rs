//! Where the samurai stand, and the moves that follow from it (rules 1 to 10).

use super::board::{Board, Cell};
use super::colour::{ByColour, Colour};
use super::demand::Demand;
use super::geometry::{Direction, within};
use super::moves::{Move, Moves};
use super::square::{Square, SquareSet};

const UNMOVED_FOR_PROTECTION: usize = 3;

/// A moment in a game. Two positions are equal exactly when rule 12 calls them the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    samurai: ByColour<SquareSet>,
    /// Emptied when protection ends, after which it must not tell positions apart.
    unmoved: ByColour<SquareSet>,
    has_used_anzen: ByColour<bool>,
    turn: Colour,
    demand: Demand,
}

impl Position {
    pub(super) fn start(board: &Board) -> Self {
        let samurai = ByColour::from_fn(|colour| {
            Square::all()
                .filter(|&at| at.rank() == colour.home_rank() && board.cell(at) == Cell::Shiro)
                .collect()
        });
        Self {
            samurai,
            unmoved: samurai,
            has_used_anzen: ByColour::default(),
            turn: Colour::Red,
            demand: Demand::Free,
        }
    }

    /// The side to move.
    pub fn turn(&self) -> Colour {
        self.turn
    }

    /// What the side to move must do.
    pub fn demand(&self) -> Demand {
        self.demand
    }

    /// The squares of one side's four samurai.
    pub fn samurai(&self, colour: Colour) -> impl Iterator<Item = Square> + use<> {
        self.samurai[colour].iter()
    }

    /// Whose samurai stands on `square`, if any.
    pub fn occupant(&self, square: Square) -> Option<Colour> {
        Colour::ALL
            .into_iter()
            .find(|&colour| self.samurai[colour].contains(square))
    }

    /// Whether `colour` has had its one landing on ANZEN.
    pub fn has_used_anzen(&self, colour: Colour) -> bool {
        self.has_used_anzen[colour]
    }

    /// Whether at least three of `colour`'s samurai have never moved.
    pub fn is_protected(&self, colour: Colour) -> bool {
        !self.unmoved[colour].is_empty()
    }

    pub(super) fn legal_moves(&self, board: &Board) -> Moves {
        let moves = self.moves_ignoring_protection(board);
        if !self.is_protected(!self.turn) {
            return moves;
        }
        let unbanned = moves.filter(|mv| !self.advanced(board, mv).is_stuck_but_protected(board));
        // Rule 10: if every move would be banned, none is.
        if unbanned.is_empty() { moves } else { unbanned }
    }

    /// The position after `mv`, which the caller knows to be legal.
    pub(super) fn after(&self, board: &Board, mv: Move) -> Self {
        let mut next = self.advanced(board, mv);
        if next.is_stuck_but_protected(board) {
            next.demand = Demand::Free;
        }
        next
    }

    pub(super) fn moves_ignoring_protection(&self, board: &Board) -> Moves {
        Moves::from_fn(self.samurai[self.turn], |from| self.reach(board, from))
    }

    /// Where the samurai on `from` can land under rules 1 to 4 and 6.
    #[inline]
    fn reach(&self, board: &Board, from: Square) -> SquareSet {
        let counts = self.demand.counts();
        let lanes = board.lanes(from, self.demand.symbol()) & within(from, *counts.end());
        let occupied = self.samurai[Colour::Red] | self.samurai[Colour::Black];
        let mut reach = lanes - within(from, counts.start() - 1) - occupied;
        for blocker in (lanes & occupied).iter() {
            reach = reach - Direction::towards(from, blocker).ray(blocker);
        }
        if self.has_used_anzen[self.turn] {
            reach = reach.without(Square::ANZEN);
        }
        reach
    }

    /// The position after `mv`, before rule 10 has had its say.
    #[inline]
    fn advanced(&self, board: &Board, mv: Move) -> Self {
        let (mut next, mover) = (*self, self.turn);
        next.samurai[mover] = self.samurai[mover].without(mv.from).with(mv.to);
        next.unmoved[mover] = self.unmoved[mover].without(mv.from);
        if next.unmoved[mover].len() < UNMOVED_FOR_PROTECTION {
            next.unmoved[mover] = SquareSet::EMPTY;
        }
        if mv.to == Square::ANZEN {
            next.has_used_anzen[mover] = true;
            next.demand = Demand::Free;
        } else {
            next.turn = !mover;
            next.demand = Demand::Follow {
                count: mv.count(),
                symbol: board.cell(mv.to).symbol(),
            };
        }
        next
    }

    #[inline]
    fn is_stuck_but_protected(&self, board: &Board) -> bool {
        self.is_protected(self.turn)
            && (self.samurai(self.turn)).all(|from| self.reach(board, from).is_empty())
    }
}
