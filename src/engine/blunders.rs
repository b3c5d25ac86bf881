//! Moves that lose at once, and where a lost game could still have been saved.

use super::{Budget, Solver, Verdict, after, duel};
use crate::rules::{Colour, Game, Move};

/// This is searched within a request, so it must take only a few milliseconds in all.
const GLANCE: Budget = Budget::nodes(1000);
const MOST_TURNS_BACK: usize = 5;

/// How the opponent wins in the turn after `mv`: one move, or two by way of ANZEN. A landing on
/// ANZEN loses at once only if every extra move does, and its line then begins with one of those.
pub fn refutation(game: &Game, mv: Move) -> Option<Vec<Move>> {
    let next = after(game, mv)?;
    if next.position().turn() != game.position().turn() {
        return winning_turn(&next);
    }
    let mut line = None;
    for extra in next.legal_moves().iter() {
        let rest = refutation(&next, extra)?;
        line.get_or_insert_with(|| [vec![extra], rest].concat());
    }
    line
}

pub fn has_a_safe_move(game: &Game) -> bool {
    game.legal_moves()
        .iter()
        .any(|mv| refutation(game, mv).is_none())
}

/// The latest of the loser's turns at which no loss can be seen yet, as the moves played before it.
pub fn last_chance(game: &Game, loser: Colour) -> Option<usize> {
    let mut positions = vec![Game::new(game.board().clone())];
    for &mv in game.moves() {
        positions.push(after(positions.last()?, mv)?);
    }
    positions.retain(|then| then.position().turn() == loser && then.outcome().is_none());
    let recent = &positions[positions.len().saturating_sub(MOST_TURNS_BACK)..];
    let is_open = |then: &&Game| {
        has_a_safe_move(then) && !matches!(Solver::new(then, GLANCE).solve(drop), Verdict::Loss(_))
    };
    let chance = recent.iter().rfind(is_open).or(recent.first())?;
    Some(chance.moves().len())
}

/// A single move is preferred to two.
fn winning_turn(game: &Game) -> Option<Vec<Move>> {
    let mover = game.position().turn();
    let mut by_way_of_anzen = Vec::new();
    for mv in game.legal_moves().iter() {
        let next = after(game, mv)?;
        if duel::winner(&next) == Some(mover) {
            return Some(vec![mv]);
        } else if next.position().turn() == mover {
            by_way_of_anzen.push((mv, next));
        }
    }
    let mut turns = by_way_of_anzen.into_iter();
    turns.find_map(|(mv, next)| Some([vec![mv], winning_turn(&next)?].concat()))
}
