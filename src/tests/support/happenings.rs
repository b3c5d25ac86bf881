//! What a transcript's `!` lines make happen: time, faults, and play that is not worth spelling out.

use std::time::Duration;

use fastrand::Rng;

use super::members::Members;
use super::script::{Script, mirrored_board};
use super::world::{Posted, name_of, person};
use crate::app::protocol::{Arrival, ChannelKind, Failure, FrontEnd, Permission, Row};
use crate::engine::{Budget, best_move};
use crate::model::{
    ChannelId, GameId, MessageId, Player, Presence, ServerId, Span, UserId, Voting,
};
use crate::rules::{Move, Square};
use crate::store::Store;

impl Script {
    pub(super) fn happen(&mut self, event: &str) {
        let failures = [Failure::Passing, Failure::Forbidden, Failure::Refused];
        match event.split(' ').collect::<Vec<_>>()[..] {
            ["restart"] => self.world.restart(Duration::ZERO),
            ["restart", "after", time] => self.world.restart(span(time)),
            ["restart", "on", "a", "mirrored", "board"] => {
                self.world.restart_on(Some(mirrored_board().parse().unwrap()));
            }
            ["back", "up", name] => self.world.back_up(name),
            ["restore", name] => self.world.restore(name, true),
            ["restore", name, "alone"] => self.world.restore(name, false),
            ["restart", "with", "no", "board"] => self.world.restart_on(None),
            ["restart", "behind", front_end] => {
                self.world.restart_behind(named(&[FrontEnd::Terminal, FrontEnd::Pipe], front_end));
            }
            ["wait", time] => self.world.pass(span(time)),
            ["wait", time, "with", "nothing", "sent"] => self.world.wait(span(time)),
            [name, "leaves"] => _ = self.world.members.left.insert(person(name).id),
            [name, "is", "timed", "out"] => _ = self.world.members.timed_out.insert(person(name).id),
            [channel, "is", "hidden", "from", name] => {
                let hidden = (self.channel_named(channel), person(name).id);
                self.world.members.hidden.insert(hidden);
            }
            [name, "sits", "out", "a", "timeout"] => _ = self.world.members.past_timeouts.insert(person(name).id, self.world.now),
            ["Discord", "announces", "new", "permissions"] => self.world.app.note_new_permissions(ServerId(1), None, self.world.now).unwrap(),
            ["everybody", "is", "back"] => self.world.members = Members::default(),
            ["lookups", "fail"] => self.world.members.are_unknown = true,
            [name, "gets", "no", "answer"] => self.world.app.note_unanswered(person(name).id, self.world.now).unwrap(),
            ["answers", "work"] => self.world.app.note_that_answers_work(self.world.now).unwrap(),
            // Time passes, and the next request arrives before the alarms are handled.
            ["skip", time] => self.world.now = self.world.now + span(time),
            [name, "solves"] => {
                let mut store = Store::open(&self.world.database()).unwrap();
                while let attempt = store.transact(|tx| tx.attempt(person(name).id)).unwrap().unwrap()
                    && !attempt.is_solved
                {
                    self.ask(&format!("{name}: /move {} game:puzzle", attempt.puzzle.key().unwrap().0));
                }
            }
            [name, "goes", "wrong"] => {
                let mut store = Store::open(&self.world.database()).unwrap();
                let puzzle = store.transact(|tx| tx.attempt(person(name).id)).unwrap().unwrap().puzzle;
                let wrong = puzzle.game.legal_moves().iter().find(|&mv| !puzzle.answer(mv).unwrap().is_right());
                self.ask(&format!("{name}: /move {} game:puzzle", wrong.unwrap()));
            }
            ["wall", "clock", "steps", "back", time] => self.world.now = self.world.now - span(time),
            ["roles", "are", "refused"] => self.world.refuses_roles = true,
            ["roles", "are", "given"] => self.world.refuses_roles = false,
            ["somebody", "deletes", "the", post] => {
                let mark = match post {
                    "table" => "table",
                    "panel" => "pair",
                    "ballot" => "follow",
                    _ => "join-league",
                };
                let is_it = |posted: &Posted| {
                    let mut buttons = posted.message.rows.iter().flat_map(Row::buttons);
                    let has_the_mark = buttons.any(|it| it.control.to_string().starts_with(mark));
                    posted.viewer.is_none() && (has_the_mark || mark == "table" && posted.message.text.contains("\n`"))
                };
                let message = self.world.messages.iter().rposition(is_it).unwrap();
                self.world.deleted.push(MessageId(message as u64));
            }
            ["Discord", "announces", "the", "deletion", "of", channel] => {
                let id = self.channel_named(channel);
                self.world.channels[id.0 as usize].fate = Some(Failure::ChannelGone);
                self.world.app.note_deleted_channel(id, self.world.now).unwrap();
            }
            [channel, "is", "created"] => {
                let server = self.world.channel(ChannelId(0)).place.server;
                self.world.add_channel(channel.trim_start_matches('#'), server, ChannelKind::Text);
            }
            ["a", "challenge,", "a", "thread", "and", count, "messages", "are", "skipped"] => {
                let sql = "UPDATE sqlite_sequence SET seq = seq + 1 WHERE name = 'challenges'";
                crate::store::testing::tamper(&self.world.database(), sql);
                let channel = self.world.add_channel("old", None, ChannelKind::Threadless);
                for _ in 0..count.parse().unwrap() {
                    self.world.post(channel, None, String::from("old").into());
                }
            }
            ["everybody", "moves"] => self.move_everybody_but(UserId(0)),
            ["everybody", "but", name, "moves"] => self.move_everybody_but(person(name).id),
            ["the", "posts", "have", "old", "controls"] => {
                self.tamper("UPDATE posted_controls SET checksum = 0");
                self.world.messages.iter_mut().for_each(|posted| posted.message.rows.clear());
            }
            ["the", "next", "thought", "is", "lost"] => self.world.cuts_the_computer_off = true,
            [name, "wins", "in", "practice"] => self.win_in_practice(name),
            [name, "votes", "well"] => _ = self.vote_well(name),
            [name, "wins", "for", "the", "server"] => self.win_by_vote(name),
            ["probe", "passes"] => self.world.confirm_connection(),
            [username, "goes", "by", kind, ref words @ ..] => {
                let name = words.join(" ");
                let display_name = (kind == "name").then_some(name.as_str());
                let nickname = (kind == "nickname").then_some(name.as_str());
                let id = person(username).id;
                self.people.insert(id, Player::from_discord(id, username, display_name, nickname));
            }
            ["limit", time] => self.world.failures.push_back(Failure::Limited(span(time))),
            ["probe", "fails"] => self.world.app.lose_connection(),
            ["outage", time] => self.world.outage(span(time)),
            ["fail", ref names @ ..] => {
                self.world.failures.extend(names.iter().map(|name| named(&failures, name)));
            }
            [channel, "is", fate] => {
                let id = self.channel_named(channel);
                self.world.channels[id.0 as usize].fate = match fate {
                    "deleted" => Some(Failure::ChannelGone),
                    "forbidden" => Some(Failure::Forbidden),
                    "locked" | "closed" => Some(Failure::Refused),
                    "down" => Some(Failure::Passing),
                    _ => None,
                };
            }
            [channel, "lacks", ref permissions @ ..] => {
                use Permission::*;
                let all = [ViewChannel, SendMessages, AttachFiles, CreateThreads, SendInThreads, ManageRoles];
                let missing = permissions.iter().map(|name| named(&all, name)).collect();
                let id = self.channel_named(channel);
                self.world.channels[id.0 as usize].place.missing = missing;
            }
            ["server", "becomes", state] => {
                let presence = named(&[Presence::Present, Presence::Unavailable, Presence::Removed], state);
                self.world.app.note_presence(ServerId(1), presence, self.world.now).unwrap();
            }
            ["the", "bot", "is", "added", "at", channel] => {
                let place = &self.world.channel(self.channel_named(channel)).place;
                let arrival = Arrival {
                    server: place.server.unwrap(),
                    system_channel: Some(place.channel),
                };
                self.world.app.note_server_name(arrival.server.id, &format!("The *{channel}* server"));
                self.world.app.note_arrival(arrival, self.world.now).unwrap();
            }
            ["disk", "full"] => self.tamper(
                "CREATE TRIGGER full BEFORE INSERT ON outbox BEGIN SELECT raise(ABORT, 'full'); END",
            ),
            ["disk", "freed"] => self.tamper("DROP TRIGGER full"),
            ["sql", ref words @ ..] => self.tamper(&words.join(" ")),
            _ => panic!("unknown event: {event}"),
        }
    }

