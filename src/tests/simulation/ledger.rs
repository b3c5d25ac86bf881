//! What must be true, worked out apart from the app: clocks that are counted down hour by hour,
//! and ratings from the list of results.

use std::collections::{BTreeMap, HashMap};

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2};

use crate::model::{DAY, GameId, Timestamp};
use crate::rules::Game;

/// A clock in hours. Without an increment it is reset for each move.
#[derive(Clone, Copy)]
pub struct Pace {
    pub text: &'static str,
    pub initial: u32,
    pub increment: Option<u32>,
    pub cap: u32,
}

/// A running game. Arrays are Red's, then Black's.
pub struct Running {
    pub players: [&'static str; 2],
    pub state: Game,
    pub pace: Pace,
    pub is_rated: bool,
    pub left: [u32; 2],
    pub allotted: u32,
    pub reminded: u32,
}

impl Running {
    pub fn mover(&self) -> usize {
        self.state.position().turn() as usize
    }

    /// `side` has completed a turn.
    pub fn switch(&mut self, side: usize) {
        let pace = self.pace;
        let left = self.left[side];
        let earned = |increment: u32| (left + increment).min(pace.cap).max(left);
        self.left[side] = pace.increment.map_or(pace.initial, earned);
        self.allotted = self.left[1 - side];
        self.reminded = 0;
    }

    /// Whether a reminder falls due. In twentieths of an hour, so as to be exact.
    pub fn take_reminders(&mut self) -> bool {
        let left = 20 * self.left[self.mover()];
        let before = self.reminded;
        if self.reminded == 0 && left <= 4 * self.allotted {
            self.reminded = 1;
        }
        if self.reminded == 1 && self.allotted >= 24 && left <= self.allotted.min(120) {
            self.reminded = 2;
        }
        self.reminded > before
    }
}

pub struct Rated {
    pub game: GameId,
    pub players: [&'static str; 2],
    pub reds_outcome: Outcomes,
    pub at: Timestamp,
}

#[derive(Default)]
pub struct Ledger {
    pub running: BTreeMap<GameId, Running>,
    pub results: Vec<Rated>,
    /// Hours of the current vacation that remain.
    pub away: HashMap<&'static str, u32>,
    pub vacation_taken: HashMap<&'static str, u32>,
    pub boards_owed: BTreeMap<GameId, usize>,
    pub reminders_owed: BTreeMap<GameId, usize>,
    pub timeouts: usize,
}

impl Ledger {
    pub fn is_paused(&self, game: &Running) -> bool {
        game.pace.initial >= 24 && self.away.contains_key(game.players[game.mover()])
    }

    /// One hour of playing time, which ends at `now`.
    pub fn pass_an_hour(&mut self, now: Timestamp) {
        let ticking = self
            .running
            .iter()
            .filter(|(_, game)| !self.is_paused(game));
        let mut ticking: Vec<GameId> = ticking.map(|(&id, _)| id).collect();
        ticking.retain(|id| {
            let game = self.running.get_mut(id).unwrap();
            game.left[game.mover()] -= 1;
            game.left[game.mover()] == 0
        });
        for id in ticking {
            let game = &self.running[&id];
            let has_moves = !game.state.moves().is_empty();
            let outcome = has_moves.then_some([Outcomes::LOSS, Outcomes::WIN][game.mover()]);
            self.timeouts += 1;
            self.end(id, outcome, now);
        }
        self.away.retain(|player, hours| {
            *self.vacation_taken.entry(player).or_default() += 1;
            *hours -= 1;
            *hours > 0
        });
    }

    pub fn owe_reminders(&mut self) {
        let paused: Vec<bool> = self
            .running
            .values()
            .map(|game| self.is_paused(game))
            .collect();
        for ((&id, game), is_paused) in self.running.iter_mut().zip(paused) {
            if !is_paused && game.take_reminders() {
                *self.reminders_owed.entry(id).or_default() += 1;
            }
        }
    }

    pub fn owe_board(&mut self, id: GameId) {
        *self.boards_owed.entry(id).or_default() += 1;
    }

    pub fn end(&mut self, game: GameId, reds_outcome: Option<Outcomes>, at: Timestamp) {
        let Running {
            players, is_rated, ..
        } = self.running.remove(&game).unwrap();
        self.owe_board(game);
        let rated = |reds_outcome| Rated {
            game,
            players,
            reds_outcome,
            at,
        };
        self.results
            .extend(reds_outcome.filter(|_| is_rated).map(rated));
    }

    pub fn ratings(&self) -> HashMap<&'static str, Glicko2Rating> {
        let mut ratings: HashMap<&str, (Glicko2Rating, Timestamp)> = HashMap::new();
        for result in &self.results {
            let [red, black] = result.players.map(|player| {
                let (rating, since) = *ratings
                    .get(player)
                    .unwrap_or(&(Glicko2Rating::new(), result.at));
                let weeks = result.at.since(since).as_secs() / (7 * DAY).as_secs();
                (0..weeks).fold(rating, |rating, _| decay_deviation(&rating))
            });
            let (red, black) = glicko2(&red, &black, &result.reds_outcome, &Glicko2Config::new());
            ratings.extend(
                result
                    .players
                    .into_iter()
                    .zip([(red, result.at), (black, result.at)]),
            );
        }
        ratings
            .into_iter()
            .map(|(player, (rating, _))| (player, rating))
            .collect()
    }
}
