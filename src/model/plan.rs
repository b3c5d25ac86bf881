//! A line of planned replies: "if they play this, I play that".

use super::PlanId;
use crate::rules::{Colour, Move};

#[derive(Clone, Debug)]
pub struct Plan {
    pub id: PlanId,
    pub owner: Colour,
    /// Both sides' moves, from the game's position now. The last is the owner's.
    pub moves: Vec<Move>,
}

impl Plan {
    pub const MOST_LINES: usize = 30;
    pub const MOST_MOVES: usize = 30;

    /// What remains of it after `mv`. Nothing does if the game has gone another way.
    pub fn after(&self, mv: Move) -> &[Move] {
        self.moves.strip_prefix(&[mv]).unwrap_or_default()
    }
}
