//! The searches against known wins, and against brute force under the whole rules.

use std::num::NonZeroU8;

use fastrand::Rng;
use serde_json::Value;

use super::boards::Deck;
use super::oversight::Oversight;
use super::review::{RemarkKind, review};
use super::search::Search;
use super::{Budget, Level, Solver, Verdict, after, best_move, blunders, duel, plain};
use crate::proof::Proof;
use crate::rules::{Board, Colour, Game, Move, Outcome, Position};

const MOST_SHUFFLING_GAMES: usize = 20_000;
const AMPLE: Budget = Budget::nodes(200_000);

fn play(moves: impl IntoIterator<Item = Move>) -> Game {
    let mut game = Game::new(Board::standard());
    moves.into_iter().for_each(|mv| game.play(mv).unwrap());
    game
}

fn moves(list: &Value) -> Vec<Move> {
    let list = list.as_array().unwrap().iter();
    list.map(|mv| {
        mv.as_str()
            .unwrap_or_else(|| mv["played"].as_str().unwrap())
            .parse()
            .unwrap()
    })
    .collect()
}

fn vectors(lines: &str) -> impl Iterator<Item = Value> {
    lines
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
}

fn solve(game: &Game, budget: Budget) -> Verdict {
    Solver::new(game, budget).solve(drop)
}

/// This uses no table and no shortcuts, so repetitions and the cap count as they do in a game.
fn wins_by_brute_force(game: &Game, side: Colour, moves: usize) -> bool {
    if game.outcome().is_some() || moves == 0 {
        return duel::winner(game) == Some(side);
    }
    let wins = |mv| wins_by_brute_force(&after(game, mv).unwrap(), side, moves - 1);
    let mut legal = game.legal_moves().iter();
    if game.position().turn() == side {
        legal.any(wins)
    } else {
        legal.all(wins)
    }
}

/// The winner of `line`, played out from `game`.
fn winner_of(game: &Game, line: &[Move]) -> Option<Colour> {
    duel::winner(&play(game.moves().iter().chain(line).copied()))
}

#[test]
fn every_known_win_is_found_and_proved() {
    for vector in vectors(include_str!("../../tests/vectors/wins.jsonl")) {
        let game = play(moves(&vector["moves"]));
        let best = moves(&vector["best"]);
        let length = vector["wins_in"].as_u64().unwrap() as usize;
        let Verdict::Win(line) = solve(&game, AMPLE) else {
            panic!("{vector}")
        };
        assert_eq!(
            winner_of(&game, &line),
            Some(game.position().turn()),
            "{vector}"
        );
        // The longer ones are left to the benchmark.
        if length <= 7 {
            assert!(best.contains(&best_move(&game, AMPLE, &mut Rng::with_seed(1)).unwrap()));
        }
    }
}

/// Solves `game`, and has the strategy checked by the rules alone. Says who wins.
fn proved_winner(game: &Game, budget: Budget, threads: u8) -> Option<Colour> {
    let threads = NonZeroU8::new(threads).unwrap();
    let mut solver = Solver::new(game, budget).with_threads(threads);
    let (Verdict::Win(line) | Verdict::Loss(line)) = solver.solve(drop) else {
        return None;
    };
    let (winner, strategy) = solver.strategy(Proof::MOST_STEPS, drop).unwrap();
    let checked = Proof::of_strategy(game, winner, &strategy).check();
    assert_eq!(checked.err(), None, "{:?}", game.moves());
    let end = line
        .iter()
        .try_fold(game.clone(), |game, &mv| after(&game, mv));
    assert_eq!(duel::winner(&end.unwrap()), Some(winner));
    Some(winner)
}

#[test]
fn every_claim_has_a_proof_that_holds_with_any_table_or_threads() {
    let mut rng = Rng::with_seed(11);
    let mut winners = Vec::new();
    for _ in 0..40 {
        let game = duel::random_opening(&Board::standard(), &mut rng);
        let budget = Budget::nodes(3000);
        if let Some(winner) = proved_winner(&game, budget, 1) {
            assert_eq!(proved_winner(&game, AMPLE, 3), Some(winner));
            // This table cannot hold a proof, so parts of it must be found again.
            let cramped = proved_winner(&game, AMPLE.with_memory(8192), 1);
            assert_eq!(cramped, Some(winner));
            winners.push(winner == game.position().turn());
        }
    }
    assert!(winners.contains(&true) && winners.contains(&false));
}

/// On board 1 nearly every opening loses, but Red can force a repetition.
#[test]
fn the_solver_stops_only_when_its_nodes_are_spent_or_it_has_shown_a_draw() {
    let start = Game::new(Deck::shipped().board(1).unwrap());
    let mut spent = 0;
    let verdict = Solver::new(&start, Budget::nodes(30_000)).solve(|nodes| spent = nodes);
    assert_eq!((verdict, spent), (Verdict::Unknown, 30_000));
    assert_eq!(solve(&start, Budget::nodes(1_000_000)), Verdict::Draw);
}

