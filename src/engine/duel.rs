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

/// Makes the position from which the pair of games with this number begins.
pub type Start<'a> = &'a (dyn Fn(u64, &mut Rng) -> Game + Sync);

/// The first player's wins, draws and losses, with each start played from both sides.
pub fn duel(players: [Strategy<'_>; 2], start: Start<'_>, games: u64) -> [usize; 3] {
    let play = |number| has_first_won(players, start, number);
    let results: Vec<Option<bool>> = (0..games).into_par_iter().map(play).collect();
    [Some(true), None, Some(false)]
        .map(|kind| results.iter().filter(|&&result| result == kind).count())
}

/// There is no answer for a draw. The same number always gives the same game.
fn has_first_won(
    [first, second]: [Strategy<'_>; 2],
    start: Start<'_>,
    number: u64,
) -> Option<bool> {
    let pair = number / 2;
    let mut rng = Rng::with_seed(pair + 1);
    let opening = start(pair, &mut rng);
    let (colour, players) = match number % 2 {
        0 => (Colour::Red, [first, second]),
        _ => (Colour::Black, [second, first]),
    };
    winner(&play_out(opening, players, &mut rng)).map(|winner| winner == colour)
}
