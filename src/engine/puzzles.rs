//! "Red to move and win in 3": finding such positions, proving them, and defending them.
//!
//! Both sides have used ANZEN in a puzzle, so that moves alternate and "in 3" means one thing.

use std::collections::HashSet;
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use fastrand::Rng;
use rayon::prelude::*;

use super::duel;
use super::search::Search;
use super::{Budget, after, plain};
use crate::rules::{Board, Colour, Game, Move, Square};

/// A puzzle's length is counted in the winner's own moves.
pub const LENGTHS: RangeInclusive<u8> = 2..=4;
/// This is far more than the longest puzzle needs.
const BUDGET: Budget = Budget::nodes(1_000_000).with_memory(256 << 10);
const FEWEST_CHOICES: usize = 6;
const LONGEST_GAME: usize = 40;

/// A puzzle is written as its length, then the moves that lead to it on the standard board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub game: Game,
    pub wins_in: u8,
}

/// What comes of a try.
#[derive(Debug, PartialEq, Eq)]
pub enum Response {
    Solved,
    /// It still wins in time. The longest defence has been played, and this is what remains.
    Defended(Puzzle),
    /// It does not; with the reply that escapes, unless the game is drawn already.
    Refuted(Option<Move>),
}

impl Puzzle {
    /// Whether there is a win in just this many moves, and no fewer.
    pub fn is_proved(&self) -> bool {
        let position = self.game.position();
        Colour::ALL
            .iter()
            .all(|&colour| position.has_used_anzen(colour))
            && quickest_win(&self.game, self.wins_in) == Some(self.wins_in)
    }

    /// Every move that wins in time.
    pub fn solutions(&self) -> Vec<Move> {
        Search::new(&self.game, BUDGET)
            .winning_moves(plies(self.wins_in))
            .unwrap_or_default()
    }

    /// One winning line, against the longest defence.
    pub fn solution(&self) -> Vec<Move> {
        let mut rest = self.clone();
        while let Some(&mv) = rest.solutions().first() {
            let Some(Response::Defended(next)) = rest.answer(mv) else {
                return [&rest.game.moves()[self.game.moves().len()..], &[mv]].concat();
            };
            rest = next;
        }
        Vec::new()
    }

    /// Judges a try, if `mv` is legal.
    pub fn answer(&self, mv: Move) -> Option<Response> {
        let game = after(&self.game, mv)?;
        if duel::winner(&game).is_some() {
            return Some(Response::Solved);
        }
        let wins_in = self.wins_in - 1;
        let mut longest = None;
        for reply in game.legal_moves().iter() {
            let game = after(&game, reply)?;
            match quickest_win(&game, wins_in) {
                None => return Some(Response::Refuted(Some(reply))),
                Some(length) if longest.as_ref().is_none_or(|&(most, _)| length > most) => {
                    longest = Some((length, Self { game, wins_in }));
                }
                Some(_) => {}
            }
        }
        Some(longest.map_or(Response::Refuted(None), |(_, rest)| {
            Response::Defended(rest)
        }))
    }
}

/// Different puzzles without end, of each length in turn.
pub fn generate(seed: u64) -> impl Iterator<Item = Puzzle> {
    let mut seen = HashSet::new();
    let mut seeds = Rng::with_seed(seed);
    let sets = std::iter::repeat_with(move || {
        let searches = Vec::from_iter(LENGTHS.map(|wins_in| (wins_in, seeds.u64(..))));
        let set = searches.into_par_iter().filter_map(|(wins_in, seed)| {
            let mut rng = Rng::with_seed(seed);
            std::iter::repeat_with(|| find(wins_in, &mut rng))
                .flatten()
                .next()
        });
        set.collect::<Vec<Puzzle>>()
    });
    sets.filter(move |set| {
        set.iter()
            .all(|puzzle| seen.insert(*puzzle.game.position()))
    })
    .flatten()
}

/// Looks through one game for a position with a single answer, among enough wrong ones.
fn find(wins_in: u8, rng: &mut Rng) -> Option<Puzzle> {
    let mut game = duel::random_opening(&Board::standard(), rng);
    while game.moves().len() < LONGEST_GAME {
        let puzzle = Puzzle {
            game: game.clone(),
            wins_in,
        };
        if game.legal_moves().len() >= FEWEST_CHOICES
            && puzzle.is_proved()
            && let [only] = puzzle.solutions()[..]
            && after(&game, only)?.legal_moves().len() > 1
        {
            return Some(puzzle);
        }
        let to_anzen = game.legal_moves().iter().find(|mv| mv.to == Square::ANZEN);
        game.play(to_anzen.or_else(|| plain::best_move(&game, 2, rng))?)
            .ok()?;
    }
    None
}

fn quickest_win(game: &Game, at_most: u8) -> Option<u8> {
    (1..=at_most).find(|&moves| {
        Search::new(game, BUDGET)
            .can_win(plies(moves))
            .unwrap_or(false)
    })
}

/// Counts both sides' moves in a win that takes the winner `wins_in` moves.
fn plies(wins_in: u8) -> usize {
    (2 * usize::from(wins_in)).saturating_sub(1)
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.wins_in)?;
        self.game
            .moves()
            .iter()
            .try_for_each(|mv| write!(f, " {mv}"))
    }
}

#[derive(Debug, thiserror::Error)]
#[error("a puzzle is its length, from 1 to 4, and then the legal moves that lead to it")]
pub struct NotAPuzzle;

impl FromStr for Puzzle {
    type Err = NotAPuzzle;

    fn from_str(line: &str) -> Result<Self, NotAPuzzle> {
        let mut words = line.split_whitespace();
        let mut game = Game::new(Board::standard());
        let wins_in = words.next().and_then(|word| word.parse().ok());
        let wins_in = wins_in
            .filter(|length| (1..=*LENGTHS.end()).contains(length))
            .ok_or(NotAPuzzle)?;
        for word in words {
            word.parse()
                .ok()
                .and_then(|mv| game.play(mv).ok())
                .ok_or(NotAPuzzle)?;
        }
        Ok(Self { game, wins_in })
    }
}
