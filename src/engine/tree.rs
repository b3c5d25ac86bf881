//! What both searches walk: positions with their moves, and the draws that a game's past has set
//! up.

use crate::rules::{Board, Game, Move, Moves, Position};

#[derive(Clone, Copy)]
pub struct Node {
    pub position: Position,
    pub legal: Moves,
}

impl Node {
    pub fn root(game: &Game) -> Self {
        Self {
            position: *game.position(),
            legal: game.legal_moves(),
        }
    }

    #[inline]
    pub fn after(&self, board: &Board, mv: Move) -> Self {
        let position = self.position.after(board, &self.legal, mv);
        Self {
            position,
            legal: position.legal_moves(board),
        }
    }

    #[inline]
    pub fn each_child(&self, board: &Board, mut visit: impl FnMut(Move, Self)) {
        self.position
            .each_child(board, &self.legal, |mv, position, legal| {
                visit(mv, Self { position, legal })
            });
    }
}

/// Where a search starts from, and the way that it has come since.
pub struct Path {
    /// Positions that have stood twice.
    drawn: Vec<Position>,
    until_cap: usize,
    line: Vec<Position>,
}

impl Path {
    pub fn from(game: &Game) -> Self {
        Self {
            drawn: game.drawn_positions(),
            until_cap: game.moves_until_cap(),
            line: Vec::new(),
        }
    }

    /// Brings the move cap to `moves` from the root.
    pub fn set_cap(&mut self, moves: usize) {
        self.until_cap = moves;
    }

    /// How many positions it holds: 1 while the root is being searched.
    #[inline]
    pub fn len(&self) -> usize {
        self.line.len()
    }

    #[inline]
    pub fn enter(&mut self, position: Position) {
        self.line.push(position);
    }

    #[inline]
    pub fn leave(&mut self) {
        self.line.pop();
    }

    /// Whether a game that goes on to `next`, and is not won there, is drawn.
    #[inline]
    pub fn ends_at(&self, next: &Position) -> bool {
        self.len() >= self.until_cap || self.drawn.contains(next)
    }

    #[inline]
    pub fn has_been_at(&self, next: &Position) -> bool {
        self.line.iter().rev().any(|position| position == next)
    }

    /// Whether a win in this many moves from the next position comes before the move cap.
    #[inline]
    pub fn has_room_for(&self, moves: usize) -> bool {
        self.len() + moves <= self.until_cap
    }
}
