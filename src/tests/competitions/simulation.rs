//! Seeded months of seasons and ladder play, checked after every step.

use std::collections::{BTreeMap, HashMap};
use std::time::Duration;

use fastrand::Rng;

use super::channels::Trouble;
use super::ledger::Ledger;
use crate::model::{GameId, HOUR, MessageId, ServerId, UserId, WallTime};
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
    pub boards_owed: BTreeMap<GameId, usize>,
    pub seen: Seen,
    pub trouble: Option<Trouble>,
    /// A season lasts longer by this much at most.
    pub time_in_trouble: Duration,
    /// The bot has been down for this long since the last trouble ended.
    pub time_offline: Duration,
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
    pub idlers_told: usize,
}

/// How often each event must happen for the simulation to have tested it.
const LEAST: [(&str, usize); 20] = [
    ("reinstatement", 1),
    ("alert", 2),
    ("deleted post", 2),
    ("lock", 2),
    ("lost channel", 3),
    ("move", 1),
    ("removal", 1),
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

#[test]
fn months_of_seasons_and_ladder_play_keep_every_table_and_post_true() {
    let script = Script::new();
    let mut sim = Simulation {
        store: Store::open(&script.world.database()).unwrap(),
        script,
        rng: Rng::with_seed(4),
        people: Vec::from_iter((1..=60).map(|it| person(&format!("p{it}")).id)),
        ledger: Ledger::default(),
        running: BTreeMap::new(),
        newest_game: GameId(0),
        gone_until: HashMap::new(),
        banned: Vec::new(),
        boards_owed: BTreeMap::new(),
        seen: Seen::default(),
        trouble: None,
        time_in_trouble: Duration::ZERO,
        time_offline: Duration::ZERO,
        counts: BTreeMap::new(),
    };
    sim.act("mod #lounge: /panel; mod #general: /league open role:champion clock:5d+1d/7d");
    let length = simulated_time(125);
    loop {
        // It plays on for a rare event that luck has not brought yet.
        let factor = if sim.has_seen_enough() { 1 } else { 2 };
        if sim.script.world.now.since(START) >= length * factor {
            break;
        }
        sim.sign_up();
        sim.play_a_round();
        sim.play_the_ladder();
        sim.play_the_ladder();
        sim.suffer_a_mishap();
        sim.trouble_a_channel();
        sim.pass_a_day();
        sim.check_the_trouble();
    }
    sim.check_seasons(0);
    assert!(sim.has_seen_enough(), "too tame: {:?}", sim.counts);
}

impl Simulation {
    fn has_seen_enough(&self) -> bool {
        let is_met = |&(name, least): &(&str, usize)| self.counts.get(name) >= Some(&least);
        LEAST.iter().all(is_met)
    }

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
        let Self {
            script,
            store,
            rng,
            counts,
            ..
        } = self;
        script.world.pass_with(HOUR * rng.u32(18..30), |world| {
            let mut has_work = true;
            while std::mem::take(&mut has_work) {
                while world.app.do_batch(world.now) {
                    if rng.u32(0..4) == 0 {
                        world.restart(Duration::ZERO);
                        let is_starting = store.transact(|tx| {
                            let current = tx.current_season(SERVER)?.unwrap();
                            tx.is_starting_divisions(SERVER, current.id)
                        });
                        *counts.entry("kill in a start").or_default() +=
                            usize::from(is_starting.unwrap());
                    }
                }
                world.deliver_unreliably(rng, 200);
                // A season starts once its roll call has been delivered.
                has_work = world.app.do_batch(world.now);
            }
        });
        self.finish_step();
    }
}
