//! Finds out what each habit is worth, from games between players who are dealt habits by lot.

use std::ops::RangeInclusive;

use fastrand::Rng;
use rayon::prelude::*;
use strum::VariantArray;

use super::player::{Sight, choose};
use super::{Habit, Idea};
use crate::engine::boards::Deck;
use crate::engine::duel::{self, Tally};
use crate::rules::{Board, Colour, Game};

pub const MINED_BOARDS: RangeInclusive<u32> = 25..=48;
pub const CHECKED_BOARDS: RangeInclusive<u32> = 49..=72;
/// A player gets each habit with one chance in so many. With more habits, the strong ones would
/// leave the weak ones nothing to decide.
const ODDS: u8 = 4;

/// For each of [`Habit::VARIANTS`], how a player with it has done against a player without it.
pub fn mine(seed: u64, games: u64) -> Vec<Tally> {
    let boards = boards(MINED_BOARDS);
    let play = |number: u64| {
        let board = boards[number as usize % boards.len()].clone();
        results(board, &mut Rng::with_seed(seed.rotate_left(32) ^ number))
    };
    let add = |one: Vec<Tally>, other| one.into_iter().zip(other).map(|(a, b)| a + b).collect();
    let none = || vec![Tally::default(); Habit::VARIANTS.len()];
    (0..games).into_par_iter().map(play).reduce(none, add)
}

/// How a player with the habits that are taught does against the same player with none.
pub fn check(sight: Sight, games: u64) -> Tally {
    let boards = boards(CHECKED_BOARDS);
    let taught = Vec::from_iter(Idea::VARIANTS.iter().filter_map(|idea| idea.habit()));
    let pupil = |game: &Game, rng: &mut Rng| choose(game, sight, &taught, rng);
    let untaught = |game: &Game, rng: &mut Rng| choose(game, sight, &[], rng);
    let start = |pair: u64, _: &mut Rng| Game::new(boards[pair as usize % boards.len()].clone());
    duel::duel([&pupil, &untaught], &start, games)
}

/// Plays a game between two players with the same sight and habits of their own,
/// and gives those, Red's first.
pub fn game_of_habits(board: Board, rng: &mut Rng) -> (Game, [Vec<Habit>; 2]) {
    let habits = Colour::ALL.map(|_| {
        let all = Habit::VARIANTS.iter().copied();
        Vec::from_iter(all.filter(|_| rng.u8(..ODDS) == 0))
    });
    let sight = [Sight::TwoMoves, Sight::TwoTurns][rng.usize(..2)];
    let [red, black] = habits
        .each_ref()
        .map(|habits| move |game: &Game, rng: &mut Rng| choose(game, sight, habits, rng));
    let game = duel::play_out(Game::new(board), [&red, &black], rng);
    (game, habits)
}

fn results(board: Board, rng: &mut Rng) -> Vec<Tally> {
    let (game, [red, black]) = game_of_habits(board, rng);
    let result = |habit| match (red.contains(habit), black.contains(habit)) {
        (true, false) => Tally::of(&game, Colour::Red),
        (false, true) => Tally::of(&game, Colour::Black),
        _ => Tally::default(),
    };
    Habit::VARIANTS.iter().map(result).collect()
}

fn boards(numbers: RangeInclusive<u32>) -> Vec<Board> {
    Vec::from_iter(numbers.filter_map(|number| Deck::shipped().board(number)))
}
