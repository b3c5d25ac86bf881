//! What the solver knows of a position.

use crate::engine::table::DATA_BITS;
use crate::engine::tree::Node;

const EFFORT_BITS: u32 = DATA_BITS / 2;
/// No effort is as large as this.
pub const UNLIMITED: Effort = Effort {
    win: (1 << EFFORT_BITS) - 1,
    loss: (1 << EFFORT_BITS) - 1,
};

/// A position's value for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    /// Proved: it wins within this many moves, counting both sides'.
    Won(u32),
    /// Proved: it loses within this many moves.
    Lost(u32),
    /// The attacker cannot win, on the line that led here. A draw is part of the reason.
    Held,
    Open(Effort),
}

/// Guesses at the work that it would take to prove a win and a loss. Neither is zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    pub win: u32,
    pub loss: u32,
}

impl Effort {
    /// For a position that has not been searched. More moves make a win easier and a loss harder,
    /// and so does being the only side with ANZEN in hand. The weights were tuned on positions from
    /// the engine's own games.
    #[inline]
    pub fn guess(node: &Node) -> Self {
        static WIN_BY_MOVES: [u8; 256] = {
            let mut efforts = [u8::MAX; 256];
            let mut moves = 1;
            while moves < efforts.len() {
                efforts[moves] = (64 * 64 / moves).isqrt() as u8;
                moves += 1;
            }
            efforts
        };
        let mover = node.position.turn();
        let moves = node.legal.len();
        let own = u32::from(!node.position.has_used_anzen(mover));
        let other = u32::from(!node.position.has_used_anzen(!mover));
        Self {
            win: u32::from(WIN_BY_MOVES[moves % WIN_BY_MOVES.len()]) << other >> own,
            loss: (16 * moves as u32).max(2) << own >> other,
        }
    }

    /// The same efforts, for the other side if the turn passes. It does not after ANZEN.
    #[inline]
    pub fn across(self, turn_passes: bool) -> Self {
        let Self { win, loss } = self;
        if turn_passes {
            Self {
                win: loss,
                loss: win,
            }
        } else {
            self
        }
    }

    #[inline]
    pub fn within_range(self) -> Self {
        Self {
            win: self.win.min(UNLIMITED.win - 1),
            loss: self.loss.min(UNLIMITED.loss - 1),
        }
    }

    #[inline]
    pub fn reaches(self, limit: Self) -> bool {
        self.win >= limit.win || self.loss >= limit.loss
    }
}

impl Value {
    /// The same value, for the other side if the turn passes.
    #[inline]
    pub fn across(self, turn_passes: bool) -> Self {
        match self {
            Self::Won(moves) if turn_passes => Self::Lost(moves),
            Self::Lost(moves) if turn_passes => Self::Won(moves),
            Self::Open(effort) => Self::Open(effort.across(turn_passes)),
            same => same,
        }
    }

    /// The length of the longest game in its proof, if it has one.
    #[inline]
    pub fn length(self) -> Option<u32> {
        match self {
            Self::Won(moves) | Self::Lost(moves) => Some(moves),
            Self::Held | Self::Open(_) => None,
        }
    }

    #[inline]
    pub fn pack(self) -> u64 {
        let (high, low) = match self {
            Self::Held => (0, 0),
            Self::Won(moves) => (0, moves),
            Self::Lost(moves) => (moves, 0),
            Self::Open(Effort { win, loss }) => (win, loss),
        };
        u64::from(high) << EFFORT_BITS | u64::from(low)
    }

    #[inline]
    pub fn unpack(data: u64) -> Self {
        match ((data >> EFFORT_BITS) as u32, data as u32 & UNLIMITED.loss) {
            (0, 0) => Self::Held,
            (0, moves) => Self::Won(moves),
            (moves, 0) => Self::Lost(moves),
            (win, loss) => Self::Open(Effort { win, loss }),
        }
    }
}
