//! Games that computer players play out, many at once.

use std::fmt;
use std::ops::Add;

use fastrand::Rng;
use rayon::prelude::*;

use super::plain;
use crate::rules::{Board, Colour, Game, Move, Outcome};

pub type Strategy<'a> = &'a (dyn Fn(&Game, &mut Rng) -> Option<Move> + Sync);

/// How many moves of a game are left to chance.
const OPENING_MOVES: usize = 4;
/// An opening move is one that this depth does not refute.
const OPENING_DEPTH: u8 = 4;

/// A few random moves, none of them an outright blunder, after which the game is still on.
pub fn random_opening(board: &Board, rng: &mut Rng) -> Game {
    let mut game = Game::new(board.clone());
    for _ in 0..OPENING_MOVES {
        let mut next = game.clone();
        let played = plain::best_move(&game, OPENING_DEPTH, rng).map(|mv| next.play(mv));
        if played.is_some() && next.outcome().is_none() {
            game = next;
        }
    }
    game
}

/// Plays `game` to its end, with Red's player first in `players`.
pub fn play_out(mut game: Game, players: [Strategy<'_>; 2], rng: &mut Rng) -> Game {
    while let Some(mv) = players[game.position().turn() as usize](&game, rng)
        && game.play(mv).is_ok()
    {}
    game
}

pub fn winner(game: &Game) -> Option<Colour> {
    match game.outcome()? {
        Outcome::IkiZumari { winner } => Some(winner),
        Outcome::Repetition | Outcome::MoveCap => None,
    }
}

/// Makes the position from which the pair of games with this number begins.
pub type Start<'a> = &'a (dyn Fn(u64, &mut Rng) -> Game + Sync);

/// How the first player does, with each start played from both sides.
pub fn duel(players: [Strategy<'_>; 2], start: Start<'_>, games: u64) -> Tally {
    let play = |number| result(players, start, number);
    let results = (0..games).into_par_iter().map(play);
    results.reduce(Tally::default, Tally::add)
}

/// The same number always gives the same game.
fn result([first, second]: [Strategy<'_>; 2], start: Start<'_>, number: u64) -> Tally {
    let pair = number / 2;
    let mut rng = Rng::with_seed(pair + 1);
    let opening = start(pair, &mut rng);
    let (colour, players) = match number % 2 {
        0 => (Colour::Red, [first, second]),
        _ => (Colour::Black, [second, first]),
    };
    Tally::of(&play_out(opening, players, &mut rng), colour)
}

/// One side's results. It is written as a row of a Markdown table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    wins: u64,
    draws: u64,
    losses: u64,
}

impl Tally {
    pub(crate) fn of(game: &Game, colour: Colour) -> Self {
        let winner = winner(game);
        Self {
            wins: (winner == Some(colour)).into(),
            draws: winner.is_none().into(),
            losses: (winner == Some(!colour)).into(),
        }
    }

    /// The score, with a draw as half a win, and its margin for a 95% interval.
    pub(crate) fn percent(self) -> (f64, f64) {
        let games = (self.wins + self.draws + self.losses).max(1) as f64;
        let (wins, draws) = (self.wins as f64, self.draws as f64);
        let score = (wins + draws / 2.0) / games;
        let variance = (wins + draws / 4.0) / games - score * score;
        (100.0 * score, 196.0 * (variance / games).sqrt())
    }
}

impl Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            wins: self.wins + other.wins,
            draws: self.draws + other.draws,
            losses: self.losses + other.losses,
        }
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            wins,
            draws,
            losses,
        } = self;
        let (score, margin) = self.percent();
        write!(
            f,
            "| {wins} | {draws} | {losses} | {score:.1}% ± {margin:.1} |"
        )
    }
}
