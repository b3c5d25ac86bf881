//! The computer players whose games show what a board is like. All begin at the real start.
//!
//! They are none of the twelve opponents, so that those can change while the boards' figures hold.

use std::fmt;

use fastrand::Rng;

use crate::engine::variety::varied_move;
use crate::engine::{duel, plain};
use crate::rules::{Board, Game, Move};

/// Beginners make this many moves at random.
pub const RANDOM_MOVES: usize = 2;
const BEGINNERS_DEPTH: u8 = 2;
const PLAIN_DEPTH: u8 = 4;
const QUICK_NODES: u64 = 500;
const STRONG_NODES: u64 = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Players {
    Beginners,
    Plain,
    Quick,
    Strong,
}

impl Players {
    /// The same board and number always give the same game.
    pub fn game(self, board: &Board, number: u64) -> Game {
        let strategy: duel::Strategy<'_> = &|game, rng| self.choose(game, rng);
        let mut rng = Rng::with_seed(number);
        duel::play_out(Game::new(board.clone()), [strategy; 2], &mut rng)
    }

    fn choose(self, game: &Game, rng: &mut Rng) -> Option<Move> {
        match self {
            Self::Beginners if game.moves().len() < RANDOM_MOVES => {
                rng.choice(Vec::from_iter(game.legal_moves().iter()))
            }
            Self::Beginners => plain::best_move(game, BEGINNERS_DEPTH, rng),
            Self::Plain => plain::best_move(game, PLAIN_DEPTH, rng),
            Self::Quick => varied_move(game, QUICK_NODES, rng),
            Self::Strong => varied_move(game, STRONG_NODES, rng),
        }
    }
}

/// This completes "games …".
impl fmt::Display for Players {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Beginners => write!(f, "between beginners"),
            Self::Plain => write!(f, "at depth {PLAIN_DEPTH}"),
            Self::Quick => write!(f, "at {QUICK_NODES} nodes"),
            Self::Strong => write!(f, "at {STRONG_NODES} nodes"),
        }
    }
}
