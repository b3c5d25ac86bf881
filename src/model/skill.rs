//! A player's level at puzzles, and which puzzles suit it.

use super::Grade;
use crate::engine::puzzles::Goal;
use crate::engine::puzzles::catalogue::{self, Entry};

/// A player gets this share of the puzzles right whose difficulty is their level.
const AIM: f64 = 0.73;
/// A puzzle that is harder by this much cuts the odds of solving it by a factor of e.
const SPREAD: f64 = 100.0;
/// The first tries move the level most, so that it is soon found.
const FIRST_STEP: u32 = 320;
const STEP_DECAY: u32 = 13;
const LAST_STEP: u32 = 80;
/// A puzzle is drawn by lot from so many of those nearest to the level.
const NEAREST: usize = 8;
/// A repeat is better than a new puzzle that is further than this from the level.
const FURTHEST: u32 = 150;

const MEDIUM_FROM: u32 = 300;
const HARD_FROM: u32 = 550;
const MOST_CHOICES_IF_EASY: usize = 12;
const CHOICES_IF_DAILY: std::ops::RangeInclusive<usize> = 6..=25;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Skill {
    /// It is on the scale of the puzzles' difficulty.
    pub level: u32,
    pub first_tries: u32,
}

impl Skill {
    pub fn after(self, difficulty: u32, is_right: bool) -> Self {
        let excess = f64::from(difficulty) - f64::from(self.level);
        let expected = 1.0 / (1.0 + (1.0 - AIM) / AIM * (excess / SPREAD).exp());
        let step = FIRST_STEP.saturating_sub(self.first_tries.saturating_mul(STEP_DECAY));
        let change = f64::from(step.max(LAST_STEP)) * (f64::from(u8::from(is_right)) - expected);
        Self {
            level: self.level.saturating_add_signed(change.round() as i32),
            first_tries: self.first_tries.saturating_add(1),
        }
    }

    /// The puzzles from which the next is drawn. They are new ones, for as long as those last.
    pub fn fitting(self, is_new: impl Fn(&Entry) -> bool) -> Vec<&'static Entry> {
        let distance = |entry: &&Entry| entry.difficulty.abs_diff(self.level);
        let is_for_a_start = |entry: &&Entry| entry.goal() == Some(Goal::Win(1));
        let all = catalogue::shipped().iter();
        let mut all = Vec::from_iter(all.filter(|it| self.level > 0 || is_for_a_start(it)));
        all.sort_by_key(distance);
        let reach = all.first().map_or(0, distance) + FURTHEST;
        all.retain(|entry| distance(entry) <= reach);
        if all.iter().any(|entry| is_new(entry)) {
            all.retain(|entry| is_new(entry));
            all.truncate(NEAREST);
        }
        all
    }
}

impl Grade {
    pub fn of(entry: &Entry) -> Self {
        match entry.difficulty {
            ..MEDIUM_FROM if entry.choices <= MOST_CHOICES_IF_EASY => Self::Easy,
            ..HARD_FROM => Self::Medium,
            _ => Self::Hard,
        }
    }
}

/// Days are counted from 1970.
pub fn puzzle_of_the_day(day: u32) -> &'static Entry {
    let suits =
        |it: &&Entry| Grade::of(it) != Grade::Hard && CHOICES_IF_DAILY.contains(&it.choices);
    let suitable = Vec::from_iter(catalogue::shipped().iter().filter(suits));
    suitable[day as usize % suitable.len()]
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use fastrand::Rng;
    use rayon::prelude::*;

    use super::*;
    use crate::engine::Level;
    use crate::engine::puzzles::difficulty::Examiner;

    /// Whether each of the first `count` puzzles that fit is solved at the first try.
    fn career(solver: Level, seed: u64, count: usize) -> Vec<bool> {
        let mut rng = Rng::with_seed(seed);
        let (mut skill, mut seen) = (Skill::default(), HashSet::new());
        let solve = |_| {
            let entry = rng
                .choice(skill.fitting(|it| !seen.contains(&it.id)))
                .unwrap();
            assert!(seen.insert(entry.id), "{entry} came twice");
            let is_right = Examiner::default().passes(solver, &entry.puzzle().unwrap(), &mut rng);
            skill = skill.after(entry.difficulty, is_right);
            is_right
        };
        (0..count).map(solve).collect()
    }

    /// `--nocapture` shows the figures.
    #[test]
    fn solvers_of_levels_2_to_8_get_most_but_not_all_right_from_their_15th_puzzle_on() {
        for solver in (2..=8).filter_map(Level::new) {
            let careers = (0..6).into_par_iter().map(|seed| career(solver, seed, 50));
            let careers: Vec<_> = careers.collect();
            for stretch in [14..30, 30..50] {
                let tries = Vec::from_iter(careers.iter().flat_map(|it| &it[stretch.clone()]));
                let percent = 100 * tries.iter().filter(|&&&right| right).count() / tries.len();
                println!(
                    "Level {solver}, puzzles {} to {}: {percent}%",
                    stretch.start + 1,
                    stretch.end
                );
                assert!((60..=85).contains(&percent), "level {solver}: {percent}%");
            }
        }
    }

    #[test]
    fn a_newcomer_gets_a_win_in_1_that_is_easy() {
        for entry in Skill::default().fitting(|_| true) {
            assert_eq!(
                (entry.goal(), Grade::of(entry)),
                (Some(Goal::Win(1)), Grade::Easy)
            );
        }
    }

    #[test]
    fn somebody_who_has_seen_every_puzzle_or_outgrown_them_still_gets_one() {
        for level in [0, 400, 5000] {
            let skill = Skill {
                level,
                first_tries: 3000,
            };
            assert!(!skill.fitting(|_| false).is_empty());
            assert!(!skill.fitting(|_| true).is_empty());
        }
    }

    #[test]
    fn the_puzzles_of_two_years_are_different_and_none_is_hard_or_crowded() {
        let days = Vec::from_iter((20_800..20_800 + 730).map(puzzle_of_the_day));
        assert_eq!(
            HashSet::<_>::from_iter(days.iter().map(|it| it.id)).len(),
            730
        );
        assert!(
            days.iter()
                .all(|it| it.difficulty < HARD_FROM && it.choices <= 25)
        );
    }
}
