//! Months of seeded play, with crashes, outages and lost answers, checked after every step.

mod ledger;

use std::collections::BTreeMap;
use std::time::Duration;

use fastrand::Rng;
use skillratings::Outcomes;

use super::support::{START, Script, name_of, person};
use crate::app::protocol::{Failure, Receipt};
use crate::model::{DAY, GameId, HOUR, MINUTE, Notice, ServerId, Stakes};
use crate::rules::{Board, Game, Outcome};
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
}

#[test]
fn months_of_play_keep_clocks_notices_and_ratings_true() {
    for seed in [1, 2] {
        let script = Script::new();
        let mut sim = Simulation {
            store: Store::open(&script.world.database()).unwrap(),
            script,
            ledger: Ledger::default(),
            rng: Rng::with_seed(seed),
            games_started: 0,
        };
        while sim.script.world.now.since(START) < 120 * DAY {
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
        ];
        assert!(
            variety.iter().all(|&count| count >= 8),
            "too tame: {variety:?}"
        );
    }
}

impl Simulation {
    fn step(&mut self) {
        let game = self.rng.choice(self.ledger.running.keys().copied());
        let player = self.rng.choice(PLAYERS).unwrap();
        match (self.rng.u32(0..100), game) {
            (_, None) => self.start_game(),
            (0..12, _) if self.ledger.running.len() < GAMES_AT_ONCE => self.start_game(),
            (0..60, Some(id)) => self.make_move(id),
            (60..62, Some(id)) => self.give_time(id),
            (62..63, Some(id)) => self.resign(id),
            (63..64, Some(id)) => self.agree_draw(id),
            (64..67, _) => self.go_away(player),
            (67..68, _) => self.annul(),
            (68..70, _) => self
                .script
                .world
                .restart(Board::standard(), HOUR * self.rng.u32(0..30)),
            (70..72, _) => self.script.world.outage(HOUR * self.rng.u32(1..30)),
            _ => (0..self.rng.u32(1..12)).for_each(|_| self.pass_an_hour()),
        }
    }

    fn pass_an_hour(&mut self) {
        self.script.world.wait(HOUR);
        self.ledger.pass_an_hour(self.script.world.now);
        self.ledger.owe_reminders();
        self.deliver_unreliably();
    }

    fn start_game(&mut self) {
        let mut players = PLAYERS;
        self.rng.shuffle(&mut players);
        let [red, black, ..] = players;
        let pace = self.rng.choice(PACES).unwrap();
        let rated = self.rng.u32(0..5) > 0;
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
            is_rated: self.script.world.app.game(id).unwrap().stakes == Stakes::Rated,
            left: [pace.initial; 2],
            allotted: pace.initial,
            reminded: 0,
        };
        self.ledger.running.insert(id, game);
        self.ledger.owe_board(id);
    }

    fn make_move(&mut self, id: GameId) {
        let running = self.ledger.running.get_mut(&id).unwrap();
        let side = running.mover();
        let legal = Vec::from_iter(running.state.legal_moves().iter());
        let player = running.players[side];
        let mv = self.rng.choice(legal).unwrap();
        self.script.ask(&format!("{player}: /move {mv} game:{id}"));
        self.ledger.away.remove(player);
        running.state.play(mv).unwrap();
        if running.mover() != side {
            running.switch(side);
        }
        let outcome = running.state.outcome().map(|outcome| match outcome {
            Outcome::IkiZumari { winner } => [Outcomes::WIN, Outcomes::LOSS][winner as usize],
            Outcome::Repetition | Outcome::MoveCap => Outcomes::DRAW,
        });
        match outcome {
            Some(_) => self.ledger.end(id, outcome, self.script.world.now),
            None => self.ledger.owe_board(id),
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
        running.left[to] += hours;
        running.allotted += if to == running.mover() { hours } else { 0 };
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

    /// Some deliveries fail, some land with their answer lost, and some land just before a crash.
    fn deliver_unreliably(&mut self) {
        let world = &mut self.script.world;
        let mut has_retries = true;
        while std::mem::take(&mut has_retries) {
            world
                .failures
                .extend((self.rng.u32(0..10) == 0).then_some(Failure::Passing));
            while let Some((queued, mut receipt)) = world.send_next() {
                match self.rng.u32(0..30) {
                    0 => {
                        world.restart(Board::standard(), Duration::ZERO);
                        continue;
                    }
                    1 => receipt = Receipt::Failed(Failure::Passing),
                    _ => {}
                }
                has_retries |= receipt == Receipt::Failed(Failure::Passing);
                world.app.settle(&queued, receipt, world.now).unwrap();
            }
            world.failures.clear();
            if has_retries {
                world.outage(MINUTE);
            }
        }
        world.events.clear();
    }

    fn check(&mut self) {
        let ledger = &self.ledger;
        let world = &self.script.world;
        let (now, stored, standings) = self
            .store
            .transact(|tx| {
                let mut games = tx.latest_games_on(ServerId(1), true, u32::MAX)?;
                games.reverse();
                Ok::<_, crate::store::StoreError>((
                    tx.stopwatch()?,
                    games,
                    tx.standings(ServerId(1))?,
                ))
            })
            .unwrap();

        assert!(stored.iter().map(|game| &game.id).eq(ledger.running.keys()));
        for (game, expected) in stored.iter().zip(ledger.running.values()) {
            assert_eq!(game.state.moves(), expected.state.moves());
            let to_move = PLAYERS
                .into_iter()
                .filter(|name| game.waits_for(person(name).id));
            assert_eq!(
                Vec::from_iter(to_move),
                [expected.players[expected.mover()]]
            );
            let deadline = now + HOUR * expected.left[expected.mover()];
            assert_eq!(
                game.deadline(),
                (!ledger.is_paused(expected)).then_some(deadline)
            );
        }

        let delivered = |is_kind: fn(&Notice) -> bool| {
            let mut counts = BTreeMap::new();
            for queued in world
                .delivered
                .iter()
                .filter(|queued| is_kind(&queued.notice))
            {
                *counts.entry(queued.game.unwrap()).or_default() += 1;
            }
            counts
        };
        assert_eq!(
            delivered(|notice| matches!(notice, Notice::Board { .. })),
            ledger.boards_owed
        );
        assert_eq!(
            delivered(|notice| matches!(notice, Notice::Reminder { .. })),
            ledger.reminders_owed
        );

        let mut ratings = ledger.ratings();
        for standing in standings
            .iter()
            .filter(|standing| standing.rated_at.is_some())
        {
            let expected = ratings.remove(name_of(standing.player).as_str()).unwrap();
            assert!((standing.rating.value - expected.rating).abs() < 1e-6);
            assert!((standing.rating.deviation - expected.deviation).abs() < 1e-6);
        }
        assert!(ratings.is_empty());
    }
}
