//! Which ideas a puzzle shows.

use strum::VariantArray;

use super::puzzle::{Goal, LOOKAHEAD, Puzzle};
use crate::engine::strategy::{Habit, Idea, LONG_COUNT};
use crate::engine::tree::Node;
use crate::engine::turns;
use crate::rules::{Move, Square};

/// `right` holds every first move that solves it.
pub fn ideas(puzzle: &Puzzle, right: &[Move]) -> Vec<Idea> {
    let game = &puzzle.game;
    let wrong = Vec::from_iter(game.legal_moves().iter().filter(|mv| !right.contains(mv)));
    let is_an_attack = matches!(puzzle.goal, Goal::Win(_));
    let is_by_anzen = right.iter().all(|mv| mv.to == Square::ANZEN);
    let losses = || {
        wrong
            .iter()
            .map(|&mv| turns::refutation(game, mv, 1, LOOKAHEAD))
    };
    let is_lost_to_anzen = |line: Vec<Move>| line.get(1).is_some_and(|mv| mv.to == Square::ANZEN);
    let points_to_it = |habit| !is_by_anzen && points_to(habit, puzzle, right, &wrong);
    let shows = |idea: &Idea| match (idea, idea.habit()) {
        (Idea::WinAtOnce, _) => puzzle.goal == Goal::Win(1),
        (Idea::StaySafe, _) => !is_an_attack && losses().all(|line| line.is_some()),
        (Idea::DoubleMove, _) => is_by_anzen,
        (Idea::GuardAnzen, Some(habit)) => {
            let to_anzen = losses().flatten().map(is_lost_to_anzen).filter(|&is| is);
            !is_an_attack && points_to_it(habit) && 2 * to_anzen.count() >= wrong.len()
        }
        (Idea::StayProtected, Some(habit)) => !is_an_attack && points_to_it(habit),
        // A win at once leaves no reply and no protection, and so says nothing for either.
        (Idea::FewReplies | Idea::BreakProtection, _) if puzzle.goal == Goal::Win(1) => false,
        (Idea::LongCounts, _) if right.iter().any(|mv| mv.count() < LONG_COUNT) => false,
        (_, habit) => is_an_attack && habit.is_some_and(points_to_it),
    };
    Idea::VARIANTS.iter().copied().filter(shows).collect()
}

/// Whether no move follows the habit better than the right ones, and most wrong ones do worse.
fn points_to(habit: Habit, puzzle: &Puzzle, right: &[Move], wrong: &[Move]) -> bool {
    let (board, root) = (puzzle.game.board(), Node::root(&puzzle.game));
    let worth = |&mv: &Move| habit.worth(board, mv, &root.after(board, mv));
    let least = right.iter().map(worth).min().unwrap_or(i32::MIN);
    let worse = wrong.iter().filter(|mv| worth(mv) < least).count();
    wrong.iter().all(|mv| worth(mv) <= least) && 3 * worse >= 2 * wrong.len()
}
