//! Months of seeded play, with crashes, outages, locks, lost answers and a slow courier, checked
//! after every step.

mod checks;
mod courier;
mod ledger;

use fastrand::Rng;
use skillratings::Outcomes;

use super::support::{START, Script, simulated_time};
use crate::model::{GameId, HOUR, Stakes};
use crate::rules::{Board, Game, Outcome, Square};
use crate::store::Store;
use ledger::{Ledger, Pace, Running};

const PLAYERS: [&str; 10] = [
    "ann", "bob", "cat", "dan", "eve", "fay", "gus", "hal", "ida", "jo",
];
const PACES: [Pace; 4] = [
    Pace {
        text: "3d+1d/7d",
        initial: 72,
        increment: Some(24),
        cap: 168,
    },
    Pace {
        text: "2d+12h",
        initial: 48,
        increment: Some(12),
        cap: u32::MAX,
    },
    Pace {
        text: "2d",
        initial: 48,
        increment: None,
        cap: 0,
    },
    Pace {
        text: "20h",
        initial: 20,
        increment: None,
        cap: 0,
    },
];
const GAMES_AT_ONCE: usize = 8;

struct Simulation {
    script: Script,
    /// A second connection, to look without going through the app.
    store: Store,
    ledger: Ledger,
    rng: Rng,
    games_started: u64,
    /// How many of the world's deliveries the ledger has heard of.
    deliveries_noted: usize,
    /// How often each of the rarer things has happened.
    counts: Counts,
}

#[derive(Default)]
struct Counts {
    takebacks: usize,
    planned_replies: usize,
    locks: usize,
    /// These are hours in which a player waited for their board.
    hours_untold: usize,
}

#[test]
fn months_of_play_keep_clocks_notices_and_ratings_true() {
    let length = simulated_time(50);
    for seed in [1, 2] {
        let script = Script::new();
        let mut sim = Simulation {
            store: Store::open(&script.world.database()).unwrap(),
            script,
            ledger: Ledger::default(),
            rng: Rng::with_seed(seed),
            games_started: 0,
            deliveries_noted: 0,
            counts: Counts::default(),
        };
        while sim.script.world.now.since(START) < length {
            sim.step();
            sim.deliver_unreliably();
            sim.check();
        }
        let Ledger {
            results,
            timeouts,
            reminders_owed,
            vacation_taken,
            ..
        } = sim.ledger;
        let variety = [
            results.len(),
            timeouts,
            reminders_owed.len(),
            vacation_taken.len(),
            sim.counts.takebacks,
            sim.counts.planned_replies,
            sim.counts.locks,
            sim.counts.hours_untold,
        ];
        assert!(
            variety.iter().all(|&count| count >= 3),
            "too tame: {variety:?}"
        );
    }
}

impl Simulation {
    fn step(&mut self) {
        let game = self.rng.choice(self.ledger.running.keys().copied());
        let player = self.rng.choice(PLAYERS).unwrap();
        match (self.rng.u32(0..120), game) {
            (_, None) => self.start_game(),
            (0..12, _) if self.ledger.running.len() < GAMES_AT_ONCE => self.start_game(),
            (0..60, Some(id)) => self.make_move(id),
            (60..62, Some(id)) => self.give_time(id),
            (62..63, Some(id)) => self.resign(id),
            (63..64, Some(id)) => self.agree_draw(id),
            (64..67, _) => self.go_away(player),
            (67..68, _) => self.annul(),
            (68..70, _) => self.script.world.restart(HOUR * self.rng.u32(0..30)),
            (70..72, _) => self.script.world.outage(HOUR * self.rng.u32(1..30)),
            (72..80, Some(id)) => self.take_back(id),
            (80..86, Some(id)) => self.plan(id),
            (86..88, Some(id)) => self.lock_and_move(id),
            (88..91, _) => self.unlock_all(),
            (91..92, _) => self.slow_the_courier(),
            _ => (0..self.rng.u32(1..12)).for_each(|_| self.pass_an_hour()),
        }
    }

    fn pass_an_hour(&mut self) {
        // A warning that is late is the matter of the simulation in `reach`.
        if self.ledger.has_a_reminder_soon() {
            self.ledger.slow_hours = 0;
            self.deliver_unreliably();
        }
        let rng = &mut self.rng;
        match self.ledger.slow_hours {
            0 => self
                .script
                .world
                .pass_with(HOUR, |world| world.deliver_unreliably(rng, 30)),
            _ => self.script.world.wait(HOUR),
        }
        self.ledger.pass_an_hour(self.script.world.now);
        self.ledger.owe_reminders();
        self.counts.hours_untold += self
            .ledger
            .running
            .values()
            .filter(|game| !game.is_told)
            .count();
        self.ledger.slow_hours = self.ledger.slow_hours.saturating_sub(1);
        self.deliver_unreliably();
    }

