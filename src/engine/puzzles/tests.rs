//! The shipped puzzles and the judging of tries, against brute force under the whole rules.

use std::collections::HashSet;

use rayon::prelude::*;
use strum::VariantArray;

use super::catalogue::{self, Entry};
use super::{Goal, HORIZON, Puzzle, PuzzleId, Response, generate};
use crate::engine::boards::Deck;
use crate::engine::strategy::Idea;
use crate::engine::{after, duel, turns};
use crate::rules::{Board, Colour, Demand, Game, Move, Square};

/// Trying every move of every puzzle would take a minute, and was done when they were made.
const PUZZLES_FOR_ONE_TRIED: usize = 12;

/// Whether `side` can force a win before it has made more than `turns` turns.
fn wins_within(game: &Game, side: Colour, turns: u8) -> bool {
    if game.outcome().is_some() || turns == 0 {
        return duel::winner(game) == Some(side);
    }
    let is_its_turn = game.position().turn() == side;
    let wins = |mv: Move| {
        let used = u8::from(is_its_turn && mv.to != Square::ANZEN);
        wins_within(&after(game, mv).unwrap(), side, turns - used)
    };
    match is_its_turn {
        true => game.legal_moves().iter().any(wins),
        false => game.legal_moves().iter().all(wins),
    }
}

fn course() -> impl Iterator<Item = &'static Entry> {
    Idea::VARIANTS
        .iter()
        .flat_map(|&idea| catalogue::chapter(idea))
}

fn responses(puzzle: &Puzzle) -> impl Iterator<Item = (Move, Response)> {
    puzzle
        .game
        .legal_moves()
        .iter()
        .map(|mv| (mv, puzzle.answer(mv).unwrap()))
}

/// Tries every move at every step.
fn check_by_brute_force(puzzle: &Puzzle) {
    let solver = puzzle.game.position().turn();
    let mut rests = Vec::new();
    for (mv, response) in responses(puzzle) {
        let next = after(&puzzle.game, mv).unwrap();
        let left = |turns| turns - u8::from(mv.to != Square::ANZEN);
        match (puzzle.goal, &response) {
            (Goal::Win(turns), _) => {
                let wins = wins_within(&next, solver, left(turns));
                assert_eq!(response.is_right(), wins, "{mv} in {puzzle}");
            }
            (_, Response::Loses(_)) if puzzle.game.position().demand() != Demand::Free => {
                assert!(
                    (1..=HORIZON).any(|it| wins_within(&next, !solver, it)),
                    "{mv} in {puzzle}"
                );
            }
            _ => assert!(
                !response.is_right() || !wins_within(&next, !solver, 1),
                "{mv} in {puzzle}"
            ),
        }
        match (puzzle.goal, response) {
            (Goal::Win(turns), Response::Escapes(reply)) if !reply.is_empty() => {
                let escaped = reply.iter().try_fold(next, |game, &mv| after(&game, mv));
                assert!(
                    !wins_within(&escaped.unwrap(), solver, turns - 1),
                    "{mv} in {puzzle}"
                );
            }
            (_, Response::Continued(rest)) => rests.push(rest),
            _ => {}
        }
    }
    rests.iter().take(1).for_each(check_by_brute_force);
}

#[test]
fn a_try_is_right_exactly_when_brute_force_says_so() {
    // Brute force takes too long for the deeper ones.
    let is_short = |entry: &&Entry| {
        matches!(entry.goal(), Some(Goal::Win(1 | 2))) || entry.ideas.contains(&Idea::StaySafe)
    };
    let sample = catalogue::shipped().iter().filter(is_short).step_by(60);
    let sample = Vec::from_iter(sample.chain(course().filter(is_short)));
    assert!(sample.len() > 50);
    sample
        .par_iter()
        .for_each(|entry| check_by_brute_force(&entry.puzzle().unwrap()));
}

