//! Months of play on a Discord that fails, hides channels and loses members. Every loss on time is
//! held against what its player could see, and in the end every game must be over.

mod weather;
mod witness;

use std::collections::{BTreeMap, HashMap};
use std::time::Duration;

use fastrand::Rng;

use super::support::{START, Script, World, name_of, person, simulated_time};
use crate::app::protocol::{Failure, Receipt};
use crate::model::{Access, ChannelId, DAY, Ending, GameId, HOUR, MINUTE, UserId, WallTime};
use weather::{Route, Weather};
use witness::Witness;

const SECOND: Duration = Duration::from_secs(1);
/// Each player's settings.
const PLAYERS: [(&str, &str); 8] = [
    ("ann", "reminders:thread"),
    ("bob", "reminders:thread"),
    ("cat", "reminders:thread"),
    ("dan", "reminders:off"),
    ("eve", "reminders:dm"),
    ("fay", "turns:dm"),
    ("gus", "turns:daily"),
    ("hal", "turns:dm reminders:dm"),
];
const CLOCKS: [(&str, u32); 2] = [("2d", 48), ("10h", 10)];
const GAMES_AT_ONCE: usize = 10;
const GENERAL: ChannelId = ChannelId(0);

/// What is watching the chat, apart from the world itself.
#[derive(Default)]
struct Watch {
    weather: Weather,
    turns: BTreeMap<GameId, Witness>,
    messages_noted: usize,
    counts: BTreeMap<&'static str, usize>,
}

struct Simulation {
    script: Script,
    watch: Watch,
    rng: Rng,
    games_started: u64,
    /// What each person can see stays as it is until then, which is longer than between two checks.
    settled_until: HashMap<UserId, WallTime>,
}

#[test]
fn nobody_loses_a_game_that_they_could_not_play_and_nobody_stalls_one() {
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    for seed in [1, 2] {
        let mut sim = Simulation {
            script: Script::new(),
            watch: Watch::default(),
            rng: Rng::with_seed(seed),
            games_started: 0,
            settled_until: HashMap::new(),
        };
        for (name, settings) in PLAYERS {
            sim.script.act(&format!("{name}: /settings {settings}"));
        }
        while sim.script.world.now.since(START) < simulated_time(60) {
            sim.step();
        }
        // After these last games nobody moves any more, and whoever is shut out stays so.
        sim.script.world.members.hidden.clear();
        sim.script.world.members.timed_out.clear();
        sim.watch.weather = Weather::default();
        (0..GAMES_AT_ONCE).for_each(|_| sim.start_game());
        let world = &mut sim.script.world;
        let waiting = sim.watch.turns.values().map(|it| it.player);
        let needs_the_channel =
            |&it: &UserId| ["ann", "bob", "cat", "dan"].contains(&&*name_of(it));
        let hiding = waiting.filter(needs_the_channel).map(|it| (GENERAL, it));
        world.members.hidden.extend(hiding);
        sim.script.act("! answers work");
        sim.pass(25 * DAY);
        assert_eq!(
            Vec::from_iter(sim.watch.turns.keys()),
            [&GameId(0); 0],
            "seed {seed}"
        );
        for (name, count) in sim.watch.counts {
            *counts.entry(name).or_default() += count;
        }
    }
    let least = [
        ("timeout", 20),
        ("timeout after leaving", 2),
        ("forfeit", 2),
        ("failure", 100),
        ("no answer", 3),
        ("by DM", 2),
        ("brief lockout", 10),
    ];
    let is_met = |&(name, least): &(&str, usize)| counts.get(name) >= Some(&least);
    assert!(least.iter().all(is_met), "too tame: {counts:?}");
}

