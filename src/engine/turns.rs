//! Lines of whole turns. A turn is one move, or a landing on ANZEN and its extra move.

use super::lookahead::Lookahead;
use super::{Budget, after};
use crate::rules::{Game, Move, Square};

/// The game after each turn that can be made. Those that keep ANZEN come first, and then those that
/// leave the fewest replies.
pub fn all(game: &Game) -> Vec<Game> {
    let mut games = Vec::new();
    let mut by_way_of_anzen = Vec::new();
    for next in game.legal_moves().iter().filter_map(|mv| after(game, mv)) {
        match next.outcome().is_none() && next.position().turn() == game.position().turn() {
            true => by_way_of_anzen.extend(all(&next)),
            false => games.push(next),
        }
    }
    for games in [&mut games, &mut by_way_of_anzen] {
        games.sort_by_cached_key(|game| game.legal_moves().len());
    }
    games.append(&mut by_way_of_anzen);
    games
}

/// If `mv` loses within `most` of the opponent's turns: `mv`, its extra move if it has one, and the
/// turn that wins soonest. A landing on ANZEN loses only if every extra move does.
pub fn refutation(game: &Game, mv: Move, most: u8, budget: Budget) -> Option<Vec<Move>> {
    let mut end = after(game, mv)?;
    let turns = Lookahead::new(game, budget).loses_in(mv, most).ok()??;
    if mv.to == Square::ANZEN {
        let mut lookahead = Lookahead::new(&end, budget);
        let lasts = |&extra: &Move| matches!(lookahead.loses_in(extra, turns - 1), Ok(None));
        let longest = end.legal_moves().iter().find(lasts)?;
        end.play(longest).ok()?;
    }
    let own = end.moves()[game.moves().len()..].to_vec();
    Some([own, winning_turn(&end, turns, budget)?].concat())
}

/// The first turn of a win within `turns`. A single move is preferred to two.
pub fn winning_turn(game: &Game, turns: u8, budget: Budget) -> Option<Vec<Move>> {
    let mut lookahead = Lookahead::new(game, budget);
    let mut moves = Vec::from_iter(game.legal_moves().iter());
    moves.sort_by_key(|mv| mv.to == Square::ANZEN);
    let wins = |&mv: &Move| matches!(lookahead.wins_in(mv, turns), Ok(Some(_)));
    let first = moves.into_iter().find(wins)?;
    let mut turn = vec![first];
    if first.to == Square::ANZEN {
        turn.extend(winning_turn(&after(game, first)?, turns, budget)?);
    }
    Some(turn)
}

/// The game after `line`, if that is legal.
pub fn following(game: &Game, line: &[Move]) -> Option<Game> {
    let mut end = game.clone();
    line.iter().try_for_each(|&mv| end.play(mv)).ok()?;
    Some(end)
}

/// The first turn of `line`, and the rest.
pub fn split_first(line: &[Move]) -> (&[Move], &[Move]) {
    let is_double = line.first().is_some_and(|mv| mv.to == Square::ANZEN);
    line.split_at(line.len().min(1 + usize::from(is_double)))
}

/// As much of `line` as gives each side one turn.
pub fn first_of_each(line: &[Move]) -> &[Move] {
    let (first, rest) = split_first(line);
    &line[..first.len() + split_first(rest).0.len()]
}
