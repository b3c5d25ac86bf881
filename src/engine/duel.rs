//! Games that computer players play out, many at once.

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

/// The first player's wins, draws and losses, with each opening played from both sides.
pub fn duel(first: Strategy<'_>, second: Strategy<'_>, games: u64, seed: u64) -> [usize; 3] {
    let play = |number: u64| {
        let mut rng = Rng::with_seed(seed.wrapping_add(number / 2));
        let opening = random_opening(&Board::standard(), &mut rng);
        let (colour, players) = match number % 2 {
            0 => (Colour::Red, [first, second]),
            _ => (Colour::Black, [second, first]),
        };
        winner(&play_out(opening, players, &mut rng)).map(|winner| winner == colour)
    };
    let results: Vec<Option<bool>> = (0..games).into_par_iter().map(play).collect();
    [Some(true), None, Some(false)]
        .map(|kind| results.iter().filter(|&&result| result == kind).count())
}
