//! The sheet's example, then each rule of `docs/rules.md` in turn.

use samurai::rules::{Board, Cell, Colour, Demand, Game, IllegalMove, Outcome, Square, Symbol};

use crate::vectors::game_covering;
use crate::{after, legal, set};

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

#[track_caller]
fn check_refused(moves: &str, mv: &str, expected: IllegalMove) {
    let mut game = after(moves);
    assert_eq!(game.play(mv.parse().unwrap()), Err(expected));
    assert_eq!(game, after(moves), "a refusal changed the game");
}

#[track_caller]
fn check_allowed(moves: &str, mv: &str) {
    assert_eq!(after(moves).play(mv.parse().unwrap()), Ok(()));
}

#[test]
fn the_sheets_example_has_nine_replies() {
    let game = after("c1-c3");
    let dragon = Cell::Symbol(Symbol::Dragon);
    let bird = Cell::Symbol(Symbol::Bird);
    assert_eq!(game.board().cell(square("c3")), dragon);
    let sheet = [
        ("i11-h11 i11-g11 i11-f11", [dragon, bird, Cell::Blank]),
        ("i11-h10 i11-g9 i11-f8", [dragon, Cell::Blank, Cell::Blank]),
        ("a11-a10 a11-a9 a11-a8", [dragon, bird, Cell::Blank]),
    ];
    for (line, landings) in sheet {
        for mv in set(line) {
            let landing = landings[usize::from(mv.count()) - 1];
            assert_eq!(game.board().cell(mv.to), landing, "{mv}");
        }
    }
    let nine = sheet.map(|(line, _)| line).join(" ");
    assert_eq!(legal(&game), set(&nine));
}

#[test]
fn samurai_start_on_their_shiro_and_red_moves_first() {
    let start = *Game::new(Board::standard()).position();
    let squares = |colour: Colour| start.samurai(colour).collect::<Vec<_>>();
    assert_eq!(squares(Colour::Red), ["a1", "c1", "i1", "k1"].map(square));
    assert_eq!(
        squares(Colour::Black),
        ["a11", "c11", "i11", "k11"].map(square)
    );
    assert_eq!(start.turn(), Colour::Red);
}

#[test]
fn rule_1_a_move_takes_your_own_samurai_in_a_straight_line() {
    check_refused("", "b1-b2", IllegalMove::NoSamurai(square("b1")));
    check_refused("", "a11-a9", IllegalMove::NoSamurai(square("a11")));
    check_refused("", "a1-b3", IllegalMove::NotStraight);
    check_refused("", "a1-a1", IllegalMove::NotStraight);
}

#[test]
fn rule_1_a_samurai_neither_jumps_nor_captures() {
    check_refused("", "a1-d1", IllegalMove::Blocked(square("c1")));
    check_refused("", "a1-c1", IllegalMove::Occupied(square("c1")));
    check_refused("a1-a8", "a11-a4", IllegalMove::Blocked(square("a8")));
}

#[test]
fn rule_2_the_count_stays_within_one_of_the_last() {
    assert_eq!(after("a1-a6").position().demand().counts(), 4..=6);
    check_refused("a1-a6", "c11-c8", IllegalMove::WrongCount(3));
    check_refused("c1-c3", "a11-a7", IllegalMove::WrongCount(4));
}

#[test]
fn rule_2_counts_run_from_1_to_10() {
    assert_eq!(after("a1-a2").position().demand().counts(), 1..=2);
    let ten = after("i1-i7 k11-k5 k1-d1 i11-a3 c1-c10 k5-a5");
    assert_eq!(ten.position().demand().counts(), 9..=10);
}

#[test]
fn rule_3_the_first_square_shows_the_last_landing() {
    let first = square("c10");
    check_refused("c1-c3", "c11-c9", IllegalMove::WrongFirstSquare(first));
    check_refused("c1-c3", "c11-c10", IllegalMove::WrongFirstSquare(first));
}

#[test]
fn rule_3_a_blank_or_shiro_demands_only_a_count() {
    let only = |count| Demand::Follow {
        count,
        symbol: None,
    };
    assert_eq!(after("a1-a4").position().demand(), only(3));
    assert_eq!(after("i1-i8 k11-k4 c1-i1").position().demand(), only(6));
}

