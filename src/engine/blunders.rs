//! Moves that lose at once or soon, and where a lost game could still have been saved.

use super::budget::Exhausted;
use super::tree::Node;
use super::{Budget, Solver, Verdict, after, duel};
use crate::rules::{Board, Colour, Game, Move, Position};

/// This is searched within a request, so it must take only a few milliseconds in all.
const GLANCE: Budget = Budget::nodes(1000);
const MOST_TURNS_BACK: usize = 5;
/// A loss is near if it comes within this many of the loser's turns.
const NEAR: u8 = 2;
/// So many moves can be tried in a few milliseconds. Most positions take a few hundred.
const MOST_TRIES: Budget = Budget::nodes(100_000);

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

/// Whether every move loses within the mover's next two turns. This is never said in error.
pub fn is_nearly_lost(game: &Game) -> bool {
    // A turn of each side has four moves at most.
    let may_reach_the_cap = game.moves_until_cap() <= 4 * usize::from(NEAR);
    let mut lookahead = Lookahead {
        board: game.board(),
        drawn: game.drawn_positions(),
        budget: MOST_TRIES,
    };
    !may_reach_the_cap && matches!(lookahead.holds(&Node::root(game), NEAR), Ok(false))
}

/// A search that counts turns, where the others count moves.
struct Lookahead<'a> {
    board: &'a Board,
    drawn: Vec<Position>,
    budget: Budget,
}

impl Lookahead<'_> {
    /// Whether the side to move can still have a move after this many turns of each side.
    fn holds(&mut self, node: &Node, turns: u8) -> Result<bool, Exhausted> {
        if turns == 0 {
            return Ok(!node.legal.is_empty());
        }
        for mv in node.legal.iter() {
            self.budget.spend()?;
            let next = node.after(self.board, mv);
            let holds = match next.position.turn() == node.position.turn() {
                _ if self.drawn.contains(&next.position) => true,
                true => self.holds(&next, turns)?,
                false => !self.wins(&next, turns)?,
            };
            if holds {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether the side to move can win within this many of its turns.
    fn wins(&mut self, node: &Node, turns: u8) -> Result<bool, Exhausted> {
        for mv in node.legal.iter() {
            self.budget.spend()?;
            let next = node.after(self.board, mv);
            let wins = match next.position.turn() == node.position.turn() {
                _ if self.drawn.contains(&next.position) => false,
                true => self.wins(&next, turns)?,
                false => !self.holds(&next, turns - 1)?,
            };
            if wins {
                return Ok(true);
            }
        }
        Ok(false)
    }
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
        !is_nearly_lost(then) && !matches!(Solver::new(then, GLANCE).solve(drop), Verdict::Loss(_))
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
