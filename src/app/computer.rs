//! The computer opponent's turns. They are read from the database, so a restart loses none.

use fastrand::Rng;

use super::desk::Done;
use super::{App, turn};
use crate::engine::Level;
use crate::model::{GameId, Timestamp, Turn};
use crate::rules::{Game, Move};

/// A move to think about, away from the app.
pub struct Thought {
    pub turn: Turn,
    game: Game,
    level: Level,
    rng: Rng,
}

impl Thought {
    pub fn think(mut self) -> Option<Move> {
        self.level.play(&self.game, &mut self.rng)
    }
}

impl App {
    /// Up to `limit` games that wait for the computer and are not `in_hand`, the oldest wait first.
    pub fn thoughts(&mut self, in_hand: &[GameId], limit: usize) -> Done<Vec<Thought>> {
        let rng = &mut self.rng;
        self.store.transact(|tx| {
            let waiting = tx
                .games_awaiting_the_computer()?
                .into_iter()
                .filter(|id| !in_hand.contains(id));
            // One damaged game must not hold up the others. Its alarm or its player reports it.
            let thoughts = waiting
                .filter_map(|id| tx.known_game(id).ok())
                .filter_map(|game| {
                    let (turn, level) = (game.turn(), game.computer?.level);
                    Some(Thought {
                        turn,
                        game: game.game,
                        level,
                        rng: rng.fork(),
                    })
                });
            Ok(thoughts.take(limit).collect())
        })
    }

    /// Plays the computer's move, unless the game has moved on since `turn`.
    pub fn conclude(&mut self, turn: Turn, mv: Move, now: Timestamp) -> Done {
        self.at_desk(now, |desk| {
            let mut game = desk.tx.known_game(turn.game)?;
            if game.turn() != turn {
                return Ok(());
            }
            turn::make_move(desk, &mut game, mv)
        })
    }
}
