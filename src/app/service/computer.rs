//! The computer opponent's turns. They are read from the database, so a restart loses none.

use fastrand::Rng;

use super::app::App;
use crate::app::lifecycle;
use crate::engine::Level;
use crate::model::{GameId, GameRevision, Timestamp};
use crate::rules::{Game, Move};
use crate::store::StoreResult;

/// A move to think about, away from the app.
pub struct EngineJob {
    pub revision: GameRevision,
    game: Game,
    level: Level,
    rng: Rng,
}

impl EngineJob {
    pub fn think(mut self) -> Option<Move> {
        self.level.play(&self.game, &mut self.rng)
    }
}

impl App {
    /// Up to `limit` games that wait for the computer and are not `running`, the oldest wait first.
    pub fn engine_jobs(&mut self, running: &[GameId], limit: usize) -> StoreResult<Vec<EngineJob>> {
        let rng = &mut self.rng;
        self.store.transact(|tx| {
            let waiting = tx
                .games_awaiting_the_computer()?
                .into_iter()
                .filter(|id| !running.contains(id));
            // A damaged game is skipped here, and is reported by its alarm or its player.
            let engine_jobs = waiting
                .filter_map(|id| tx.known_game(id).ok())
                .filter_map(|game| {
                    let revision = game.current_revision();
                    let level = game.computer?.level;
                    Some(EngineJob {
                        revision,
                        game: game.state,
                        level,
                        rng: rng.fork(),
                    })
                });
            Ok(engine_jobs.take(limit).collect())
        })
    }

    /// Plays the computer's move, unless the game has moved on since `revision`.
    pub fn play_engine_move(
        &mut self,
        revision: GameRevision,
        mv: Move,
        now: Timestamp,
    ) -> StoreResult {
        self.in_transaction(now, |work| {
            let mut game = work.tx.known_game(revision.game)?;
            if game.current_revision() != revision {
                return Ok(());
            }
            lifecycle::moves::play(work, &mut game, mv)
        })
    }
}
