//! Seeded months of seasons and ladder play, checked after every step.

use std::collections::{BTreeMap, HashMap};
use std::time::Duration;

use fastrand::Rng;

use super::ledger::Ledger;
use crate::model::{GameId, HOUR, MessageId, ServerId, UserId, WallTime};
use crate::rules::Board;
use crate::store::{Store, StoreResult, Tx};
use crate::tests::support::{START, Script, person, simulated_time};

pub const SERVER: ServerId = ServerId(1);

pub struct Simulation {
    pub script: Script,
    /// A second connection, to look without going through the app.
    store: Store,
    pub rng: Rng,
    pub people: Vec<UserId>,
    pub ledger: Ledger,
    pub running: BTreeMap<GameId, [UserId; 2]>,
    pub newest_game: GameId,
    /// These people do nothing until then.
    pub gone_until: HashMap<UserId, WallTime>,
    pub banned: Vec<UserId>,
    /// These people have just been told that they were idle for too long.
    pub idle: Vec<UserId>,
    pub boards_owed: BTreeMap<GameId, usize>,
    pub seen: Seen,
    /// How often each of the rarer things has happened.
    pub counts: BTreeMap<&'static str, usize>,
}

/// What has been delivered so far.
#[derive(Default)]
pub struct Seen {
    pub deliveries: usize,
    pub boards: BTreeMap<GameId, usize>,
    /// The messages of each of the league's posts, by the post's description.
    pub league_posts: HashMap<String, Vec<MessageId>>,
    pub withdrawals_told: usize,
    pub ladder_timeouts: usize,
}

#[test]
fn months_of_seasons_and_ladder_play_keep_every_table_and_post_true() {
    let script = Script::new();
    let mut sim = Simulation {
        store: Store::open(&script.world.database()).unwrap(),
        script,
        rng: Rng::with_seed(1),
        people: Vec::from_iter((1..=60).map(|it| person(&format!("p{it}")).id)),
        ledger: Ledger::default(),
        running: BTreeMap::new(),
        newest_game: GameId(0),
        gone_until: HashMap::new(),
        banned: Vec::new(),
        idle: Vec::new(),
        boards_owed: BTreeMap::new(),
        seen: Seen::default(),
        counts: BTreeMap::new(),
    };
    sim.act("mod: /league open role:champion clock:5d+1d/7d");
    let length = simulated_time(125);
    while sim.script.world.now.since(START) < length {
        sim.sign_up();
        sim.play_a_round();
        sim.play_the_ladder();
        sim.play_the_ladder();
        sim.suffer_a_mishap();
        sim.pass_a_day();
    }
    sim.check_seasons(0);
    let least = [
        ("annulment", 8),
        ("ban", 1),
        ("climb", 20),
        ("deletion", 2),
        ("idle", 1),
        ("kill", 4),
        ("kill in a start", 1),
        ("outage", 4),
        ("overtime", 1),
        ("season", 3),
        ("vacation", 4),
        ("vanishing", 8),
        ("withdrawal", 4),
    ];
    let is_met = |&(name, least): &(&str, usize)| sim.counts.get(name) >= Some(&least);
    assert!(least.iter().all(is_met), "too tame: {:?}", sim.counts);
}

impl Simulation {
    pub fn read<T>(&mut self, read: impl FnOnce(&Tx<'_>) -> StoreResult<T>) -> T {
        self.store.transact(read).unwrap()
    }

    pub fn count(&mut self, name: &'static str) {
        *self.counts.entry(name).or_default() += 1;
    }

    /// One step, of actions with `; ` between them.
    pub fn act(&mut self, actions: &str) {
        actions.split("; ").for_each(|it| self.script.ask(it));
        self.finish_step();
    }

    pub fn finish_step(&mut self) {
        self.script.world.finish_long_work();
        self.script.world.deliver_unreliably(&mut self.rng, 200);
        self.check();
    }

    /// The bot may be killed between two batches of what falls due.
    fn pass_a_day(&mut self) {
        let world = &mut self.script.world;
        world.now = world.now + HOUR * self.rng.u32(18..30);
        world.confirm_connection();
        world.app.tick(world.now).unwrap();
        while self.script.world.app.do_batch(self.script.world.now) {
            if self.rng.u32(0..4) == 0 {
                self.script.world.restart(Board::standard(), Duration::ZERO);
                let current = self.read(|tx| tx.current_season(SERVER)).unwrap();
                if self.read(|tx| tx.is_starting_divisions(SERVER, current.id)) {
                    self.count("kill in a start");
                }
            }
        }
        self.finish_step();
    }
}
