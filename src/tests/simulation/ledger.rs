//! What must be true, worked out apart from the app: clocks that are counted down hour by hour,
//! and ratings from the list of results.

use std::collections::{BTreeMap, HashMap};

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2};

use crate::model::{DAY, GameId, WallTime};
use crate::rules::{Game, Move};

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
    /// Whether the player to move has been sent the position. Until then their clock stands still.
    pub is_told: bool,
    /// While the thread is locked, its posts are lost.
    pub is_locked: bool,
    /// Whether the lock has cost the present position its board, which must then be posted again.
    pub has_lost_its_board: bool,
    /// The game and both clocks at the start of each turn, with the gifts that came later.
    pub turns: Vec<(Game, [u32; 2])>,
    /// The opponent's move that the waiting player expects, and their reply.
    pub plan: Option<[Move; 2]>,
}

impl Running {
    pub fn mover(&self) -> usize {
        self.state.position().turn() as usize
    }

    pub fn play(&mut self, mv: Move) {
        let side = self.mover();
        self.state.play(mv).unwrap();
        // A player who has landed on ANZEN has just seen the board.
        self.is_told = self.mover() == side;
        if !self.is_told {
            self.switch(side);
            self.turns.push((self.state.clone(), self.left));
        }
    }

    pub fn give(&mut self, to: usize, hours: u32) {
        self.left[to] += hours;
        self.allotted += if to == self.mover() { hours } else { 0 };
        for (_, left) in &mut self.turns {
            left[to] += hours;
        }
    }

    /// The place in `turns` of the last turn that `side` has completed, if they are not in the middle
    /// of one.
    pub fn last_turn_of(&self, side: usize) -> Option<usize> {
        let (current, earlier) = self.turns.split_last()?;
        let is_theirs = |(state, _): &(Game, _)| state.position().turn() as usize == side;
        earlier
            .iter()
            .rposition(is_theirs)
            .filter(|_| current.0 == self.state)
    }

    pub fn take_back(&mut self, turn: usize) {
        self.turns.truncate(turn + 1);
        (self.state, self.left) = self.turns[turn].clone();
        self.allotted = self.left[self.mover()];
        self.reminded = 0;
        self.is_told = false;
        self.plan = None;
    }

    /// `side` has completed a turn.
    fn switch(&mut self, side: usize) {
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
    pub at: WallTime,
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
    /// For this many more hours, nothing is delivered.
    pub slow_hours: u32,
    pub timeouts: usize,
}

impl Ledger {
    pub fn is_paused(&self, game: &Running) -> bool {
        let is_away = game.pace.initial >= 24 && self.away.contains_key(game.players[game.mover()]);
        is_away || !game.is_told
    }

    /// One hour of playing time, which ends at `now`.
    pub fn pass_an_hour(&mut self, now: WallTime) {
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

    /// Whether a running clock will be in the last fifth of its turn within the hour.
    pub fn has_a_reminder_soon(&self) -> bool {
        let is_late = |game: &Running| 5 * (game.left[game.mover()] - 1) <= game.allotted;
        self.running.values().any(is_late)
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
        let game = self.running.get_mut(&id).unwrap();
        game.has_lost_its_board = game.is_locked;
        if !game.is_locked {
            *self.boards_owed.entry(id).or_default() += 1;
        }
    }

    /// A board has been posted. If it `is_current`, its player has now been told.
    pub fn note_board(&mut self, id: GameId, is_current: bool) {
        if let Some(game) = self.running.get_mut(&id).filter(|_| is_current) {
            game.is_told = true;
            if game.has_lost_its_board {
                self.owe_board(id);
            }
        }
    }

    pub fn end(&mut self, game: GameId, reds_outcome: Option<Outcomes>, at: WallTime) {
        self.owe_board(game);
        let Running {
            players, is_rated, ..
        } = self.running.remove(&game).unwrap();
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
        let mut ratings: HashMap<&str, (Glicko2Rating, WallTime)> = HashMap::new();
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
