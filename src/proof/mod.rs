//! A whole winning strategy, as a file that can be checked with the rules alone.
//!
//! Nothing here uses the engine, so a proof that passes does not rest on the search that found it.
//! `docs/proofs.md` has the format.

mod check;
mod file;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, HashMap, VecDeque};

use crate::rules::{Colour, Game, Move, Position};

/// Steps are numbered from this one, which is the position that the proof is about.
const FIRST_STEP: u32 = 1;

/// The claim that `winner` can force a win in `start`, with the moves that do it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    pub start: Game,
    pub winner: Colour,
    /// A step is one position. It has the winner's one move, or all of the loser's.
    steps: BTreeMap<u32, Vec<Branch>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Branch {
    mv: Move,
    /// The step that the move leads to, unless it ends the game.
    next: Option<u32>,
}

impl Proof {
    /// The standard board's proof has about a hundredth of this many.
    pub const MOST_STEPS: usize = 1_000_000;

    /// Writes out every game in which `winner` plays by `strategy`. It claims nothing until it has
    /// been checked.
    pub fn of_strategy(start: &Game, winner: Colour, strategy: &HashMap<Position, Move>) -> Self {
        let board = start.board();
        let mut numbers = HashMap::from([(*start.position(), FIRST_STEP)]);
        let mut waiting = VecDeque::from_iter(start.outcome().is_none().then(|| *start.position()));
        let mut steps = BTreeMap::new();
        while let Some(position) = waiting.pop_front() {
            let legal = position.legal_moves(board);
            let is_played =
                |mv: &Move| position.turn() != winner || strategy.get(&position) == Some(mv);
            let mut branches = Vec::new();
            for mv in legal.iter().filter(is_played) {
                let after = position.after(board, &legal, mv);
                let unused = FIRST_STEP + numbers.len() as u32;
                let next = (!after.legal_moves(board).is_empty())
                    .then(|| *numbers.entry(after).or_insert(unused));
                waiting.extend((next == Some(unused)).then_some(after));
                branches.push(Branch { mv, next });
            }
            steps.insert(FIRST_STEP + steps.len() as u32, branches);
        }
        Self {
            start: start.clone(),
            winner,
            steps,
        }
    }
}
