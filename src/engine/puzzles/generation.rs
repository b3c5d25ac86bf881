//! Finds puzzles in games on fresh boards, and proves them.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use fastrand::Rng;
use rayon::prelude::*;

use super::catalogue::Entry;
use super::difficulty::difficulty;
use super::id::PuzzleId;
use super::puzzle::{Goal, HORIZON, LOOKAHEAD, Puzzle};
use super::tags;
use crate::engine::boards::Deck;
use crate::engine::lookahead::Lookahead;
use crate::engine::strategy::{Idea, mining};
use crate::engine::{Budget, Solver, Verdict, after};
use crate::rules::{Board, Demand, Game, Move};

/// A puzzle comes from these moves of its game. The last keeps the file small.
const MOVES_BEFORE: RangeInclusive<usize> = 2..=36;
/// A defence must stand this, which is ten times what judges a try.
const SOLVER: Budget = Budget::nodes(100_000);

/// A kind of puzzle to look for.
#[derive(Clone)]
struct Wanted {
    task: Task,
    choices: RangeInclusive<usize>,
    right_moves: RangeInclusive<usize>,
    idea: Option<Idea>,
}

#[derive(Clone, Copy)]
enum Task {
    WinIn(u8),
    /// The wrong move that holds out longest loses in this many turns.
    AvoidLossIn(u8),
}

const fn win(turns: u8, choices: RangeInclusive<usize>) -> Wanted {
    Wanted {
        task: Task::WinIn(turns),
        choices,
        right_moves: 1..=1,
        idea: None,
    }
}

const fn defence(turns: u8, choices: RangeInclusive<usize>) -> Wanted {
    Wanted {
        task: Task::AvoidLossIn(turns),
        choices,
        right_moves: 1..=2,
        idea: None,
    }
}

impl Wanted {
    const fn showing(mut self, idea: Idea) -> Self {
        self.idea = Some(idea);
        self
    }

    /// Beginners need puzzles in which it is hard to go wrong.
    const fn with_several_answers(mut self) -> Self {
        self.right_moves = 2..=3;
        self
    }
}

/// The kinds are made in this order, over and over.
const ROUND: [Wanted; 24] = [
    win(1, 3..=6).with_several_answers(),
    win(2, 4..=12),
    defence(1, 3..=5),
    win(1, 3..=6).with_several_answers(),
    win(1, 4..=12).with_several_answers(),
    win(1, 3..=8),
    win(1, 6..=25),
    win(1, 4..=25).showing(Idea::DoubleMove),
    win(2, 4..=25).showing(Idea::DoubleMove),
    win(2, 4..=25).showing(Idea::BreakProtection),
    win(2, 13..=40),
    win(3, 6..=25),
    win(3, 13..=40),
    win(4, 10..=40),
    win(4, 20..=40),
    win(4, 20..=40),
    win(4, 20..=40),
    defence(1, 3..=8).showing(Idea::StayProtected),
    defence(1, 6..=25),
    defence(1, 3..=25).showing(Idea::GuardAnzen),
    defence(2, 4..=12),
    defence(2, 6..=40),
    defence(3, 4..=25),
    defence(3, 8..=40),
];

/// Different puzzles without end. The same seed gives the same ones on every machine.
pub fn generate(seed: u64) -> impl Iterator<Item = Entry<Puzzle>> {
    let deck = Deck::shipped();
    let numbered = |number| Some((number, deck.board(number)?));
    let boards = Vec::from_iter(deck.lot().into_iter().filter_map(numbered));
    let mut seeds = Rng::with_seed(seed);
    // A few are made at a time, so that a short list is soon done.
    let batches = ROUND
        .chunks(rayon::current_num_threads().min(ROUND.len()) * 3)
        .cycle();
    let batches = batches.flat_map(move |batch| {
        let searches = Vec::from_iter(batch.iter().map(|wanted| (wanted, seeds.fork())));
        let found = searches.into_par_iter().filter_map(|(wanted, mut rng)| {
            let mut games = std::iter::repeat_with(|| find(wanted, &boards, &mut rng));
            games.find_map(|entry| entry)
        });
        found.collect::<Vec<_>>()
    });
    let mut seen = HashSet::new();
    batches.filter(move |entry| seen.insert(entry.id))
}

