//! Keeps the search from playing the same game again and again.

use fastrand::Rng;

use super::search::Search;
use super::{Budget, best_move};
use crate::rules::{Game, Move};

/// For this many moves the search gets between a half and one and a half times its nodes.
const VARIED_MOVES: usize = 10;

/// No move is left to chance, which would give games away. Red opens with the best of a random
/// half of the moves, so its favourite comes up in half the games, and its next in a quarter.
pub fn varied_move(game: &Game, nodes: u64, rng: &mut Rng) -> Option<Move> {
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
