//! Seeded random games and text, against the plain implementation and against invariants.

use std::collections::BTreeSet;

use fastrand::Rng;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use samurai::rules::{Announcement, Board, Cell, Colour, Game, Move, Outcome, Square};

use crate::plain::Plain;
use crate::{after, legal};

/// The standard board's squares, shuffled as far as the rules allow.
fn random_board(rng: &mut Rng) -> Board {
    let mut loose: Vec<char> = Board::standard().to_string().chars().collect();
    loose.retain(|letter| "DBSK.".contains(*letter));
    rng.shuffle(&mut loose);
    let mut text = String::new();
    for rank in 0..11 {
        let mut row = match rank {
            0 | 10 => [loose.split_off(loose.len() - 7), vec!['#'; 4]].concat(),
            5 => loose.split_off(loose.len() - 10),
            _ => loose.split_off(loose.len() - 11),
        };
        rng.shuffle(&mut row);
        if rank == 5 {
            row.insert(5, '@');
        }
        text.extend(row.into_iter().chain(['\n']));
    }
    text.parse().unwrap()
}

/// Plays at random to the end, with a taste for going back so that positions repeat.
fn play_out(seed: u64, mut visit: impl FnMut(&Game)) {
    let mut rng = Rng::with_seed(seed);
    let mut game = Game::new(random_board(&mut rng));
    let homesickness = rng.f32();
    visit(&game);
    while game.outcome().is_none() {
        let own_last = game.moves().iter().nth_back(1);
        let back = own_last.map(|&Move { from, to }| Move { from: to, to: from });
        let mv = back
            .filter(|&mv| game.legal_moves().contains(mv) && rng.f32() < homesickness)
            .or_else(|| rng.choice(legal(&game)));
        game.play(mv.unwrap()).unwrap();
        visit(&game);
    }
}

fn at(square: Square) -> (i32, i32) {
    (square.file().into(), square.rank().into())
}

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(121),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn games_agree_with_the_plain_rules(seed: u64) {
        let mut plain = None;
        play_out(seed, |game| {
            let plain = plain.get_or_insert_with(|| Plain::new(&game.board().to_string()));
            if let Some(mv) = game.moves().last() {
                plain.play(at(mv.from), at(mv.to));
            }
            let result = game.outcome().map(|outcome| match outcome {
                Outcome::IkiZumari { winner: Colour::Red } => "red",
                Outcome::IkiZumari { winner: Colour::Black } => "black",
                Outcome::Repetition => "repetition",
                Outcome::MoveCap => "cap",
            });
            assert_eq!(result, plain.result());
            assert_eq!(game.position().turn(), Colour::ALL[plain.turn]);
            if result.is_none() {
                let fast = game.legal_moves().iter().map(|mv| (at(mv.from), at(mv.to)));
                assert_eq!(fast.collect::<BTreeSet<_>>(), plain.legal().into_iter().collect());
            }
        });
    }

    #[test]
    fn a_board_survives_being_written_and_read(seed: u64) {
        let board = random_board(&mut Rng::with_seed(seed));
        prop_assert_eq!(board.to_string().parse(), Ok(board));
    }
}

proptest! {
    #![proptest_config(config(12))]

    #[test]
    fn exactly_the_generated_moves_can_be_played(seed: u64) {
        play_out(seed, |game| {
            let samurai = Colour::ALL.into_iter().flat_map(|side| game.position().samurai(side));
            let playable = samurai
                .flat_map(|from| Square::all().map(move |to| Move { from, to }))
                .filter(|&mv| game.clone().play(mv).is_ok());
            assert_eq!(playable.collect::<BTreeSet<_>>(), legal(game));
            assert_eq!(game.legal_moves().len(), legal(game).len());
        });
    }

    #[test]
    fn every_move_fits_its_own_announcement(seed: u64) {
        play_out(seed, |game| {
            for mv in game.legal_moves().iter().step_by(5) {
                let landing = match game.board().cell(mv.to) {
                    Cell::Symbol(symbol) => format!("{symbol:?}"),
                    cell => format!("{cell:?}"),
                };
                let fitting = |text: String| {
                    text.parse::<Announcement>().unwrap().resolve(game).unwrap()
                };
                assert!(fitting(format!("{} {landing}", mv.count())).contains(&mv));
                assert_eq!(fitting(format!("{} {landing}, {mv}", mv.count())), [mv]);
            }
        });
    }
}

proptest! {
    #![proptest_config(config(1000))]

    #[test]
    fn any_text_is_read_or_refused(
        text in r"\PC{0,12}|([a-l][0-9]{1,2}|[0-9]{1,3}|ryu|blanc|vertical|back|à|[ .→-]){0,6}"
    ) {
        let game = after("c1-c3");
        if let Ok(announcement) = text.parse::<Announcement>() {
            prop_assert_eq!(announcement.to_string().parse(), Ok(announcement.clone()));
            let fitting = announcement.resolve(&game).unwrap_or_default();
            prop_assert!(Announcement::suggest(&game, &text).starts_with(&fitting));
        }
    }

    #[test]
    fn a_damaged_board_file_is_refused_or_still_a_board(place in 0..242_usize, byte: u8) {
        let mut bytes = Board::standard().to_string().into_bytes();
        bytes[place] = byte;
        if let Ok(board) = Board::from_bytes(&bytes) {
            let symbols = Square::all().filter(|&at| board.cell(at).symbol().is_some());
            prop_assert_eq!(symbols.count(), 64);
            prop_assert_eq!(board.cell(Square::ANZEN), Cell::Anzen);
        }
    }
}
