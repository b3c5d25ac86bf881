//! What the simulated people do, and what befalls them.

use super::ledger::Pairing;
use super::simulation::{SERVER, Simulation};
use crate::model::{DAY, GameId, HOUR, Ladder, UserId};
use crate::rules::{Move, Square};
use crate::tests::support::name_of;

/// One game in this many is never given up, which drives its season into overtime.
const DRAWN_OUT: u64 = 25;

impl Simulation {
    fn is_around(&self, player: UserId) -> bool {
        self.gone_until.get(&player) <= Some(&self.script.world.now)
    }

    fn somebody(&mut self) -> UserId {
        let can_act = |it: &&UserId| self.is_around(**it) && !self.banned.contains(it);
        let people = Vec::from_iter(self.people.iter().filter(can_act).copied());
        self.rng.choice(people).unwrap()
    }

    pub fn sign_up(&mut self) {
        let season = self.read(|tx| tx.current_season(SERVER)).unwrap();
        let [channel, _] = self.homes();
        let (verb, joiners) = match season.is_signing_up() {
            true => ("join-league", 20),
            false => ("join-next", 1),
        };
        for _ in 0..joiners {
            let player = self.somebody();
            if !self.read(|tx| tx.entries(season.id)).contains(&player) {
                self.act(&format!(
                    "{} {channel}: {{{verb}:{}}}",
                    name_of(player),
                    season.id
                ));
            }
        }
    }

    pub fn play_a_round(&mut self) {
        for id in Vec::from_iter(self.running.keys().copied()) {
            if self.running.contains_key(&id) && self.rng.u32(0..5) > 0 {
                self.take_a_turn(id);
            }
        }
    }

    fn take_a_turn(&mut self, id: GameId) {
        let game = self.script.world.app.game(id).unwrap();
        let [mover, other] = [game.mover(), !game.mover()].map(|it| game.player(it).id);
        if !self.is_around(mover) {
            return;
        }
        let goes_on = id.0.is_multiple_of(DRAWN_OUT) || self.rng.u32(0..5) < 2;
        let leaves_room = |mv: &Move| {
            let mut next = game.state.clone();
            next.play(*mv).is_ok() && next.outcome().is_none() && mv.to != Square::ANZEN
        };
        let moves = Vec::from_iter(game.state.legal_moves().iter().filter(leaves_room));
        let name = name_of(mover);
        match self.rng.choice(moves).filter(|_| goes_on) {
            Some(mv) => {
                *self.boards_owed.entry(id).or_default() += 1;
                self.ledger.note_move(id, mover);
                self.act(&format!("{name}: /move {mv} game:{id}"));
            }
            None if self.is_around(other) && self.rng.u32(0..6) == 0 => {
                let other = name_of(other);
                self.act(&format!(
                    "{name}: /draw game:{id}; {other}: /draw game:{id}"
                ));
            }
            None => self.act(&format!("{name}: /resign game:{id}; {name}: [Resign]")),
        }
    }

    /// A challenge goes to anybody a little above, so that many are refused.
    pub fn play_the_ladder(&mut self) {
        let player = self.somebody();
        let [_, club] = self.homes();
        let name = format!("{} {club}", name_of(player));
        let ladder = self.ledger.ladder.clone();
        let Some(index) = ladder.iter().position(|&it| it == player) else {
            self.script.ask(&format!("{name}: {{join-ladder}}"));
            let answer = &self.script.world.messages.last().unwrap().message.text;
            let has_joined = answer.contains("You have joined");
            assert!(has_joined || self.trouble.is_some(), "{answer}");
            self.ledger.ladder.extend(has_joined.then_some(player));
            return self.finish_step();
        };
        let Some(above) = self.rng.choice(index * 2 / 5..index) else {
            return;
        };
        let (defender, before) = (ladder[above], self.newest_game);
        let away = self.read(|tx| tx.absent_from_ladder(SERVER));
        let is_free = |it: &&UserId| {
            let defences = self.ledger.at_stake.values().filter(|pair| pair[1] == **it);
            !away.contains(it) && defences.count() < Ladder::GAMES_A_SIDE
        };
        let distance = ladder[above..index].iter().filter(is_free).count();
        self.act(&format!("{name}: {{ladder-challenge:{defender}}}"));
        if self.newest_game > before {
            assert!(distance <= 3 || distance * 100 <= (index + 1) * 40);
            let pairs = &mut self.ledger.at_stake;
            pairs.insert(self.newest_game, [player, defender]);
            for (side, person) in [player, defender].into_iter().enumerate() {
                let games = pairs.values().filter(|pair| pair[side] == person);
                assert!(games.count() <= Ladder::GAMES_A_SIDE);
            }
        }
    }

