//! A seeded year of seasons and ladder play, checked after every step.

use std::collections::{BTreeMap, HashMap};
use std::time::Duration;

use fastrand::Rng;

use super::ledger::Ledger;
use crate::model::{DAY, GameId, HOUR, MessageId, ServerId, UserId, WallTime};
use crate::rules::Board;
use crate::store::{Store, StoreResult, Tx};
use crate::tests::support::{START, Script, person};

pub const SERVER: ServerId = ServerId(1);

pub struct Year {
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
fn a_year_of_seasons_and_ladder_play_keeps_every_table_and_post_true() {
    let script = Script::new();
    let mut year = Year {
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
    year.act("mod: /league open role:champion clock:5d+1d/7d");
    while year.script.world.now.since(START) < 365 * DAY {
        year.sign_up();
        year.play_a_round();
        year.play_the_ladder();
        year.play_the_ladder();
        year.suffer_a_mishap();
        year.pass_a_day();
    }
    year.check_seasons(0);
    let least = [
        ("annulment", 8),
        ("ban", 4),
        ("climb", 20),
        ("deletion", 4),
        ("idle", 1),
        ("kill", 8),
        ("kill in a start", 1),
        ("outage", 8),
        ("overtime", 1),
        ("season", 4),
        ("vacation", 8),
        ("vanishing", 8),
        ("withdrawal", 8),
    ];
    let is_met = |&(name, least): &(&str, usize)| year.counts.get(name) >= Some(&least);
    assert!(least.iter().all(is_met), "too tame: {:?}", year.counts);
}

impl Year {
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
