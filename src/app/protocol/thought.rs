//! The computer's turn in a practice game, which is thought about away from the app.

use fastrand::Rng;

use super::request::{ComputerTurn, Request};
use crate::engine::Level;
use crate::model::GameRevision;
use crate::rules::Game;

#[derive(Clone, Debug)]
pub struct Thought {
    /// The request that has shown the game.
    pub request: Request,
    pub revision: GameRevision,
    pub game: Game,
    pub level: Level,
    pub seed: u64,
}

impl Thought {
    /// Whether it takes so long that the player's own move should be shown meanwhile.
    pub fn is_slow(&self) -> bool {
        self.level == Level::LAST
    }

    /// The request to carry out next. Its reply takes the place of the one that had this thought.
    pub fn think(mut self) -> Request {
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
        Request {
            computer_turn: Some(ComputerTurn { revision, moves }),
            ..self.request
        }
    }
}
