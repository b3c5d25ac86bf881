//! The rules core, through its public interface alone.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod board_files;
mod notation;
mod plain;
mod properties;
mod rulebook;
mod vectors;

use std::collections::BTreeSet;

use samurai::rules::{Board, Game, Move};

/// The game after these moves on the standard board.
fn after(moves: &str) -> Game {
    let mut game = Game::new(Board::standard());
    for mv in moves.split_whitespace() {
        game.play(mv.parse().unwrap()).unwrap();
    }
    game
}

fn set(moves: &str) -> BTreeSet<Move> {
    let parse = |mv: &str| mv.parse().unwrap();
    moves.split_whitespace().map(parse).collect()
}

fn legal(game: &Game) -> BTreeSet<Move> {
    game.legal_moves().iter().collect()
}
