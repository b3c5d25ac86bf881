//! The computer's turn, which is thought about away from the app.

use fastrand::Rng;

use super::request::{ComputerTurn, Request};
use crate::engine::Level;
use crate::model::{GameRevision, StoredGame};
use crate::rules::Game;

/// A position in which the computer is to move.
#[derive(Clone, Debug)]
pub struct Question {
    revision: GameRevision,
    game: Game,
    pub level: Level,
    seed: u64,
}

impl Question {
    pub fn new(game: &StoredGame, level: Level, seed: usize) -> Self {
        Self {
            revision: game.current_revision(),
            game: game.state.clone(),
            level,
            seed: seed as u64,
        }
    }

    /// Whether it takes so long that a person would notice.
    pub fn is_slow(&self) -> bool {
        self.level == Level::LAST
    }

    pub fn answer(mut self) -> ComputerTurn {
        let mut rng = Rng::with_seed(self.seed);
        let computer = self.game.position().turn();
        let mut moves = Vec::new();
        while self.game.position().turn() == computer
            && let Some(mv) = self.level.play(&self.game, &mut rng)
            && self.game.play(mv).is_ok()
        {
            moves.push(mv);
        }
        let revision = self.revision;
        ComputerTurn { revision, moves }
    }
}

/// The question in a practice game, whose player is waiting for the answer.
#[derive(Clone, Debug)]
pub struct Thought {
    /// The request that has shown the game.
    pub request: Request,
    pub question: Question,
}

impl Thought {
    /// The request to carry out next. Its reply takes the place of the one that had this thought.
    pub fn answered_by(&self, turn: ComputerTurn) -> Request {
        Request {
            computer_turn: Some(turn),
            ..self.request.clone()
        }
    }
}