#[test]
fn one_thread_finds_the_same_proof_every_time() {
    let game = play(["c1-c8".parse().unwrap()]);
    let Verdict::Win(line) = solve(&game, AMPLE) else {
        panic!("c1-c8 loses")
    };
    assert_eq!(solve(&game, AMPLE), Verdict::Win(line));
}

/// Looks for a win as if the game had neither a move cap nor repetitions.
fn wins_on_the_board(board: &Board, position: Position, side: Colour, moves: usize) -> bool {
    let legal = position.legal_moves(board);
    if legal.is_empty() || moves == 0 {
        return legal.is_empty() && position.turn() != side;
    }
    let wins = |mv| wins_on_the_board(board, position.after(board, &legal, mv), side, moves - 1);
    if position.turn() == side {
        legal.iter().any(wins)
    } else {
        legal.iter().all(wins)
    }
}

/// Checks both searches on `game`, and gives the side that the solver says wins.
fn check_against_brute_force(game: &Game, depth: usize) -> Option<Colour> {
    let mover = game.position().turn();
    let wins = wins_by_brute_force(game, mover, depth);
    if wins {
        let (best, is_proved) = Search::new(game, AMPLE)
            .best(&mut Rng::with_seed(1))
            .unwrap();
        let keeps_the_win = wins_by_brute_force(&after(game, best).unwrap(), mover, depth - 1);
        assert!(is_proved && keeps_the_win, "{:?}", game.moves());
    }
    // This table is far too small, so that entries are pushed out all the time.
    let claim = match solve(game, Budget::nodes(1000).with_memory(4096)) {
        Verdict::Win(_) => Some(mover),
        Verdict::Loss(_) => Some(!mover),
        Verdict::Draw | Verdict::Unknown => None,
    };
    assert!(!wins || claim != Some(!mover));
    claim
}

#[test]
fn no_win_is_claimed_beyond_the_move_cap() {
    let is_long = |game: &Value| game["plies"].as_array().unwrap().len() == 300;
    let games = vectors(include_str!("../../tests/vectors/games.jsonl")).filter(is_long);
    let mut rng = Rng::with_seed(3);
    let mut proved = 0;
    let mut cut_short = 0;
    for start in games.map(|game| play(moves(&game["plies"]).into_iter().take(294))) {
        for _ in 0..40 {
            let mut game = start.clone();
            while let Some(mv) = plain::best_move(&game, 2, &mut rng) {
                if game.moves_until_cap() <= 3 {
                    let claim = check_against_brute_force(&game, 3);
                    let truth = Colour::ALL
                        .into_iter()
                        .find(|&side| wins_by_brute_force(&game, side, 3));
                    assert!(claim.is_none() || claim == truth, "{:?}", game.moves());
                    // With nodes to spare it misses nothing, and says when there is nothing to find.
                    let verdict = solve(&game, AMPLE.with_memory(4096));
                    assert_ne!(verdict, Verdict::Unknown);
                    assert_eq!(verdict == Verdict::Draw, truth.is_none());
                    let position = *game.position();
                    let would_win = wins_on_the_board(game.board(), position, position.turn(), 3);
                    proved += usize::from(claim.is_some());
                    cut_short += usize::from(would_win && truth.is_none());
                }
                game.play(mv).unwrap();
            }
        }
    }
    assert!(proved > 0, "the solver claimed nothing");
    assert!(cut_short > 0, "the cap spoiled no win");
}

/// Both sides go back and forth, until there have been positions that are lost at their first visit
/// and saved by a repetition at a later one.
#[test]
fn no_win_is_claimed_through_a_third_repetition() {
    let mut rng = Rng::with_seed(5);
    let mut spoiled = 0;
    for _ in 0..MOST_SHUFFLING_GAMES {
        if spoiled == 3 {
            return;
        }
        let mut game = duel::random_opening(&Board::standard(), &mut rng);
        while game.outcome().is_none() && game.moves().len() < 40 {
            if !game.drawn_positions().is_empty() {
                check_against_brute_force(&game, 3);
                let draws =
                    |mv: &Move| after(&game, *mv).unwrap().outcome() == Some(Outcome::Repetition);
                if let Some(drawing) = game.legal_moves().iter().find(draws) {
                    // The side to move can draw, so it is not lost, however bad its other moves
                    // are.
                    assert!(!matches!(
                        solve(&game, Budget::nodes(2000)),
                        Verdict::Loss(_)
                    ));
                    let forgetful = play(first_visit(&game));
                    spoiled += usize::from(matches!(
                        solve(&forgetful, Budget::nodes(2000)),
                        Verdict::Loss(_)
                    ));
                    game.play(drawing).unwrap();
                    break;
                }
            }
            let back = game
                .moves()
                .iter()
                .nth_back(1)
                .map(|&Move { from, to }| Move { from: to, to: from });
            let back = back.filter(|&mv| game.legal_moves().contains(mv));
            game.play(
                back.or_else(|| plain::best_move(&game, 2, &mut rng))
                    .unwrap(),
            )
            .unwrap();
        }
    }
    panic!("only {spoiled} positions were saved by a repetition");
}

