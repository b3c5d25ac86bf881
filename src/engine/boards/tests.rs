//! The screening and the generator, with tests far smaller than the real ones, and the shipped deck.

use std::collections::HashSet;
use std::ops::ControlFlow;

use fastrand::Rng;

use super::generation::Attempt;
use super::layout::Layout;
use super::players::Players;
use super::series::Series;
use super::*;
use crate::engine::table::scramble;
use crate::rules::{Announcement, Board, Colour, Game, Square};

const LEVEL_3: Series = Series {
    players: Players::Plain,
    games: 4,
    seed: 0,
    margin: 10,
};
const SMALL: [Test; 2] = [Test::Score(LEVEL_3), Test::Solver { nodes: 300 }];

fn shipped(number: u32) -> Board {
    Deck::shipped().board(number).unwrap()
}

fn run(test: Test, board: &Board) -> Finding {
    test.run(board, Pace::Thorough, drop)
}

fn fill(deck: &mut Deck, seed: u64, count: u32) {
    let ending = generate(deck.next_attempt(seed), &SMALL, |found| {
        found.map(|fair| deck.add(&fair));
        if deck.count() < count {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    });
    assert_eq!(ending, Some(()));
}

#[test]
fn a_resumed_search_gives_the_boards_of_an_unbroken_one() {
    let [mut unbroken, mut stopped, mut other] = std::array::from_fn(|_| Deck::default());
    fill(&mut unbroken, 7, 2);
    fill(&mut stopped, 7, 1);
    fill(&mut other, 8, 1);
    assert_ne!(other.board(1), stopped.board(1));
    let pasted = stopped.to_string().replace(' ', "\u{a0}");
    let mut resumed = Deck::read(&pasted.replace('\n', "\r\n")).unwrap();
    fill(&mut resumed, 7, 2);
    assert_eq!(resumed.to_string(), unbroken.to_string());
    for board in (1..=2).map(|number| unbroken.board(number).unwrap()) {
        assert!(SMALL.iter().all(|&test| run(test, &board).passes()));
    }
    assert_eq!(resumed.next_attempt(9), Attempt { seed: 9, number: 1 });
}

#[test]
fn a_damaged_deck_is_refused_with_the_place() {
    let board = Board::standard();
    let error = |text: String| Deck::read(&text).err().unwrap().to_string();
    assert_eq!(error(board.to_string()), "line 1 should begin \"Board 1.\"");
    assert_eq!(
        error(format!("Board 1.\n{board}\nBoard 3.\n{board}")),
        "line 14 should begin \"Board 2.\""
    );
    assert!(error(format!("Board 1.\n{board}\nBoard 2.\n# B")).starts_with("board 2: "));
}

#[test]
fn every_layout_and_swap_is_a_board() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..20 {
        let mut layout = Layout::draw(&mut rng);
        for _ in 0..20 {
            let before = layout.board().unwrap();
            layout = layout.with_a_swap(&mut rng);
            assert_ne!(layout.board().unwrap(), before);
        }
    }
}

#[test]
fn swaps_lengthen_beginners_games() {
    let mut rng = Rng::with_seed(1);
    let drawn = Layout::draw(&mut rng);
    let lengthened = swaps::lengthen(drawn, 17, &mut rng).unwrap();
    let median = |layout: Layout| {
        let test = Test::Length {
            games: 301,
            least: 0,
        };
        match run(test, &layout.board().unwrap()) {
            Finding::Length { median, .. } => median,
            other => panic!("{other:?}"),
        }
    };
    assert!(median(lengthened) > median(drawn));
}

#[test]
fn board_1_is_seen_to_be_a_rout_from_its_real_start() {
    let board = shipped(1);
    let series = Series {
        players: Players::Quick,
        games: 40,
        seed: 0,
        margin: 8,
    };
    let score = series.play(&board, Pace::Thorough, drop);
    assert!(score.percent() < 35.0 && !score.is_even());
    let openings = run(Test::Openings { nodes: 2000 }, &board);
    assert!(matches!(openings, Finding::Openings { legal: 48, .. }) && !openings.passes());
}

#[test]
fn a_forced_win_fails_the_screening() {
    let finding = run(Test::Solver { nodes: 100_000 }, &shipped(7));
    assert!(finding == Finding::ForcedWin(Colour::Red) && !finding.passes());
}

#[test]
fn the_search_plays_a_different_game_nearly_every_time() {
    let board = shipped(25);
    let games = (0..8).map(|number| Players::Quick.game(&board, number).moves().to_vec());
    assert!(HashSet::<Vec<_>>::from_iter(games).len() >= 7);
}

#[test]
fn the_lots_boards_are_unlike_and_the_same_from_both_sides() {
    let lot = Deck::shipped().lot();
    assert_eq!(lot, Vec::from_iter(25..=72));
    let cells = |number| {
        let board = shipped(number);
        Vec::from_iter(Square::all().map(|square| board.cell(square)))
    };
    let boards = Vec::from_iter(lot.into_iter().map(cells));
    for (index, board) in boards.iter().enumerate() {
        assert!(board.iter().eq(board.iter().rev()));
        for other in &boards[..index] {
            let differences = board.iter().zip(other).filter(|(a, b)| a != b).count();
            assert!(differences >= 40);
        }
    }
}

/// A change to the players or to the rules would leave the headings untrue.
#[test]
fn the_first_board_of_the_lot_has_the_median_that_its_heading_gives() {
    let Finding::Length { median, .. } = run(TESTS[0], &shipped(25)) else {
        panic!("the first test is of length");
    };
    let text = Deck::shipped().to_string();
    let heading = text.lines().find(|line| line.starts_with("Board 25."));
    assert!(heading.unwrap().contains(&format!("Median {median} moves")));
}

/// Challenges are stored with these numbers, so this must never change.
#[test]
fn the_numbers_keep_their_boards() {
    let text = String::from_iter((1..=72).map(|number| shipped(number).to_string()));
    let hash = text
        .bytes()
        .fold(0, |hash, byte| scramble(hash ^ u64::from(byte)));
    assert_eq!(hash, 0xe603_6a92_a2a6_cec8);
}

#[test]
fn a_board_is_screened_again_by_other_games() {
    let scores = |series: Series| {
        let short = Series { games: 6, ..series };
        [25, 26, 27, 28].map(|it| short.play(&shipped(it), Pace::Thorough, drop).percent())
    };
    let again = series_on_new_games(1.try_into().unwrap()).next().unwrap();
    assert_eq!((again.players, again.margin), (Players::Plain, 12));
    assert_ne!(scores(again), scores(LEVEL_3));
}

#[test]
fn the_announcement_in_the_help_and_the_readme_opens_on_every_board() {
    let example: Announcement = "2 blank".parse().unwrap();
    let fresh = Deck::shipped().lot().into_iter().map(shipped);
    for board in fresh.chain([Board::standard()]) {
        assert!(!example.resolve(&Game::new(board)).unwrap().is_empty());
    }
}
