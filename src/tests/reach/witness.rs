//! What the player to move could see of one turn. It is read from the chat, and not from the bot.

use std::time::Duration;

use crate::model::{Access, ChannelId, Clock, DAY, GameId, MINUTE, UserId, WallTime};
use crate::tests::support::{DM, Posted, World};

/// A delivery and a check take this long at most.
const SLACK: Duration = MINUTE.saturating_mul(6);
/// After a longer lockout than this, a warning in the channel no longer counts.
const BRIEF_LOCKOUT: Duration = MINUTE.saturating_mul(30);

pub struct Witness {
    pub game: GameId,
    pub player: UserId,
    pub moves: usize,
    /// The time for each move.
    pub turn: Duration,
    pub wants_reminders: bool,
    /// Where this position's board has been posted.
    board_in: Option<ChannelId>,
    saw_the_position: Option<WallTime>,
    has_had_it_by_dm: bool,
    /// When they could read of their deadline, and in which channel unless it was in private.
    warnings: Vec<(WallTime, Option<ChannelId>)>,
    /// When they could have used the board's channel, since their last lockout.
    in_reach_at: Vec<WallTime>,
    last_in_reach: Option<WallTime>,
    /// Since when they have been unable to use it.
    shut_out_since: Option<WallTime>,
    pub began_at: WallTime,
}

impl Witness {
    pub fn new(
        game: GameId,
        player: UserId,
        moves: usize,
        turn: Duration,
        wants_reminders: bool,
        now: WallTime,
    ) -> Self {
        Self {
            game,
            player,
            moves,
            turn,
            wants_reminders,
            board_in: None,
            saw_the_position: None,
            has_had_it_by_dm: false,
            warnings: Vec::new(),
            in_reach_at: Vec::new(),
            last_in_reach: None,
            shut_out_since: None,
            began_at: now,
        }
    }

    fn can_use(&self, world: &World, channel: ChannelId) -> bool {
        world.access(self.player, Some(channel)) == Access::FULL
    }

    pub fn note_message(&mut self, world: &World, posted: &Posted) {
        if posted.viewer.is_some_and(|viewer| viewer != self.player) {
            return;
        }
        let text = &posted.message.text;
        let is_private = posted.viewer.is_some();
        let footer = format!("Game {} · move {}", self.game, self.moves + 1);
        let is_the_board =
            posted.message.picture.is_some() && text.lines().any(|it| it.ends_with(&footer));
        if is_the_board && is_private {
            self.saw_the_position.get_or_insert(world.now);
            self.has_had_it_by_dm |= posted.channel == DM;
        } else if is_the_board {
            self.board_in = Some(posted.channel);
        }
        let is_a_reminder = text.contains(&format!("in game {}.", self.game));
        let can_read = is_private || self.can_use(world, posted.channel);
        if (is_the_board || is_a_reminder) && can_read && text.contains("Deadline") {
            self.warnings
                .push((world.now, (!is_private).then_some(posted.channel)));
        }
    }

    /// Time has passed, or something has been delivered.
    pub fn look_around(&mut self, world: &World) {
        if self
            .board_in
            .is_some_and(|channel| self.can_use(world, channel))
        {
            self.saw_the_position.get_or_insert(world.now);
            self.in_reach_at.push(world.now);
            self.last_in_reach = Some(world.now);
            self.shut_out_since = None;
        } else if world
            .now
            .since(*self.shut_out_since.get_or_insert(world.now))
            > BRIEF_LOCKOUT
        {
            self.warnings.retain(|(_, channel)| channel.is_none());
            self.in_reach_at.clear();
        }
    }

    /// Whatever they had been told, they have since tried the bot in vain.
    pub fn note_no_answer(&mut self) {
        self.warnings.clear();
        self.in_reach_at.clear();
        self.has_had_it_by_dm = false;
    }

    /// Why it is unfair that they have just lost on time, if it is.
    pub fn objection_to_a_timeout(&self, world: &World) -> Option<&'static str> {
        let last_notice = self.turn / if self.turn >= DAY { 20 } else { 5 };
        let leaves_time = |at: WallTime| world.now.since(at) >= last_notice / 2;
        let is_a_last_warning =
            |at| leaves_time(at) && world.now.since(at) <= self.turn / 5 + SLACK;
        let can_answer =
            |channel: Option<ChannelId>| channel.is_none_or(|it| self.can_use(world, it));
        let mut warnings = self.warnings.iter();
        let is_warned = warnings.any(|&(at, channel)| is_a_last_warning(at) && can_answer(channel));
        let could_have_looked = self.has_had_it_by_dm
            || self.in_reach_at.iter().any(|&at| is_a_last_warning(at))
                && can_answer(self.board_in);
        if !self.saw_the_position.is_some_and(leaves_time) {
            Some("they could not see the position in time")
        } else if is_warned || !self.wants_reminders && could_have_looked {
            None
        } else {
            Some("they had no warning that they could answer")
        }
    }

    /// The same, of a forfeit for being out of reach.
    pub fn objection_to_a_forfeit(&self, world: &World) -> Option<&'static str> {
        let looks = self.warnings.iter().map(|&(at, _)| at);
        let reached_at = looks.chain(self.last_in_reach).max();
        if self.board_in.is_none() {
            Some("the board was never posted")
        } else if world.now.since(reached_at.unwrap_or(self.began_at)) < Clock::LONGEST_OUT_OF_REACH
        {
            Some("they were within reach less than 14 days ago")
        } else {
            None
        }
    }
}
