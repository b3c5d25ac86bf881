//! Games and perft counts from an independent implementation.

use std::collections::BTreeSet;

use samurai::rules::{Board, Colour, Demand, Game, IllegalMove, Move, Outcome, perft};
use serde_json::Value;

use crate::{after, legal};

/// Deeper lines are left to the benchmark.
const DEEPEST_PERFT: u8 = 5;

pub fn games() -> impl Iterator<Item = Value> {
    let lines = include_str!("../vectors/games.jsonl").lines();
    lines.map(|line| serde_json::from_str(line).unwrap())
}

fn strings(list: &Value) -> impl Iterator<Item = &str> {
    list.as_array()
        .unwrap()
        .iter()
        .map(|item| item.as_str().unwrap())
}

fn moves(list: &Value) -> BTreeSet<Move> {
    strings(list).map(|mv| mv.parse().unwrap()).collect()
}

fn name(colour: Colour) -> String {
    format!("{colour:?}").to_lowercase()
}

/// The moves of the first game that covers a rare case.
pub fn game_covering(case: &str) -> Vec<String> {
    let covers = |game: &Value| strings(&game["covers"]).any(|covered| covered == case);
    let game = games().find(covers).unwrap();
    let plies = game["plies"].as_array().unwrap();
    let played = |ply: &Value| ply["played"].as_str().unwrap().to_owned();
    plies.iter().map(played).collect()
}

#[test]
fn every_game_agrees_move_by_move() {
    assert_eq!(games().count(), 91);
    for (line, vector) in (1..).zip(games()) {
        let board = vector.get("board").map_or_else(Board::standard, |rows| {
            let rows: Vec<&str> = strings(rows).collect();
            rows.join("\n").parse().unwrap()
        });
        let mut game = Game::new(board);
        for ply in vector["plies"].as_array().unwrap() {
            let at = format!("line {line}, after {:?}", game.moves());
            let position = game.position();
            assert_eq!(ply["side"], name(position.turn()), "{at}");
            assert_eq!(ply["free"], position.demand() == Demand::Free, "{at}");
            assert_eq!(legal(&game), moves(&ply["legal"]), "{at}");
            for banned in moves(&ply["banned"]) {
                assert_eq!(game.play(banned), Err(IllegalMove::Banned), "{at}");
            }
            let played = ply["played"].as_str().unwrap();
            game.play(played.parse().unwrap()).unwrap();
        }
        let result = match game.outcome().unwrap() {
            Outcome::IkiZumari { winner } => name(winner),
            Outcome::Repetition | Outcome::MoveCap => "draw".to_owned(),
        };
        assert_eq!(vector["result"], result, "line {line}");
    }
}

#[test]
fn perft_counts_agree() {
    let mut checked = 0;
    for line in include_str!("../vectors/perft.txt").lines() {
        let mut fields = line.splitn(3, ' ');
        let depth: u8 = fields.next().unwrap().parse().unwrap();
        let expected: u64 = fields.next().unwrap().parse().unwrap();
        if depth <= DEEPEST_PERFT {
            let game = after(fields.next().unwrap_or(""));
            assert_eq!(perft(&game, depth), expected, "{line}");
            checked += 1;
        }
    }
    assert_eq!(checked, 23);
}