impl Simulation {
    fn step(&mut self) {
        let game = self.rng.choice(self.watch.turns.keys().copied());
        let now = self.script.world.now;
        // Somebody who is shut out seldom thinks of their games.
        let is_in_reach = |id: &GameId| {
            self.script
                .world
                .access(self.watch.turns[id].player, Some(GENERAL))
                == Access::FULL
        };
        let game = game.filter(|id| is_in_reach(id) || self.rng.u32(0..4) == 0);
        match (self.rng.u32(0..40), game) {
            (0..10, _) if self.watch.turns.len() < GAMES_AT_ONCE => self.start_game(),
            (0..16, Some(id)) => self.make_move(id),
            (16..19, Some(id)) => self.act(id, &format!("/board game:{id}")),
            (19..21, Some(id)) => self.take_the_offer(id),
            (21, _) => self.watch.weather.worsen(&mut self.rng, now),
            (22..26, _) => self.change_somebodys_access(),
            (27..30, _) => self.lock_somebody_out_briefly(),
            (26, _) => self.script.world.restart(Duration::ZERO),
            _ => {
                let hours = self.rng.u32(1..8);
                return self.pass(HOUR * hours);
            }
        }
        self.watch.round(&mut self.script.world);
    }

    fn pass(&mut self, span: Duration) {
        self.script
            .world
            .pass_with(span, |world| self.watch.round(world));
    }

    fn start_game(&mut self) {
        let mut players = PLAYERS.map(|(name, _)| name);
        self.rng.shuffle(&mut players);
        let [red, black, ..] = players;
        let can_play =
            |name| self.script.world.access(person(name).id, Some(GENERAL)) == Access::FULL;
        if !can_play(red) || !can_play(black) {
            return;
        }
        let (clock, hours) = self.rng.choice(CLOCKS).unwrap();
        self.script.ask(&format!(
            "{red} #general: /challenge {black} red clock:{clock}"
        ));
        self.script.ask(&format!("{black} #general: [Accept]"));
        self.games_started += 1;
        self.watch.begin_turn(
            &mut self.script.world,
            GameId(self.games_started),
            HOUR * hours,
        );
    }

    fn make_move(&mut self, id: GameId) {
        let game = self.script.world.app.game(id).unwrap();
        let mv = self
            .rng
            .choice(Vec::from_iter(game.state.legal_moves().iter()))
            .unwrap();
        self.act(id, &format!("/move {mv} game:{id}"));
    }

    fn take_the_offer(&mut self, id: GameId) {
        let player = self.watch.turns[&id].player;
        let title = format!("**Game {id}**");
        let mut messages = self.script.world.messages.iter().enumerate();
        let offer = messages
            .rfind(|(_, it)| it.viewer == Some(player) && it.message.text.contains("play on here"));
        if offer.is_some_and(|(_, it)| it.message.text.starts_with(&title)) {
            self.watch.count("by DM");
            self.act(id, "[Send me its boards]");
        }
    }

    /// The player to move does something by DM, which is open to anybody.
    fn act(&mut self, id: GameId, action: &str) {
        let Witness {
            player,
            moves,
            turn,
            ..
        } = self.watch.turns[&id];
        self.script
            .ask(&format!("{} #dm: {action}", name_of(player)));
        let world = &mut self.script.world;
        let game = world.app.game(id).unwrap();
        if game.is_running() && game.state.moves().len() != moves {
            self.watch.begin_turn(world, id, turn);
        }
        if self
            .watch
            .weather
            .failure_of(Route::Answers, world.now)
            .is_some()
        {
            world.app.note_unanswered(player, world.now).unwrap();
            self.watch.messages_noted = world.messages.len();
            let theirs = self
                .watch
                .turns
                .values_mut()
                .filter(|it| it.player == player);
            theirs.for_each(Witness::note_no_answer);
            self.watch.count("no answer");
        } else {
            world.app.note_that_answers_work(world.now).unwrap();
        }
    }