#[test]
fn every_shipped_puzzle_is_what_its_line_says_and_can_be_solved() {
    let fresh = Deck::shipped().lot();
    let all = Vec::from_iter(catalogue::shipped().iter().chain(course()));
    assert_eq!(
        HashSet::<_>::from_iter(all.iter().map(|it| it.id)).len(),
        all.len()
    );
    all.par_iter().for_each(|entry| {
        let puzzle = entry.puzzle().unwrap();
        assert!(fresh.contains(&entry.board), "{entry}");
        assert_eq!(PuzzleId::of(&puzzle.game), entry.id, "{entry}");
        assert_eq!(puzzle.game.legal_moves().len(), entry.choices, "{entry}");
        assert!(entry.choices <= 40 && !entry.ideas.is_empty(), "{entry}");
    });
    let sample = all
        .iter()
        .step_by(PUZZLES_FOR_ONE_TRIED)
        .copied()
        .chain(course());
    sample.par_bridge().for_each(|entry| {
        let puzzle = entry.puzzle().unwrap();
        let right = responses(&puzzle).filter(|(_, it)| it.is_right()).count();
        let most = match puzzle.goal {
            Goal::Win(1) => 3,
            Goal::Win(_) => 1,
            _ => 2,
        };
        assert!(
            (1..=most).contains(&right) && right < entry.choices,
            "{entry}"
        );
        if let Goal::Win(length) = puzzle.goal {
            let mut end = puzzle.game.clone();
            let solution = puzzle.solution().unwrap();
            solution.iter().for_each(|&mv| end.play(mv).unwrap());
            assert_eq!(
                duel::winner(&end),
                Some(puzzle.game.position().turn()),
                "{entry}"
            );
            let turns = solution.iter().filter(|mv| mv.to != Square::ANZEN).count();
            assert_eq!(turns, 2 * usize::from(length) - 1, "{entry}");
        }
    });
}

#[test]
fn a_quarter_of_the_puzzles_are_defences_and_a_tenth_turn_on_anzen() {
    let all = catalogue::shipped();
    let count = |is_one: fn(&&Entry) -> bool| all.iter().filter(is_one).count();
    assert!(all.len() >= 2000);
    assert!(4 * count(|it| it.goal() == Some(Goal::Hold)) >= all.len());
    let by_anzen =
        count(|it| it.ideas.contains(&Idea::DoubleMove) || it.ideas.contains(&Idea::GuardAnzen));
    assert!(10 * by_anzen >= all.len());
}

#[test]
fn each_chapter_has_three_to_five_small_positions_that_show_its_idea() {
    for idea in Idea::VARIANTS {
        let chapter = catalogue::chapter(*idea);
        assert!((3..=5).contains(&chapter.len()), "{idea}");
        assert!(
            chapter
                .iter()
                .all(|it| it.choices <= 12 && it.ideas.contains(idea)),
            "{idea}"
        );
    }
}

#[test]
fn the_seed_gives_the_same_puzzles_on_any_number_of_threads() {
    let shipped = Vec::from_iter(include_str!("../../../assets/puzzles.txt").lines().take(4));
    for threads in [1, 3] {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        let made = pool
            .unwrap()
            .install(|| Vec::from_iter(generate(1).take(4).map(|it| it.to_string())));
        assert_eq!(made, shipped);
    }
}

#[test]
fn each_goal_keeps_its_written_form() {
    for (written, goal) in [
        ("win=3", Goal::Win(3)),
        ("hold", Goal::Hold),
        ("improve=a11-a9", Goal::Improve("a11-a9".parse().unwrap())),
        ("hold-out=2", Goal::HoldOut(2)),
    ] {
        let text = format!("{written} c1-c3");
        let puzzle = Puzzle::read(Board::standard(), &text).unwrap();
        assert_eq!((puzzle.goal, puzzle.to_string()), (goal, text));
    }
    for text in ["", "win=0", "win=5", "hold=1", "hold c1-k11"] {
        assert!(Puzzle::read(Board::standard(), text).is_err(), "{text}");
    }
}

#[test]
fn a_line_is_cut_after_a_whole_turn_of_each_side() {
    let line = ["a1-f6", "c1-c3", "k11-f6", "a11-a9", "c3-c5"].map(|mv| mv.parse().unwrap());
    assert_eq!(turns::first_of_each(&line), &line[..4]);
    assert_eq!(turns::first_of_each(&line[3..]), &line[3..]);
}
