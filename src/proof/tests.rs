//! Proofs that hold, and each kind of hole. No test here uses the engine either.

use std::collections::HashMap;

use serde_json::Value;

use super::check::{Extent, Gap, Hole};
use super::*;
use crate::rules::{Board, IllegalMove, Outcome};

/// The proof that the tests spoil is this many moves long.
const LENGTH: usize = 5;

fn play(moves: impl IntoIterator<Item = Move>) -> Game {
    let mut game = Game::new(Board::standard());
    moves.into_iter().for_each(|mv| game.play(mv).unwrap());
    game
}

fn after(game: &Game, mv: Move) -> Game {
    let mut next = game.clone();
    next.play(mv).unwrap();
    next
}

fn vectors(lines: &str) -> impl Iterator<Item = Value> {
    let lines = lines.lines();
    lines.map(|line| serde_json::from_str(line).unwrap())
}

fn moves(list: &Value) -> impl Iterator<Item = Move> {
    list.as_array().unwrap().iter().map(|mv| {
        let name = mv.as_str().or_else(|| mv["played"].as_str());
        name.unwrap().parse().unwrap()
    })
}

/// Looks for a win within `moves` by brute force, as if no game could be drawn.
fn find_win(
    board: &Board,
    position: Position,
    (winner, moves): (Colour, usize),
    strategy: &mut HashMap<Position, Move>,
) -> bool {
    let legal = position.legal_moves(board);
    if legal.is_empty() || moves == 0 {
        return legal.is_empty() && position.turn() != winner;
    }
    let mut wins = |mv, within| {
        let next = position.after(board, &legal, mv);
        find_win(board, next, (winner, within), strategy)
    };
    if position.turn() != winner {
        return legal.iter().all(|mv| wins(mv, moves - 1));
    }
    let quickest = (0..moves).find_map(|within| legal.iter().find(|&mv| wins(mv, within)));
    strategy.extend(quickest.map(|mv| (position, mv)));
    quickest.is_some()
}

fn prove(game: &Game, winner: Colour, moves: usize) -> Option<Proof> {
    let mut strategy = HashMap::new();
    find_win(
        game.board(),
        *game.position(),
        (winner, moves),
        &mut strategy,
    )
    .then(|| Proof::of_strategy(game, winner, &strategy))
}

/// A known win in which the loser has a choice at their first turn, which is step 2.
fn sound_proof() -> Proof {
    vectors(include_str!("../../tests/vectors/wins.jsonl"))
        .filter(|vector| vector["wins_in"] == LENGTH)
        .map(|vector| play(moves(&vector["moves"])))
        .map(|game| prove(&game, game.position().turn(), LENGTH).unwrap())
        .find(|proof| proof.steps[&2].len() > 1)
        .unwrap()
}

/// The hole that `spoil` makes in a sound proof, once that has been written and read again.
fn hole_after(spoil: impl FnOnce(&mut Proof)) -> Hole {
    let mut proof = sound_proof();
    spoil(&mut proof);
    let read = Proof::read(proof.to_string().as_bytes()).unwrap();
    read.check().unwrap_err()
}

fn step(proof: &mut Proof, number: u32) -> &mut Vec<Branch> {
    proof.steps.get_mut(&number).unwrap()
}

#[test]
fn a_sound_proof_holds_however_it_was_saved() {
    let proof = sound_proof();
    let extent = Extent {
        positions: proof.steps.len(),
        longest: LENGTH,
    };
    assert_eq!(proof.check(), Ok(extent));
    let text = proof.to_string();
    let utf16 = format!("\u{feff}{}", text.replace('\n', " \r\n"));
    let utf16 = Vec::from_iter(utf16.encode_utf16().flat_map(u16::to_le_bytes));
    for bytes in [text.as_bytes(), &utf16] {
        assert_eq!(Proof::read(bytes).unwrap(), proof);
    }
}

#[test]
fn any_reply_that_is_removed_is_named() {
    let proof = sound_proof();
    let replies = proof.steps.iter().filter(|(_, moves)| moves.len() > 1);
    for (&number, branches) in replies {
        for (index, branch) in branches.iter().enumerate() {
            let mut spoiled = proof.clone();
            step(&mut spoiled, number).remove(index);
            let hole = spoiled.check().unwrap_err();
            assert_eq!((hole.step, hole.gap), (number, Gap::Unanswered(branch.mv)));
        }
    }
}

#[test]
fn a_hole_is_named_with_the_way_to_it() {
    let proof = sound_proof();
    let (first, reply) = (proof.steps[&1][0].mv, proof.steps[&2][0].mv);
    assert_eq!(
        hole_after(|proof| drop(step(proof, 2).drain(..1))).to_string(),
        format!("at step 2, after {first}: the reply {reply} is not answered")
    );
}

#[test]
fn an_illegal_move_is_named_whoever_makes_it() {
    for number in [1, 2] {
        let hole = hole_after(|proof| {
            let mv = &mut step(proof, number)[0].mv;
            mv.to = mv.from;
        });
        assert!(matches!(
            hole.gap,
            Gap::Illegal(_, IllegalMove::NotStraight)
        ));
        assert_eq!(hole.step, number);
    }
}

