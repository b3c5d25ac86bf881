//! A small sample of what `samurai strategy` measures.

use strum::VariantArray;

use super::player::Sight;
use super::{Habit, mining};

#[test]
fn the_habits_that_are_taught_score_70_percent_on_boards_that_were_not_mined() {
    let (score, _) = mining::check(Sight::TwoMoves, 400).percent();
    assert!(score >= 70.0, "{score}");
}

#[test]
fn mining_finds_that_protection_is_worth_most() {
    let scores = mining::mine(1, 600)
        .into_iter()
        .map(|tally| tally.percent().0);
    let best = Habit::VARIANTS
        .iter()
        .zip(scores)
        .max_by(|a, b| a.1.total_cmp(&b.1));
    assert_eq!(best.map(|(&habit, _)| habit), Some(Habit::StayProtected));
}
