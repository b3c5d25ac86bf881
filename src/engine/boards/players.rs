//! The computer players whose games show what a board is like. All begin at the real start.

use std::fmt;

use fastrand::Rng;

use crate::engine::levels::{LEVEL_3_DEPTH, LEVEL_4_NODES};
use crate::engine::search::Search;
use crate::engine::{Budget, best_move, duel, plain};
use crate::rules::{Board, Game, Move};

/// Beginners make this many moves at random.
pub const RANDOM_MOVES: usize = 2;
const BEGINNERS_DEPTH: u8 = 2;
const STRONG_NODES: u64 = 2000;
/// For this many moves the search gets between a half and one and a half times its nodes. With the
/// same nodes it would play the same few games again and again.
const VARIED_MOVES: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Players {
    Beginners,
    Level3,
    Level4,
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
            Self::Level3 => plain::best_move(game, LEVEL_3_DEPTH, rng),
            Self::Level4 => varied_move(game, LEVEL_4_NODES, rng),
            Self::Strong => varied_move(game, STRONG_NODES, rng),
        }
    }
}

/// This completes "games …".
impl fmt::Display for Players {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Beginners => write!(f, "between beginners"),
            Self::Level3 => write!(f, "at level 3"),
            Self::Level4 => write!(f, "at level 4"),
            Self::Strong => write!(f, "at {STRONG_NODES} nodes"),
        }
    }
}

/// No move is left to chance, which would hide a one-sided opening. Red opens with the best of a
/// random half of the moves, so its favourite comes up in half the games, its next in a quarter.
fn varied_move(game: &Game, nodes: u64, rng: &mut Rng) -> Option<Move> {
    if game.moves().len() >= VARIED_MOVES {
        return best_move(game, Budget::nodes(nodes), rng);
    }
    let budget = Budget::nodes(rng.u64(nodes / 2..=nodes * 3 / 2));
    if !game.moves().is_empty() {
        return best_move(game, budget, rng);
    }
    let legal = game.legal_moves();
    let half = rng.choose_multiple(legal.iter(), legal.len().div_ceil(2));
    let (opening, _) = Search::new(game, budget).best_of(|mv| half.contains(&mv), rng)?;
    Some(opening)
}