#[test]
fn steps_that_do_not_join_up_are_holes() {
    let gap = |spoil: fn(&mut Proof)| hole_after(spoil).gap;
    assert_eq!(gap(|proof| drop(proof.steps.remove(&3))), Gap::NoSuchStep);
    assert_eq!(gap(|proof| step(proof, 1).clear()), Gap::NotOneMove(0));
    assert_eq!(
        gap(|proof| step(proof, 2)[1].next = Some(3)),
        Gap::TwoPositions
    );
    assert!(matches!(
        gap(|proof| step(proof, 1)[0].next = None),
        Gap::Unfinished(_)
    ));
    assert!(matches!(
        gap(|proof| step(proof, 2).extend_from_within(..1)),
        Gap::ListedTwice(_)
    ));
    assert!(matches!(
        gap(|proof| proof.winner = !proof.winner),
        Gap::Unanswered(_)
    ));
}

/// A game that is drawn by repetition, and how many moves led to its last position the first time.
fn repeating_game() -> (Vec<Move>, usize) {
    let games = vectors(include_str!("../../tests/vectors/games.jsonl"));
    let mut games = games.map(|game| play(moves(&game["plies"])));
    let game = games
        .find(|game| game.outcome() == Some(Outcome::Repetition))
        .unwrap();
    let moves = game.moves().to_vec();
    let stood_there = |&played: &usize| game.position_after(played) == game.position();
    let first_visit = (0..moves.len()).find(stood_there).unwrap();
    (moves, first_visit)
}

/// A "proof" that follows `line` first, and whose last move leads back to the start.
fn going_round(start: Game, line: &[Move]) -> Proof {
    let winner = start.position().turn();
    let mut game = start.clone();
    let mut steps = BTreeMap::new();
    for (number, &mv) in (FIRST_STEP..).zip(line) {
        let next = Some(number % line.len() as u32 + 1);
        let mut branches = vec![Branch { mv, next }];
        if game.position().turn() != winner {
            let others = game.legal_moves().iter().filter(|&other| other != mv);
            branches.extend(others.map(|mv| Branch { mv, next: None }));
        }
        steps.insert(number, branches);
        game = after(&game, mv);
    }
    Proof {
        start,
        winner,
        steps,
    }
}

#[test]
fn a_cycle_is_a_hole_and_so_is_a_repetition_of_the_game_so_far() {
    let (moves, first_visit) = repeating_game();
    let whole = play(moves.clone());
    let is_back = |&played: &usize| whole.position_after(played) == whole.position();
    let second_visit = (first_visit + 1..).find(is_back).unwrap();
    let hole_from = |from: usize, to: usize| {
        let proof = going_round(play(moves[..from].iter().copied()), &moves[from..to]);
        proof.check().unwrap_err()
    };
    let cycle = hole_from(first_visit, second_visit);
    assert_eq!((cycle.step, cycle.gap), (FIRST_STEP, Gap::Cycle));
    assert_eq!(cycle.line, moves[first_visit..second_visit]);
    assert_eq!(hole_from(second_visit, moves.len()).gap, Gap::Repetition);
}

#[test]
fn a_win_must_come_by_move_300() {
    let games = vectors(include_str!("../../tests/vectors/games.jsonl"));
    let long_games = games.filter(|game| game["plies"].as_array().unwrap().len() == 300);
    let mut verdicts = Vec::new();
    for vector in long_games {
        for played in [296, 297] {
            let game = play(moves(&vector["plies"]).take(played));
            for blunder in game.legal_moves().iter().map(|mv| after(&game, mv)) {
                let mover = blunder.position().turn();
                if prove(&blunder, mover, 2).is_none()
                    && let Some(proof) = prove(&blunder, mover, 3)
                {
                    let verdict = proof.check().map(|it| it.longest).map_err(|hole| hole.gap);
                    verdicts.push((blunder.moves().len(), verdict));
                }
            }
        }
    }
    verdicts.sort_by_key(|&(played, _)| played);
    verdicts.dedup();
    assert_eq!(verdicts, [(297, Ok(3)), (298, Err(Gap::MoveCap))]);
}

#[test]
fn a_file_that_is_not_a_proof_is_refused_with_its_cause() {
    let head = "Samurai proof 1\nBoard: standard\nMoves:\nWinner: Red\n";
    for (text, cause) in [
        ("1. a1-a5".to_owned(), "not a proof"),
        ("Samurai proof 2".to_owned(), "another version"),
        (head.replace("Winner: Red\n", ""), "before its \"Winner:\""),
        (head.replace("standard", "big"), "line 2: the board"),
        (
            head.replace("Moves:", "Moves: a1-a9"),
            "line 3: a1-a9 is illegal",
        ),
        (head.replace("Red", "Blue"), "line 4: the winner is"),
        (format!("{head}\n1: a1-a5"), "line 6: a step is written"),
        (format!("{head}1:\n1:"), "line 6: step 1 is given twice"),
        (" ".repeat(Proof::MAX_FILE_BYTES + 1), "over 64 MB"),
    ] {
        let error = Proof::read(text.as_bytes()).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
