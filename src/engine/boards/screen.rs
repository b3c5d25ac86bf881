//! The tests that a fair board passes. Those that turn most away for the least work come first.

use std::num::NonZero;

use rayon::prelude::*;

use super::players::Players;
use super::series::{Pace, Score, Series};
use crate::engine::{Budget, Solver, Verdict, after};
use crate::rules::{Board, Colour, Game};

const OPENINGS_AT_ONCE: usize = 8;

/// All that a board must pass to go into the lot.
pub const TESTS: [Test; 7] = [
    Test::Length {
        games: 1001,
        least: 20,
    },
    Test::Solver { nodes: 200_000 },
    Test::Score(Series {
        players: Players::Plain,
        games: 400,
        seed: 0,
        margin: 8,
    }),
    Test::Score(Series {
        players: Players::Quick,
        games: 400,
        seed: 0,
        margin: 8,
    }),
    Test::Score(Series {
        players: Players::Strong,
        games: 200,
        seed: 0,
        margin: 10,
    }),
    Test::Openings { nodes: 300_000 },
    // This is over twice what the standard board's win takes.
    Test::Solver { nodes: 10_000_000 },
];

/// A board was chosen for its scores, so it may miss their bands a little in other games.
const MARGIN_IN_NEW_GAMES: u64 = 12;

/// The series of [`TESTS`] again, with games by which no board was chosen.
pub fn series_on_new_games(seed: NonZero<u32>) -> impl Iterator<Item = Series> {
    TESTS.into_iter().filter_map(move |test| match test {
        Test::Score(series) => Some(Series {
            seed: seed.get(),
            margin: MARGIN_IN_NEW_GAMES,
            ..series
        }),
        Test::Length { .. } | Test::Openings { .. } | Test::Solver { .. } => None,
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Test {
    /// Beginners' games must last a median of at `least` this many moves.
    Length { games: u64, least: usize },
    /// The colours must score about the same.
    Score(Series),
    /// A third of Red's openings must not be proved to lose, and none may be proved to win.
    Openings { nodes: u64 },
    /// Neither side may be proved to win.
    Solver { nodes: u64 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    Length {
        median: usize,
        least: usize,
    },
    Score(Score),
    Openings {
        surviving: usize,
        legal: usize,
    },
    ForcedWin(Colour),
    NoForcedWin {
        nodes: u64,
    },
    /// It is proved that neither side can force a win.
    Draw,
}

impl Test {
    pub fn least_length(&self) -> Option<usize> {
        match *self {
            Self::Length { least, .. } => Some(least),
            Self::Score(_) | Self::Openings { .. } | Self::Solver { .. } => None,
        }
    }

    /// The same board always gives the same finding. `progress` is told the percentage done.
    pub fn run(self, board: &Board, pace: Pace, mut progress: impl FnMut(u64)) -> Finding {
        let start = Game::new(board.clone());
        match self {
            Self::Length { games, least } => Finding::Length {
                median: median_length(board, games),
                least,
            },
            Self::Score(series) => Finding::Score(series.play(board, pace, progress)),
            Self::Openings { nodes } => try_openings(&start, nodes, progress),
            Self::Solver { nodes } => solve(&start, nodes, |spent| progress(100 * spent / nodes)),
        }
    }
}

impl Finding {
    pub fn passes(self) -> bool {
        match self {
            Self::Length { median, least } => median >= least,
            Self::Score(score) => score.is_even(),
            Self::Openings { surviving, legal } => 3 * surviving >= legal,
            Self::ForcedWin(_) => false,
            Self::NoForcedWin { .. } | Self::Draw => true,
        }
    }
}

fn median_length(board: &Board, games: u64) -> usize {
    let length = |number| Players::Beginners.game(board, number).moves().len();
    let mut lengths: Vec<usize> = (0..games).into_par_iter().map(length).collect();
    lengths.sort_unstable();
    lengths.get(lengths.len() / 2).copied().unwrap_or(0)
}

fn try_openings(start: &Game, nodes: u64, mut progress: impl FnMut(u64)) -> Finding {
    let openings = start.legal_moves();
    let games = Vec::from_iter(openings.iter().filter_map(|mv| after(start, mv)));
    let mut findings = Vec::new();
    for batch in games.chunks(OPENINGS_AT_ONCE) {
        findings.par_extend(batch.par_iter().map(|game| solve(game, nodes, drop)));
        if findings.contains(&Finding::ForcedWin(Colour::Red)) {
            return Finding::ForcedWin(Colour::Red);
        }
        progress((100 * findings.len() / games.len()) as u64);
    }
    Finding::Openings {
        surviving: findings.iter().filter(|finding| finding.passes()).count(),
        legal: games.len(),
    }
}

fn solve(game: &Game, nodes: u64, progress: impl FnMut(u64)) -> Finding {
    let mover = game.position().turn();
    match Solver::new(game, Budget::nodes(nodes)).solve(progress) {
        Verdict::Win(_) => Finding::ForcedWin(mover),
        Verdict::Loss(_) => Finding::ForcedWin(!mover),
        Verdict::Draw => Finding::Draw,
        Verdict::Unknown => Finding::NoForcedWin { nodes },
    }
}
