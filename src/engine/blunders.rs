//! Moves that lose at once or soon, and where a lost game could still have been saved.

use super::lookahead::Lookahead;
use super::{Budget, Solver, Verdict, stages, turns};
use crate::rules::{Colour, Game, Move};

/// This is searched within a request, so it must take only a few milliseconds in all.
const GLANCE: Budget = Budget::nodes(1000);
const MOST_TURNS_BACK: usize = 5;
/// A loss is near if it comes within this many of the loser's turns.
const NEAR: u8 = 2;
/// This takes a few milliseconds. Most positions need far less.
const MOST_TRIES: Budget = Budget::nodes(10_000);

/// How the opponent wins in the turn after `mv`: one move, or two by way of ANZEN. A landing on
/// ANZEN loses at once only if every extra move does, and its line then begins with one of those.
pub fn refutation(game: &Game, mv: Move) -> Option<Vec<Move>> {
    let line = turns::refutation(game, mv, 1, MOST_TRIES)?;
    Some(line[1..].to_vec())
}

pub fn has_a_safe_move(game: &Game) -> bool {
    game.legal_moves()
        .iter()
        .any(|mv| refutation(game, mv).is_none())
}

/// Whether every move loses within the mover's next two turns. This is never said in error.
pub fn is_nearly_lost(game: &Game) -> bool {
    matches!(Lookahead::new(game, MOST_TRIES).lasts(NEAR), Ok(false))
}

/// The latest of the loser's turns at which no loss can be seen yet, as the moves played before it.
pub fn last_chance(game: &Game, loser: Colour) -> Option<usize> {
    let mut positions = stages(game);
    positions.retain(|then| then.position().turn() == loser && then.outcome().is_none());
    let recent = &positions[positions.len().saturating_sub(MOST_TURNS_BACK)..];
    let is_open = |then: &&Game| {
        !is_nearly_lost(then) && !matches!(Solver::new(then, GLANCE).solve(drop), Verdict::Loss(_))
    };
    let chance = recent.iter().rfind(is_open).or(recent.first())?;
    Some(chance.moves().len())
}