    /// Plays one turn in each running game of the first server, and none that ends a game.
    fn move_everybody_but(&mut self, absent: UserId) {
        let mut store = Store::open(&self.world.database()).unwrap();
        let running = store.transact(|tx| tx.running_games_on(ServerId(1), GameId(0), u32::MAX));
        for id in running.unwrap() {
            let game = self.world.app.game(id).unwrap();
            let ends_only_the_turn = |mv: &Move| {
                let mut next = game.state.clone();
                next.play(*mv).is_ok() && next.outcome().is_none() && mv.to != Square::ANZEN
            };
            if game.to_move() != absent {
                let mv = game
                    .state
                    .legal_moves()
                    .iter()
                    .find(ends_only_the_turn)
                    .unwrap();
                self.ask(&format!(
                    "{}: /move {mv} game:{id}",
                    name_of(game.to_move())
                ));
            }
        }
    }

    /// Plays well in the player's latest practice game, until it is over.
    fn win_in_practice(&mut self, name: &str) {
        let id = self
            .world
            .app
            .unfinished_practice_of(person(name).id)
            .unwrap()[0]
            .id;
        let start = self.world.events.len();
        while let game = self.world.app.game(id).unwrap()
            && let Some(mv) = best_move(&game.state, Budget::nodes(2000), &mut Rng::with_seed(0))
        {
            // Only the end is of interest.
            self.world.events.truncate(start);
            self.ask(&format!("{name}: /move {mv} game:{id}"));
        }
    }

