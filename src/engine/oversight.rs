//! The moves that a weak player fails to see.

use fastrand::Rng;

use super::table::scramble;
use crate::rules::{Colour, Move, Square};

/// A move of this many squares is long.
const LONG: u8 = 4;

/// What a player overlooks during one turn's thought. A move that is missed in one line is missed in
/// every line, whether it is their own or a reply.
#[derive(Clone, Copy)]
pub struct Oversight {
    /// The percentage of plain moves that are missed.
    carelessness: u64,
    seed: u64,
}

impl Oversight {
    /// This player sees every move.
    pub const NONE: Self = Self {
        carelessness: 0,
        seed: 0,
    };

    pub fn draw(carelessness: u8, rng: &mut Rng) -> Self {
        Self {
            carelessness: carelessness.into(),
            seed: rng.u64(..),
        }
    }

    #[inline]
    pub fn hides(self, mover: Colour, mv: Move) -> bool {
        let squares = [mv.from, mv.to].map(|at| [at.file(), at.rank()]);
        let name = squares.as_flattened().iter();
        let name = name.fold(0, |name, &part| name << 8 | u64::from(part));
        let lot = |chance: u64| scramble(self.seed ^ (name << 8 | chance)) % 100;
        self.carelessness > 0
            && (0..chances_to_miss(mover, mv)).any(|it| lot(it) < self.carelessness)
    }
}

/// People look forwards and nearby first, and forget that ANZEN gives a second move.
fn chances_to_miss(mover: Colour, mv: Move) -> u64 {
    let is_backward = match mover {
        Colour::Red => mv.to.rank() < mv.from.rank(),
        Colour::Black => mv.to.rank() > mv.from.rank(),
    };
    1 + u64::from(mv.count() >= LONG)
        + u64::from(is_backward)
        + 3 * u64::from(mv.to == Square::ANZEN)
}
