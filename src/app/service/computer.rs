//! The computer opponent's turns. They are read from the database, so a restart loses none.

use std::collections::HashSet;

use fastrand::Rng;

use super::app::App;
use crate::app::lifecycle;
use crate::engine::Level;
use crate::model::{GameId, GameRevision, Side, UserId, WallTime};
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
    /// Up to `limit` games that wait for the computer and are not `running`. People take turns, and
    /// among one person's games the longest wait comes first.
    pub fn engine_jobs(&mut self, running: &[GameId], limit: usize) -> StoreResult<Vec<EngineJob>> {
        let Self {
            rng,
            engine_turns,
            store,
            ..
        } = self;
        store.transact(|tx| {
            let mut waiting = tx.games_awaiting_the_computer()?;
            let people: HashSet<UserId> = waiting.iter().map(|&(_, person)| person).collect();
            engine_turns.retain(|person| people.contains(person));
            waiting.retain(|(game, _)| !running.contains(game));
            let mut jobs = Vec::new();
            while jobs.len() < limit
                && let Some(game) = take_next_in_turn(&mut waiting, engine_turns)
            {
                if let Some(game) = tx.sound_games([game])?.pop()
                    && let Side::Computer(_, level) = game.sides[game.mover()]
                {
                    jobs.push(EngineJob {
                        revision: game.current_revision(),
                        game: game.state,
                        level,
                        rng: rng.get_mut().fork(),
                    });
                }
            }
            Ok(jobs)
        })
    }

    /// Plays the computer's move, unless the game has moved on since `revision`.
    pub fn play_engine_move(
        &mut self,
        revision: GameRevision,
        mv: Move,
        now: WallTime,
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

/// Takes a game of whoever had their turn longest ago, or has had none, and gives them their turn.
fn take_next_in_turn(
    waiting: &mut Vec<(GameId, UserId)>,
    turns: &mut Vec<UserId>,
) -> Option<GameId> {
    let last_turn = |&index: &usize| turns.iter().position(|&person| person == waiting[index].1);
    let (game, person) = waiting.remove((0..waiting.len()).min_by_key(last_turn)?);
    turns.retain(|&other| other != person);
    turns.push(person);
    Some(game)
}