    /// The next player to run short of time loses sight of their game, and is back before its deadline.
    fn lock_somebody_out_briefly(&mut self) {
        let world = &self.script.world;
        let can_play = |it: &&Witness| world.access(it.player, Some(GENERAL)) == Access::FULL;
        let turns = self.watch.turns.values().filter(can_play);
        let due = turns.map(|it| (it.began_at + it.turn - HOUR, it.player));
        let Some((from, player)) = due.filter(|&(from, _)| from > world.now).min() else {
            return;
        };
        self.pass(from.since(world.now));
        self.script.world.members.hidden.insert((GENERAL, player));
        self.watch.note(&self.script.world);
        self.pass(40 * MINUTE);
        self.script.world.members.hidden.remove(&(GENERAL, player));
        self.watch.count("brief lockout");
    }

    fn change_somebodys_access(&mut self) {
        let player = person(self.rng.choice(PLAYERS).unwrap().0).id;
        let world = &mut self.script.world;
        if self
            .settled_until
            .get(&player)
            .is_some_and(|&until| until > world.now)
        {
            return;
        }
        let members = &mut world.members;
        let was_out = members.left.remove(&player)
            | members.timed_out.remove(&player)
            | members.hidden.remove(&(GENERAL, player));
        match self.rng.u32(0..4) {
            _ if was_out => false,
            0 => members.left.insert(player),
            1 => members.timed_out.insert(player),
            _ => members.hidden.insert((GENERAL, player)),
        };
        let days = if was_out { 1 } else { self.rng.u32(1..30) };
        self.settled_until.insert(player, world.now + DAY * days);
    }
}

impl Watch {
    fn count(&mut self, name: &'static str) {
        *self.counts.entry(name).or_default() += 1;
    }

    fn begin_turn(&mut self, world: &mut World, id: GameId, turn: Duration) {
        let game = world.app.game(id).unwrap();
        let player = game.to_move();
        let wants_reminders = !PLAYERS.contains(&(&name_of(player), "reminders:off"));
        let witness = Witness::new(
            id,
            player,
            game.state.moves().len(),
            turn,
            wants_reminders,
            world.now,
        );
        self.turns.insert(id, witness);
    }

    /// The courier's round, with its first few retries.
    fn round(&mut self, world: &mut World) {
        world.finish_long_work();
        self.note(world);
        for _ in 0..3 {
            let now = world.now;
            let mut has_retries = false;
            while let Some((queued, receipt)) = world.send_next_unless(|address, action| {
                self.weather.failure_of(Route::of(address, action), now)
            }) {
                if let Receipt::Failed(failure) = receipt {
                    has_retries |= failure == Failure::Passing;
                    self.count("failure");
                }
                world.app.settle(&queued, &receipt, now).unwrap();
                self.note(world);
                if matches!(receipt, Receipt::LookedUp(_)) {
                    self.judge_endings(world, queued.notice.game());
                }
            }
            if !has_retries {
                break;
            }
            world.now = world.now + SECOND;
        }
        let games = Vec::from_iter(self.turns.keys().copied());
        self.judge_endings(world, games);
        world.events.clear();
    }

    fn note(&mut self, world: &World) {
        for witness in self.turns.values_mut() {
            for posted in &world.messages[self.messages_noted..] {
                witness.note_message(world, posted);
            }
            witness.look_around(world);
        }
        self.messages_noted = world.messages.len();
    }

    fn judge_endings(&mut self, world: &mut World, games: impl IntoIterator<Item = GameId>) {
        for id in games {
            let Some(ending) = world.app.game(id).unwrap().ending else {
                continue;
            };
            let Some(witness) = self.turns.remove(&id) else {
                continue;
            };
            let has_left = world.members.left.contains(&witness.player);
            let (name, objection) = match ending {
                Ending::Timeout { .. } | Ending::Aborted(_) if has_left => {
                    ("timeout after leaving", None)
                }
                Ending::Timeout { .. } | Ending::Aborted(_) => {
                    ("timeout", witness.objection_to_a_timeout(world))
                }
                Ending::Forfeit { .. } => ("forfeit", witness.objection_to_a_forfeit(world)),
                _ => continue,
            };
            assert_eq!(
                objection,
                None,
                "{} in game {id}: {ending:?}",
                name_of(witness.player)
            );
            self.count(name);
        }
    }
}
