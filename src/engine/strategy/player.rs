//! A player who looks a little way ahead, and then chooses by habit.

use fastrand::Rng;

use super::habits::Habit;
use crate::engine::Budget;
use crate::engine::lookahead::Lookahead;
use crate::engine::tree::Node;
use crate::rules::{Game, Move, Square};

/// How far the player sees wins and losses.
#[derive(Clone, Copy, Debug)]
pub enum Sight {
    /// Its move and the next, so that an opponent's ANZEN double move takes it by surprise.
    TwoMoves,
    /// Its turn and the opponent's.
    TwoTurns,
}

/// It wins if it sees how, and does not lose if it can help it. It would rather not repeat a
/// position. Among the moves that are left its habits decide, and then chance.
pub fn choose(game: &Game, sight: Sight, habits: &[Habit], rng: &mut Rng) -> Option<Move> {
    let board = game.board();
    let mut lookahead = Lookahead::new(game, Budget::nodes(u64::MAX));
    let mut moves = Vec::new();
    Node::root(game).each_child(board, |mv, after| moves.push((mv, after)));
    rng.shuffle(&mut moves);
    let rank = |&(mv, after): &(Move, Node)| {
        let wins = matches!(lookahead.wins_in(mv, 1), Ok(Some(_)));
        let loses = match sight {
            Sight::TwoTurns => matches!(lookahead.loses_in(mv, 1), Ok(Some(_))),
            Sight::TwoMoves => {
                let ends_it = |reply| after.after(board, reply).legal.is_empty();
                mv.to != Square::ANZEN && after.legal.iter().any(ends_it)
            }
        };
        let mut earlier = (0..game.moves().len()).map(|played| game.position_after(played));
        let is_new = earlier.all(|&position| position != after.position);
        let worths = habits.iter().map(|habit| habit.worth(board, mv, &after));
        (wins, !loses, is_new, worths.sum::<i32>())
    };
    moves.into_iter().max_by_key(rank).map(|(mv, _)| mv)
}
