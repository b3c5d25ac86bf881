//! How hard a puzzle is, from how the twelve opponents do at it.

use std::collections::HashMap;

use fastrand::Rng;

use super::puzzle::{Puzzle, Response};
use crate::engine::Level;
use crate::rules::{Move, Position};

/// Each opponent has this many goes.
const GOES: u32 = 20;
/// An opponent who fails every go adds 100 to the difficulty.
const FOR_A_FAILURE: u32 = 100 / GOES;
const FOR_A_LEGAL_MOVE: u32 = 2;
/// The opponents from this one up differ only in their nodes.
const FIRST_SEARCHER: u8 = 7;

pub fn difficulty(puzzle: &Puzzle, rng: &mut Rng) -> u32 {
    let mut examiner = Examiner::default();
    let mut failures = 0;
    for level in Level::all() {
        let own = (0..GOES).filter(|_| !examiner.passes(level, puzzle, rng));
        let own = own.count() as u32;
        failures += own;
        // Those with more nodes would find it too, and take up to a second for each go.
        if own == 0 && level.number() >= FIRST_SEARCHER {
            break;
        }
    }
    FOR_A_FAILURE * failures + FOR_A_LEGAL_MOVE * puzzle.game.legal_moves().len() as u32
}

/// Judges goes at one puzzle, and each try only once.
#[derive(Default)]
pub struct Examiner(HashMap<(Position, Move), Option<Response>>);

impl Examiner {
    /// Whether `level` gets to the end with no wrong try.
    pub fn passes(&mut self, level: Level, puzzle: &Puzzle, rng: &mut Rng) -> bool {
        let Some(mv) = level.play(&puzzle.game, rng) else {
            return false;
        };
        let known = self.0.entry((*puzzle.game.position(), mv));
        match known.or_insert_with(|| puzzle.answer(mv)).clone() {
            Some(Response::Continued(rest)) => self.passes(level, &rest, rng),
            response => response == Some(Response::Solved),
        }
    }
}