/// Looks through one game.
fn find(wanted: &Wanted, boards: &[(u32, Board)], rng: &mut Rng) -> Option<Entry<Puzzle>> {
    let (number, board) = rng.choice(boards)?;
    let (whole, _) = mining::game_of_habits(board.clone(), rng);
    let mut game = Game::new(board.clone());
    for &mv in whole.moves().iter().take(*MOVES_BEFORE.end()) {
        game.play(mv).ok()?;
        let choices = game.legal_moves().len();
        if !MOVES_BEFORE.contains(&game.moves().len())
            || !wanted.choices.contains(&choices)
            || game.position().demand() == Demand::Free
            || !game.drawn_positions().is_empty()
        {
            continue;
        }
        let Some((puzzle, right)) = prove(&game, wanted) else {
            continue;
        };
        let ideas = tags::ideas(&puzzle, &right);
        if !ideas.is_empty()
            && wanted.idea.is_none_or(|idea| ideas.contains(&idea))
            && is_sound(&puzzle, &right)
        {
            return Some(Entry {
                id: PuzzleId::of(&game),
                difficulty: difficulty(&puzzle, rng),
                choices,
                ideas,
                board: *number,
                text: puzzle,
            });
        }
    }
    None
}

/// The puzzle that is wanted, with its right moves. All of its moves are judged on the budget that
/// one try gets.
fn prove(game: &Game, wanted: &Wanted) -> Option<(Puzzle, Vec<Move>)> {
    let mut lookahead = Lookahead::new(game, LOOKAHEAD);
    let legal = game.legal_moves();
    let (mut right, mut longest_loss) = (Vec::new(), 0);
    let (goal, quickest) = match wanted.task {
        Task::WinIn(turns) => (Goal::Win(turns), Some(turns)),
        Task::AvoidLossIn(_) => (Goal::Hold, None),
    };
    if lookahead.quickest_win(quickest.unwrap_or(1)).ok()? != quickest {
        return None;
    }
    for mv in legal.iter() {
        let is_right = match wanted.task {
            Task::WinIn(turns) => lookahead.wins_in(mv, turns).ok()?.is_some(),
            Task::AvoidLossIn(turns) => {
                let loss = lookahead.loses_in(mv, turns).ok()?;
                longest_loss = longest_loss.max(loss.unwrap_or(0));
                loss.is_none()
            }
        };
        right.extend(is_right.then_some(mv));
        if right.len() > *wanted.right_moves.end() {
            return None;
        }
    }
    let is_as_deep = match wanted.task {
        Task::WinIn(_) => true,
        Task::AvoidLossIn(turns) => {
            let lasts = |&mv: &Move| matches!(lookahead.loses_in(mv, HORIZON), Ok(None));
            longest_loss == turns && right.iter().all(lasts)
        }
    };
    let is_a_choice = wanted.right_moves.contains(&right.len()) && right.len() < legal.len();
    let game = game.clone();
    (is_as_deep && is_a_choice).then_some((Puzzle { game, goal }, right))
}

/// Whether it can be played to its end, and no defence turns out to lose after all.
fn is_sound(puzzle: &Puzzle, right: &[Move]) -> bool {
    let holds = |&mv: &Move| {
        let Some(next) = after(&puzzle.game, mv) else {
            return false;
        };
        let is_still_mine = next.position().turn() == puzzle.game.position().turn();
        let verdict = Solver::new(&next, SOLVER).solve(drop);
        !matches!(
            (verdict, is_still_mine),
            (Verdict::Win(_), false) | (Verdict::Loss(_), true)
        )
    };
    let is_accepted = |&mv: &Move| puzzle.answer(mv).is_some_and(|it| it.is_right());
    (puzzle.goal != Goal::Hold || right.iter().all(holds))
        && right.iter().all(is_accepted)
        && puzzle.solution().is_some()
}
