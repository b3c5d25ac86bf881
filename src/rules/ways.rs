//! The lines that lead away from a side's samurai, whatever the demand is.

use super::board::{Board, Symbol};
use super::colour::Colour;
use super::geometry::Direction;
use super::position::Position;
use super::square::{SIDE, Square};

/// One direction in which a samurai could set off.
#[derive(Clone, Copy, Debug)]
pub struct Way {
    /// What the first square shows.
    pub symbol: Option<Symbol>,
    /// How many squares lie before the edge or another samurai. It is at least 1.
    pub room: u8,
}

/// Every way of every one of `colour`'s samurai.
pub fn ways(board: &Board, position: &Position, colour: Colour) -> impl Iterator<Item = Way> {
    let way = move |from: Square, direction: Direction| {
        let squares = (1..SIDE).map_while(|count| direction.go(from, count));
        let mut free = squares.take_while(|&square| position.occupant(square).is_none());
        Some(Way {
            symbol: board.cell(free.next()?).symbol(),
            room: 1 + free.count() as u8,
        })
    };
    position.samurai(colour).flat_map(move |from| {
        let directions = Direction::ALL.into_iter();
        directions.filter_map(move |direction| way(from, direction))
    })
}
