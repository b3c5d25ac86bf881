//! A seeded year of the game by vote and the daily puzzle, on servers where no moderator acts.

mod checks;
mod coach;
mod members;

use std::collections::BTreeMap;
use std::time::Duration;

use fastrand::Rng;

use crate::app::protocol::Failure;
use crate::model::{Address, ChannelId, HOUR, MINUTE, Presence, ServerId};
use crate::store::{Store, StoreResult, Tx};
use crate::tests::support::{START, Script, after, simulated_time};
use checks::Ledger;
use members::Member;

const SERVER: ServerId = ServerId(1);
const CLUB: ChannelId = ChannelId(2);

struct Simulation {
    script: Script,
    /// A second connection, to look without going through the app.
    store: Store,
    rng: Rng,
    members: Vec<Member>,
    ledger: Ledger,
    /// How often each thing has happened.
    counts: BTreeMap<&'static str, usize>,
}

#[test]
fn an_idle_server_gets_its_panel_and_three_puzzles_at_most() {
    let sim = Simulation::of_a_year(0);
    assert!((1..=3).contains(&sim.counts["puzzle post"]));
    let posts = sim.script.world.delivered.iter();
    let public = posts.filter(|it| it.address == Address::Channel(CLUB));
    assert_eq!(public.count(), 1 + sim.counts["puzzle post"]);
}

#[test]
fn one_member_keeps_both_going() {
    Simulation::of_a_year(1).check_has_seen(&["game", "solver", "rest", "withdrawal"]);
}

#[test]
fn five_members_come_and_go() {
    Simulation::of_a_year(5).check_has_seen(&[
        "game",
        "solver",
        "tie",
        "ping",
        "extra move",
        "forced move",
    ]);
}

#[test]
fn two_hundred_members_come_and_go() {
    Simulation::of_a_year(200).check_has_seen(&["game", "solver", "tie", "ping", "deletion"]);
}

impl Simulation {
    fn of_a_year(members: usize) -> Self {
        let script = after("mod #lounge: /panel");
        let mut sim = Self {
            store: Store::open(&script.world.database()).unwrap(),
            script,
            rng: Rng::with_seed(members as u64),
            members: (0..members).map(Member::new).collect(),
            ledger: Ledger::default(),
            counts: BTreeMap::new(),
        };
        while sim.script.world.now.since(START) < simulated_time(365) {
            sim.let_members_act();
            sim.suffer_a_mishap();
            // A step is shorter than a window, so that the checks see each turn.
            let span = HOUR * sim.rng.u32(6..12);
            sim.pass(span);
        }
        sim.check_has_seen(&["kill", "outage", "lock"]);
        sim
    }

    fn read<T>(&mut self, read: impl FnOnce(&Tx<'_>) -> StoreResult<T>) -> T {
        self.store.transact(read).unwrap()
    }

    fn count(&mut self, name: &'static str) {
        *self.counts.entry(name).or_default() += 1;
    }

    fn check_has_seen(&self, events: &[&str]) {
        let has_seen_all = events.iter().all(|it| self.counts.contains_key(it));
        assert!(has_seen_all, "too tame: {:?}", self.counts);
    }

    fn pass(&mut self, span: Duration) {
        let Self { script, rng, .. } = self;
        script.world.pass_with(span, |world| {
            world.finish_long_work();
            world.deliver_unreliably(rng, 150);
        });
        self.check();
    }

    /// A lock on the club's channel or on a thread lasts a few days.
    fn suffer_a_mishap(&mut self) {
        let world = &mut self.script.world;
        let span = MINUTE * self.rng.u32(1..3000);
        match self.rng.u32(0..60) {
            0..3 => {
                world.restart(span);
                self.count("kill");
            }
            3..5 => {
                world.outage(span);
                self.count("outage");
            }
            5 => {
                world
                    .app
                    .note_presence(SERVER, Presence::Unavailable, world.now)
                    .unwrap();
                self.pass(span);
                let world = &mut self.script.world;
                world
                    .app
                    .note_presence(SERVER, Presence::Present, world.now)
                    .unwrap();
            }
            6..8 => {
                let newest = world.channels.len() - 1;
                let lock = [
                    (CLUB.0 as usize, Failure::Forbidden),
                    (newest, Failure::Refused),
                ];
                let (channel, failure) = self.rng.choice(lock).unwrap();
                world.channels[channel].fate = Some(failure);
                self.count("lock");
            }
            8..18 => world.channels.iter_mut().for_each(|it| it.fate = None),
            _ => {}
        }
    }
}
