//! What the members do.

use super::{CLUB, SERVER, Simulation};
use crate::app::protocol::{Action, Control, MoveTargetId, Source};
use crate::model::{DAY, Language, MessageId, Player, StoredGame, WallTime};
use crate::rules::Square;
use crate::tests::support::person;

pub struct Member {
    player: Player,
    gone_until: WallTime,
}

impl Member {
    pub fn new(number: usize) -> Self {
        Self {
            player: person(&format!("p{number}")),
            gone_until: WallTime(0),
        }
    }
}

impl Simulation {
    /// In a crowd, each is away for longer.
    pub(super) fn let_members_act(&mut self) {
        let (now, crowd) = (self.script.world.now, self.members.len() as u32);
        for index in 0..self.members.len() {
            if self.members[index].gone_until > now {
                continue;
            }
            if self.rng.u32(0..12) == 0 {
                self.members[index].gone_until = now + DAY * self.rng.u32(1..10 + 2 * crowd);
            }
            let player = self.members[index].player.clone();
            match self.rng.u32(0..100) {
                0..60 => self.take_part(&player),
                60..70 if self.rng.u32(0..=crowd / 50) == 0 => self.solve(&player),
                70..76 => _ = self.press(&player, Control::Follow(true)),
                76 if self.rng.u32(0..4) == 0 => {
                    self.press(&player, Control::Erase);
                    self.ledger.forget(player.id);
                    self.count("deletion");
                }
                _ => {}
            }
        }
    }

    fn press(&mut self, player: &Player, control: Control) -> String {
        let is_following = control == Control::Follow(true);
        let action = Action::from_control(&control.to_string(), Source::Public(MessageId(0)));
        let who = (player.clone(), Language::ENGLISH);
        let text = self.script.world.peek(who, CLUB, action).markdown();
        if is_following && text.contains("I will ping you") {
            self.ledger.followers.insert(player.id, 0);
        }
        text
    }

    fn running_game(&mut self) -> Option<StoredGame> {
        self.read(|tx| Ok(tx.sound_games(tx.running_vote_game(SERVER)?)?.pop()))
    }

    fn take_part(&mut self, player: &Player) {
        let Some(game) = self.running_game() else {
            self.press(player, Control::Together);
            return;
        };
        let at = game.current_revision();
        if game.waits_for_the_computer() {
            return;
        }
        // Few choices make for ties.
        let legal = Vec::from_iter(game.state.legal_moves().iter());
        let offset = at.revision as usize + at.game.0 as usize;
        let mv = legal[(offset + self.rng.usize(..3) * 7) % legal.len()];
        let to_anzen = legal
            .iter()
            .find(|it| it.to == Square::ANZEN && self.rng.bool());
        let mv = to_anzen.copied().unwrap_or(mv);
        // A kill can come between a vote and its answer, so that its button is pressed again.
        for _ in 0..self.rng.u32(1..3) {
            assert!(
                self.press(player, Control::PlayAnyway(at, mv))
                    .contains("Your vote is for")
            );
            self.ledger.vote(at, player.id, Some(mv));
        }
        if self.rng.u32(0..10) == 0 {
            self.press(player, Control::WithdrawVote(at));
            self.ledger.vote(at, player.id, None);
            self.count("withdrawal");
        }
    }

    /// Half come by the latest post, and half by the command.
    fn solve(&mut self, player: &Player) {
        match self
            .ledger
            .puzzle_days
            .last()
            .copied()
            .filter(|_| self.rng.bool())
        {
            Some(day) => {
                self.press(player, Control::Solve(day));
                self.ledger.may_be_named.insert((day, player.name()));
            }
            None => _ = self.press(player, Control::DailyPuzzle),
        }
        while let attempt = self.read(|tx| tx.attempt(player.id)).unwrap()
            && !attempt.is_solved
        {
            let target = MoveTargetId::Puzzle(attempt.revision);
            self.press(
                player,
                Control::Play(target, attempt.puzzle.key().unwrap().0),
            );
        }
        if self.ledger.unsolved_posts() == 3 {
            self.count("rest");
        }
        self.ledger.solved_on = self.script.world.now.day();
        self.count("solver");
    }
}
