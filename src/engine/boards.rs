//! New boards that are fair. Most random ones are a quick forced win for Red, so each is screened.

use std::fmt;

use fastrand::Rng;
use rayon::prelude::*;

use super::duel::{self, Strategy};
use super::{Budget, Solver, Verdict, best_move};
use crate::rules::{Board, Cell, Colour, Game, Square, Symbol};

pub const SOLVER_NODES: u64 = 5_000_000;
/// Most boards fall to this, before the games are played.
const QUICK_SOLVER_NODES: u64 = 200_000;
pub const GAMES: usize = 200;
const NODES_A_MOVE: u64 = 500;
const MOST_WINS: usize = GAMES * 60 / 100;

/// Displays as a line about its games, and then its board file.
pub struct FairBoard {
    pub board: Board,
    /// Red's wins come first, then Black's.
    pub wins: [usize; 2],
}

/// Board after board, without end. `tried` is told how many candidates there have been.
pub fn generate(seed: u64, mut tried: impl FnMut(u64)) -> impl Iterator<Item = FairBoard> {
    const BATCH: u64 = 64;
    let mut seeds = Rng::with_seed(seed);
    (1..).flat_map(move |batches: u64| {
        let batch: Vec<u64> = (0..BATCH).map(|_| seeds.u64(..)).collect();
        let screened = batch.into_par_iter().filter_map(|seed| {
            let mut rng = Rng::with_seed(seed);
            screen(candidate(&mut rng)?, &mut rng)
        });
        let found: Vec<FairBoard> = screened.collect();
        tried(batches * BATCH);
        found
    })
}

/// A random board that is the same from both sides, and has 16 of each symbol.
pub fn candidate(rng: &mut Rng) -> Option<Board> {
    let mut loose = [Symbol::ALL.map(Cell::Symbol); 8].concat();
    loose.extend([Cell::Blank; 24]);
    rng.shuffle(&mut loose);
    let mut half = vec![Cell::Shiro; 4];
    half.extend(loose.drain(..7));
    rng.shuffle(&mut half);
    half.extend(loose);

    let cells = half.iter().chain([&Cell::Anzen]).chain(half.iter().rev());
    let mut text = String::new();
    for (square, cell) in Square::all().zip(cells) {
        text.push(cell.letter());
        text.extend((square.file() == 10).then_some('\n'));
    }
    text.parse().ok()
}

fn screen(board: Board, rng: &mut Rng) -> Option<FairBoard> {
    let start = Game::new(board.clone());
    let is_open = |nodes| Solver::new(&start, Budget::nodes(nodes)).solve(drop) == Verdict::Unknown;
    if !is_open(QUICK_SOLVER_NODES) {
        return None;
    }
    let engine: Strategy<'_> = &|game, rng| best_move(game, Budget::nodes(NODES_A_MOVE), rng);
    let mut wins = [0; 2];
    for _ in 0..GAMES {
        let game = duel::play_out(duel::random_opening(&board, rng), [engine; 2], rng);
        if let Some(winner) = duel::winner(&game) {
            wins[winner as usize] += 1;
        }
    }
    let is_fair = Colour::ALL
        .iter()
        .all(|&colour| wins[colour as usize] <= MOST_WINS);
    (is_fair && is_open(SOLVER_NODES)).then_some(FairBoard { board, wins })
}

impl fmt::Display for FairBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, black] = self.wins;
        write!(
            f,
            "Of {GAMES} games Red won {red} and Black {black}\n{}",
            self.board
        )
    }
}