    /// Votes for a good move in the first server's game. Tells whether one is running.
    fn vote_well(&mut self, name: &str) -> bool {
        let mut store = Store::open(&self.world.database()).unwrap();
        let running = store.transact(|tx| tx.running_vote_game(ServerId(1)));
        let Some(id) = running.unwrap() else {
            return false;
        };
        let game = self.world.app.game(id).unwrap().state;
        let mv = best_move(&game, Budget::nodes(2000), &mut Rng::with_seed(0)).unwrap();
        self.world.events.clear();
        self.ask(&format!("{name}: /move {mv} game:{id}"));
        true
    }

    /// Only the last turn is told.
    fn win_by_vote(&mut self, name: &str) {
        while self.vote_well(name) {
            self.world.pass(Voting::USUAL_WINDOW.get());
        }
    }

    fn tamper(&mut self, sql: &str) {
        self.world.expects_faults = true;
        crate::store::testing::tamper(&self.world.database(), sql);
    }
}

fn named<T: Copy + std::fmt::Debug>(all: &[T], name: &str) -> T {
    *all.iter()
        .find(|value| format!("{value:?}") == name)
        .unwrap()
}

/// `5s`, or what a clock reads; `30d+30d` for more than that allows.
fn span(text: &str) -> Duration {
    let part = |part: &str| match part.strip_suffix('s') {
        Some(seconds) => Duration::from_secs(seconds.parse().unwrap()),
        None => part.parse::<Span>().unwrap().get(),
    };
    text.split('+').map(part).sum()
}