    pub fn suffer_a_mishap(&mut self) {
        let player = self.somebody();
        let name = name_of(player);
        let hours = HOUR * self.rng.u32(1..30);
        match self.rng.u32(0..40) {
            0..6 => self.go(player, "vanishing", 40),
            6..10 => {
                self.act(&format!("{name}: /vacation 9"));
                self.go(player, "vacation", 9);
            }
            10..13 => self.annul(),
            13..15 => {
                self.script.world.outage(hours);
                self.time_offline += hours;
                self.count("outage");
            }
            15..17 => {
                self.script.world.restart(hours);
                self.time_offline += hours;
                self.count("kill");
            }
            17 => self.withdraw(player),
            18 => self.remove(player),
            19 => self.ban(player),
            20 | 23 => self.delete(player),
            21 => self.unban(),
            22 => {
                self.ledger.leave_ladder(player);
                self.act(&format!("{name}: {{leave-ladder}}"));
            }
            _ => {}
        }
        self.finish_step();
    }

    fn go(&mut self, player: UserId, why: &'static str, days: u32) {
        let until = self.script.world.now + DAY * days;
        self.gone_until.insert(player, until);
        self.count(why);
    }

    fn annul(&mut self) {
        let recent = self.ledger.seasons.iter().rev().take(2);
        let games = recent.flat_map(|it| &it.divisions).flat_map(|it| &it.games);
        let wants_a_forfeit = self.rng.bool();
        let is_fit = |(id, game): &(&GameId, &Pairing)| {
            !self.running.contains_key(id) && (game.absentee.is_some() || !wants_a_forfeit)
        };
        let finished = Vec::from_iter(games.filter(is_fit));
        let Some((&id, _)) = self.rng.choice(finished) else {
            return;
        };
        self.script.ask(&format!("mod: /annul game:{id}"));
        let question = &self.script.world.messages.last().unwrap().message;
        if !question.rows.is_empty() {
            if self.ledger.annul(id, &self.banned) {
                self.count("reinstatement");
            }
            self.act("mod: [Confirm]");
            self.count("annulment");
        }
    }

    fn withdraw(&mut self, player: UserId) {
        if self.ledger.leave_league(player) {
            let name = name_of(player);
            self.act(&format!(
                "{name}: /league; {name}: [Leave]; {name}: [Confirm]"
            ));
        }
    }

    fn remove(&mut self, player: UserId) {
        if self.ledger.leave_league(player) {
            self.ledger.withdrawals_told += 1;
            self.act(&format!(
                "mod: /league remove {}; mod: [Confirm]",
                name_of(player)
            ));
        }
    }

    fn ban(&mut self, player: UserId) {
        self.ledger.leave_league(player);
        self.ledger.leave_ladder(player);
        self.banned.push(player);
        self.ledger.once_banned.push(player);
        self.act(&format!("mod: /ban {}; mod: [Confirm]", name_of(player)));
        self.count("ban");
    }

    fn unban(&mut self) {
        if let Some(player) = self.banned.pop() {
            self.act(&format!("mod: /unban {}", name_of(player)));
        }
    }

    fn delete(&mut self, player: UserId) {
        self.ledger.leave_league(player);
        self.ledger.leave_ladder(player);
        self.ledger.forget(player);
        let name = name_of(player);
        self.act(&format!(
            "{name}: /privacy delete; {name}: [Delete for good]"
        ));
        self.count("deletion");
    }
}