#[test]
fn rule_4_the_first_move_is_free_up_to_seven() {
    assert_eq!(after("").position().demand(), Demand::Free);
    check_allowed("", "a1-a8");
    check_refused("", "a1-a9", IllegalMove::WrongCount(8));
}

#[test]
fn rule_6_anzen_gives_a_free_extra_move_once() {
    let landed = *after("k1-f6").position();
    assert_eq!(
        (landed.turn(), landed.demand()),
        (Colour::Red, Demand::Free)
    );
    assert!(landed.has_used_anzen(Colour::Red) && !landed.has_used_anzen(Colour::Black));
    check_refused("k1-f6 f6-k1 k11-k6", "a1-f6", IllegalMove::AnzenUsed);
    check_allowed("k1-f6 f6-k1", "a11-f6");
}

#[test]
fn rule_7_passing_over_anzen_uses_nothing_up() {
    assert!(!after("a1-g7").position().has_used_anzen(Colour::Red));
    check_allowed("k1-f6 f6-k1 k11-k6", "a1-g7");
}

#[test]
fn rule_7_any_samurai_makes_the_extra_move_and_it_alone_sets_the_demand() {
    check_allowed("a1-f6", "f6-f7");
    let demand = |moves| after(moves).position().demand();
    assert_eq!(demand("a1-f6 c1-c3"), demand("c1-c3"));
}

#[test]
fn rules_8_and_9_a_protected_player_cannot_be_left_stuck() {
    assert!(after("i1-c7 i11-c5").position().is_protected(Colour::Black));
    check_refused("i1-c7 i11-c5", "a1-a7", IllegalMove::Banned);
}

#[test]
fn rule_9_going_home_does_not_restore_protection() {
    let game = after("k1-f6 f6-k1 k11-k6 c1-h6 k6-k11 h6-c1");
    let home = |game: &Game| game.position().samurai(Colour::Red).collect::<Vec<_>>();
    assert_eq!(home(&game), home(&after("")));
    assert!(!game.position().is_protected(Colour::Red));
    assert!(game.position().is_protected(Colour::Black));
}

#[test]
fn rule_9_the_extra_move_can_be_banned() {
    let landed = "a1-a8 i11-i4 c1-c7 i4-c4 k1-f6";
    check_refused(landed, "i1-d1", IllegalMove::Banned);
}

#[test]
fn rule_10_if_every_move_is_banned_none_is_and_the_reply_is_free() {
    let cornered = "a1-a4 a11-e7 i1-i6 e7-e2";
    let replies = legal(&after(cornered));
    assert!(!replies.is_empty());
    for mv in replies {
        let next = *after(&format!("{cornered} {mv}")).position();
        assert_eq!((next.turn(), next.demand()), (Colour::Black, Demand::Free));
    }
}

#[test]
fn rule_11_whoever_cannot_move_loses() {
    let moves = "a1-f6 c1-g5 k11-k7";
    let winner = Colour::Black;
    assert_eq!(after(moves).outcome(), Some(Outcome::IkiZumari { winner }));
    assert!(after(moves).legal_moves().is_empty());
    check_refused(moves, "i1-i4", IllegalMove::GameOver);
}

#[test]
fn rule_12_the_third_repetition_draws() {
    let twice = "i1-h2 c11-d10 a1-a2 d10-d11 h2-i3 d11-d10 i3-h2 d10-d9 h2-h3 d9-d10";
    assert_eq!(after(twice).outcome(), None);
    let thrice = after(&format!("{twice} h3-h2"));
    assert_eq!(thrice.outcome(), Some(Outcome::Repetition));
    assert!(thrice.legal_moves().is_empty());
}

#[test]
fn rule_13_move_300_draws_unless_it_wins() {
    let outcome = |case| {
        let moves = game_covering(case);
        assert_eq!(moves.len(), 300);
        after(&moves.join(" ")).outcome()
    };
    let winner = Colour::Black;
    assert_eq!(outcome("move-cap"), Some(Outcome::MoveCap));
    assert_eq!(
        outcome("win-at-move-cap"),
        Some(Outcome::IkiZumari { winner })
    );
}
