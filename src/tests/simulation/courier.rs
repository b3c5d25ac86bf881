//! What goes wrong on the way to Discord.

use super::Simulation;
use crate::app::protocol::Failure;
use crate::model::{GameId, GameNotice, GamePost, Notice};

impl Simulation {
    /// Nothing is delivered for some hours, or for days.
    pub(super) fn slow_the_courier(&mut self) {
        if self.ledger.running.values().all(|game| !game.is_locked) {
            self.ledger.slow_hours = self.rng.u32(1..90);
        }
    }

    /// A moderator locks the game's thread just before a move, so that its board is turned away.
    pub(super) fn lock_and_move(&mut self, id: GameId) {
        let has_thread = self
            .script
            .world
            .app
            .game(id)
            .unwrap()
            .venue
            .parent
            .is_some();
        if self.ledger.slow_hours > 0 || !has_thread {
            return;
        }
        self.set_lock(id, true);
        self.counts.locks += 1;
        self.make_move(id);
    }

    pub(super) fn unlock_all(&mut self) {
        for id in Vec::from_iter(self.ledger.running.keys().copied()) {
            self.set_lock(id, false);
        }
    }

    fn set_lock(&mut self, id: GameId, is_locked: bool) {
        let world = &mut self.script.world;
        if let Some(thread) = world.find_channel(&format!("game-{id}")) {
            world.channels[thread.0 as usize].fate = is_locked.then_some(Failure::Refused);
        }
        self.ledger.running.get_mut(&id).unwrap().is_locked = is_locked;
    }

    pub(super) fn deliver_unreliably(&mut self) {
        if self.ledger.slow_hours > 0 {
            return;
        }
        let world = &mut self.script.world;
        world.deliver_unreliably(&mut self.rng, 30);
        for queued in &world.delivered[self.deliveries_noted..] {
            if let Notice::Game(id, GameNotice::Post(GamePost::Board { ref snapshot, .. })) =
                queued.notice
            {
                let is_current = world.app.game(id).unwrap().revision == snapshot.revision;
                self.ledger.note_board(id, is_current);
            }
        }
        self.deliveries_noted = world.delivered.len();
    }
}