    fn start_game(&mut self) {
        let mut players = PLAYERS;
        self.rng.shuffle(&mut players);
        let [red, black, ..] = players;
        let pace = self.rng.choice(PACES).unwrap();
        let rated = self.rng.u32(0..3) > 0;
        self.script.ask(&format!(
            "{red}: /challenge {black} red clock:{} rated:{rated}",
            pace.text
        ));
        self.script.ask(&format!("{black}: [Accept]"));
        self.games_started += 1;
        let id = GameId(self.games_started);
        let game = Running {
            players: [red, black],
            state: Game::new(Board::standard()),
            pace,
            is_rated: self.script.world.app.game(id).unwrap().terms.stakes == Stakes::Rated,
            left: [pace.initial; 2],
            allotted: pace.initial,
            reminded: 0,
            is_told: false,
            is_locked: false,
            has_lost_its_board: false,
            turns: vec![(Game::new(Board::standard()), [pace.initial; 2])],
            plan: None,
        };
        self.ledger.running.insert(id, game);
        self.ledger.owe_board(id);
    }

    fn make_move(&mut self, id: GameId) {
        let running = self.ledger.running.get_mut(&id).unwrap();
        let legal = Vec::from_iter(running.state.legal_moves().iter());
        let player = running.players[running.mover()];
        let plan = running.plan.take();
        let expected = plan
            .filter(|_| self.rng.u32(0..4) > 0)
            .map(|[expected, _]| expected);
        let mv = expected.or(self.rng.choice(legal)).unwrap();
        self.script.ask(&format!("{player}: /move {mv} game:{id}"));
        self.ledger.away.remove(player);
        running.play(mv);
        if let Some([_, reply]) = plan.filter(|&[expected, _]| expected == mv) {
            running.play(reply);
            // The answer to their move shows them the position after the reply.
            running.is_told = true;
            self.counts.planned_replies += 1;
        }
        let outcome = running.state.outcome().map(|outcome| match outcome {
            Outcome::IkiZumari { winner } => [Outcomes::WIN, Outcomes::LOSS][winner as usize],
            Outcome::Repetition | Outcome::MoveCap => Outcomes::DRAW,
        });
        match outcome {
            Some(_) => self.ledger.end(id, outcome, self.script.world.now),
            None => self.ledger.owe_board(id),
        }
        // Under a lock, a player who moves again does so at once. The reminder that they would
        // otherwise miss stops their clock in mid-turn, which the transcripts cover.
        if self
            .ledger
            .running
            .get(&id)
            .is_some_and(|game| game.is_locked && game.is_told)
        {
            self.make_move(id);
        }
    }

    fn give_time(&mut self, id: GameId) {
        let running = self.ledger.running.get_mut(&id).unwrap();
        let to = self.rng.usize(0..2);
        let hours = self.rng.u32(1..48);
        self.script.ask(&format!(
            "{}: /moretime {hours}h game:{id}",
            running.players[1 - to]
        ));
        running.give(to, hours);
    }

    fn take_back(&mut self, id: GameId) {
        let running = self.ledger.running.get_mut(&id).unwrap();
        let asker = self.rng.usize(0..2);
        let Some(turn) = running.last_turn_of(asker).filter(|_| !running.is_rated) else {
            return;
        };
        self.script
            .ask(&format!("{}: /takeback game:{id}", running.players[asker]));
        // The offer's post may be held up, but a look at the board has its buttons too.
        let other = running.players[1 - asker];
        self.script.ask(&format!("{other}: /board game:{id}"));
        self.script.ask(&format!("{other}: [Accept the takeback]"));
        running.take_back(turn);
        self.ledger.owe_board(id);
        self.counts.takebacks += 1;
    }

    /// The player who is waiting plans a reply to one move.
    fn plan(&mut self, id: GameId) {
        let running = self.ledger.running.get_mut(&id).unwrap();
        let mut state = running.state.clone();
        let line = [(); 2].map(|()| {
            let legal = state.legal_moves();
            let ends_the_turn = Vec::from_iter(legal.iter().filter(|mv| mv.to != Square::ANZEN));
            self.rng
                .choice(ends_the_turn)
                .inspect(|&mv| state.play(mv).unwrap())
        });
        if let ([Some(expected), Some(reply)], None) = (line, running.plan) {
            let planner = running.players[1 - running.mover()];
            self.script
                .ask(&format!("{planner}: /explore {expected} {reply} game:{id}"));
            self.script.ask(&format!("{planner}: [Save as a plan]"));
            running.plan = Some([expected, reply]);
        }
    }

    fn resign(&mut self, id: GameId) {
        let red = self.ledger.running[&id].players[0];
        self.script.ask(&format!("{red}: /resign game:{id}"));
        self.script.ask(&format!("{red}: [Resign]"));
        self.ledger
            .end(id, Some(Outcomes::LOSS), self.script.world.now);
    }

    fn agree_draw(&mut self, id: GameId) {
        for player in self.ledger.running[&id].players {
            self.script.ask(&format!("{player}: /draw game:{id}"));
        }
        self.ledger
            .end(id, Some(Outcomes::DRAW), self.script.world.now);
    }

    fn go_away(&mut self, player: &'static str) {
        let days = self.rng.u32(1..10);
        self.script.ask(&format!("{player}: /vacation {days}"));
        let left = 30 * 24 - self.ledger.vacation_taken.get(player).unwrap_or(&0);
        if left > 0 {
            self.ledger.away.insert(player, left.min(24 * days));
        }
    }

    fn annul(&mut self) {
        if let Some(index) = self.rng.choice(0..self.ledger.results.len()) {
            let id = self.ledger.results.remove(index).game;
            self.script.ask(&format!("mod: /annul game:{id}"));
            self.script.ask("mod: [Confirm]");
        }
    }
}