/// The moves that first led to the game's position.
fn first_visit(game: &Game) -> Vec<Move> {
    let prefixes = (0..=game.moves().len()).map(|length| game.moves()[..length].to_vec());
    prefixes
        .into_iter()
        .find(|moves| play(moves.clone()).position() == game.position())
        .unwrap()
}

#[test]
fn a_seed_and_a_node_budget_repeat_exactly() {
    let game = |seed| {
        let level = Level::new(8).unwrap();
        let player: duel::Strategy<'_> = &|game, rng| level.play(game, rng);
        duel::play_out(
            Game::new(Board::standard()),
            [player; 2],
            &mut Rng::with_seed(seed),
        )
    };
    assert_eq!(game(1), game(1));
    assert_ne!(game(1), game(2));
}

#[test]
fn a_review_backs_each_proof_with_a_line_that_wins() {
    let mut rng = Rng::with_seed(9);
    let mut kinds = Vec::new();
    let beginner: duel::Strategy<'_> = &|game, rng| plain::best_move(game, 2, rng);
    for _ in 0..4 {
        let game = duel::play_out(Game::new(Board::standard()), [beginner; 2], &mut rng);
        for remark in review(&game, duel::winner(&game), 20_000) {
            let then = play(game.moves()[..remark.played].iter().copied());
            let winner = winner_of(&then, &remark.line);
            let is_played = remark.line[0] == game.moves()[remark.played];
            match remark.kind {
                RemarkKind::Decisive => assert!(
                    is_played && winner == Some(!remark.colour) && winner == duel::winner(&game)
                ),
                RemarkKind::MissedWin | RemarkKind::Unclaimed => {
                    assert_eq!(winner, Some(remark.colour))
                }
                RemarkKind::Holds => assert!(!is_played),
            }
            kinds.push(remark.kind);
        }
    }
    assert!(
        [
            RemarkKind::Decisive,
            RemarkKind::Holds,
            RemarkKind::MissedWin
        ]
        .iter()
        .all(|kind| kinds.contains(kind))
    );
}

/// Whether the side to move still has a move after so many turns of each side, by trying everything.
fn holds_by_brute_force(game: &Game, side: Colour, turns: u8) -> bool {
    if game.outcome().is_some() || turns == 0 {
        return duel::winner(game) != Some(!side);
    }
    let mover = game.position().turn();
    let holds = |mv| {
        let next = after(game, mv).unwrap();
        let is_a_new_turn = mover != side && next.position().turn() == side;
        holds_by_brute_force(&next, side, turns - u8::from(is_a_new_turn))
    };
    let legal = game.legal_moves();
    match mover == side {
        true => legal.iter().any(holds),
        false => legal.iter().all(holds),
    }
}

#[test]
fn a_position_is_nearly_lost_exactly_if_every_move_loses_within_two_turns() {
    let mut rng = Rng::with_seed(4);
    let mut verdicts = [0, 0];
    for _ in 0..40 {
        let mut game = Game::new(Board::standard());
        while let Some(mv) = plain::best_move(&game, 2, &mut rng) {
            let is_lost = !holds_by_brute_force(&game, game.position().turn(), 2);
            assert_eq!(
                blunders::is_nearly_lost(&game),
                is_lost,
                "{:?}",
                game.moves()
            );
            verdicts[usize::from(is_lost)] += 1;
            game.play(mv).unwrap();
        }
    }
    assert!(verdicts.iter().all(|&count| count > 10), "{verdicts:?}");
}

#[test]
fn long_backward_and_anzen_moves_are_overlooked_most() {
    let mut rng = Rng::with_seed(1);
    let oversights = Vec::from_iter((0..2000).map(|_| Oversight::draw(20, &mut rng)));
    let missed = |colour, mv: &str| {
        let mv = mv.parse().unwrap();
        oversights.iter().filter(|it| it.hides(colour, mv)).count()
    };
    let plain = missed(Colour::Red, "c4-c6");
    assert!((350..450).contains(&plain), "{plain}");
    let long = missed(Colour::Red, "c4-c9");
    assert!(long > plain * 3 / 2 && missed(Colour::Black, "c4-c6") > plain * 3 / 2);
    assert!(missed(Colour::Red, "f4-f6") > long);
}

/// The slower levels vary in the same way as the last of these.
#[test]
fn no_opponent_keeps_to_one_opening() {
    // On this board the search alone has a clear favourite.
    let game = Game::new(Deck::shipped().board(28).unwrap());
    for level in Level::all().take(9) {
        let openings =
            Vec::from_iter((0..40).map(|seed| level.play(&game, &mut Rng::with_seed(seed))));
        let times = |opening| openings.iter().filter(|&it| it == opening).count();
        assert!(
            openings.iter().all(|it| it.is_some() && times(it) < 28),
            "{level}"
        );
    }
}
