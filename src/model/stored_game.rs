//! A game, with its sides, its terms and its clock.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

use super::{
    Awareness, ChannelId, Clock, Ending, GameId, GameTerms, Origin, Player, PlayingTime, Post,
    RatingChange, ServerId, Side, Stakes, UserId, Voting, WallTime,
};
use crate::engine::Level;
use crate::rules::colour::ByColour;
use crate::rules::{Colour, Game, Move};

/// A board that reaches its player within this time has cost them nothing worth giving back.
const USUAL_WAIT: Duration = Duration::from_secs(2);

#[derive(Clone, Debug)]
pub struct StoredGame {
    pub id: GameId,
    pub server: ServerId,
    pub origin: Origin,
    pub sides: ByColour<Side>,
    pub terms: GameTerms,
    /// Whether it has stopped counting for its competition, as when one of its players has left.
    pub is_dropped: bool,
    /// From this moment its clocks gain no more time, so that its season ends.
    pub overtime_from: Option<PlayingTime>,
    /// The board, the moves and the position, as the rules see them.
    pub state: Game,
    /// This rises with every move and takeback, and at the end, so that an old control is known.
    pub revision: u32,
    /// This rises whenever a turn begins. An ANZEN double move is one turn.
    pub turns: u32,
    /// How many of the last moves came at one go: one by hand, and those that it set off.
    pub chain: u32,
    /// Why each of the moves that were set off was made, in order.
    pub automatic: Vec<Automatic>,
    pub started_at: WallTime,
    pub clock: Clock,
    pub voting: Voting,
    /// When each player's vacation finishes.
    pub away_until: ByColour<Option<PlayingTime>>,
    /// Whether each player is known to have left the server.
    pub has_left: ByColour<bool>,
    pub dm_offers: ByColour<DmOffer>,
    /// A game is frozen while the bot cannot reach its server.
    pub frozen_since: Option<PlayingTime>,
    pub ending: Option<Ending>,
    pub is_annulled: bool,
    pub rating_changes: Option<ByColour<RatingChange>>,
    pub venue: Venue,
    /// The newest public board, and the revision that it shows.
    pub last_post: Option<(Post, u32)>,
    /// The revision at which the game was last restored from a backup.
    pub restored_revision: Option<u32>,
    /// Whether some of what is stored makes no sense. `state` then has only the moves before that.
    pub is_damaged: bool,
}

/// The one offer of its boards by DM that a player gets on losing sight of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum DmOffer {
    #[default]
    NotMade,
    Made,
    Taken,
}

/// Why a move was made for its player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Automatic {
    Planned,
    Forced,
    /// It had so many of the server's votes.
    Voted {
        votes: u32,
        voters: u32,
    },
    /// The computer has answered the server.
    Answer,
}

#[derive(Clone, Copy, Debug)]
pub struct Venue {
    pub began_in: ChannelId,
    /// Where its posts go.
    pub channel: ChannelId,
    /// Where they go if its thread is lost.
    pub parent: Option<ChannelId>,
}

impl Venue {
    /// A game that begins in a channel, and has no thread yet.
    pub fn in_channel(channel: ChannelId) -> Self {
        Self {
            began_in: channel,
            channel,
            parent: None,
        }
    }
}

impl StoredGame {
    pub fn player(&self, colour: Colour) -> &Player {
        self.sides[colour].player()
    }

    pub fn is_practice(&self) -> bool {
        self.origin == Origin::Practice
    }

    pub fn is_by_vote(&self) -> bool {
        self.origin == Origin::Vote
    }

    /// The computer's colour and level, if it plays.
    pub fn computer(&self) -> Option<(Colour, Level)> {
        Colour::ALL
            .into_iter()
            .find_map(|colour| Some((colour, self.sides[colour].level()?)))
    }

    pub fn colour_of(&self, user: UserId) -> Option<Colour> {
        Colour::ALL
            .into_iter()
            .find(|&colour| self.player(colour).id == user)
    }

    pub fn user_ids(&self) -> [UserId; 2] {
        Colour::ALL.map(|colour| self.player(colour).id)
    }

    pub fn is_running(&self) -> bool {
        self.ending.is_none()
    }

    /// The side whose turn it is on the board, even if the game has ended.
    pub fn mover(&self) -> Colour {
        self.state.position().turn()
    }

    pub fn to_move(&self) -> UserId {
        self.player(self.mover()).id
    }

    pub fn waits_for(&self, user: UserId) -> bool {
        self.is_running() && self.to_move() == user
    }

    pub fn waits_for_the_computer(&self) -> bool {
        self.is_running() && matches!(self.sides[self.mover()], Side::Computer(..))
    }

    pub fn current_revision(&self) -> GameRevision {
        GameRevision {
            game: self.id,
            revision: self.revision,
        }
    }

    /// The newest public board, unless the game has moved on from it.
    pub fn current_post(&self) -> Option<Post> {
        let (post, revision) = self.last_post?;
        (revision == self.revision).then_some(post)
    }

    /// There is no deadline while the clock is stopped.
    pub fn deadline(&self) -> Option<PlayingTime> {
        self.clock.deadline(self.mover())
    }

    /// A finished game has one only while its result waits to be posted.
    pub fn alarm(&self) -> Option<PlayingTime> {
        let is_unsettled = self.is_running() || self.clock.is_player_unaware();
        // Voters get no reminders.
        let alarm = match self.is_by_vote() && !self.clock.is_player_unaware() {
            true => self.deadline(),
            false => self.clock.alarm(self.mover()),
        };
        alarm.filter(|_| is_unsettled && self.frozen_since.is_none())
    }

    /// Whether the player has asked for this game by DM, having lost sight of it.
    pub fn goes_by_dm_to(&self, user: UserId) -> bool {
        self.colour_of(user)
            .is_some_and(|colour| self.dm_offers[colour] == DmOffer::Taken)
    }

    /// The finish of the vacation that is stopping the clock.
    pub fn paused_until(&self) -> Option<PlayingTime> {
        self.away_until[self.mover()].filter(|_| self.clock.control.stops_for_vacation())
    }

    /// Starts or stops the clock to suit everything else. This is the only place that starts it.
    pub fn set_clock_going(&mut self, now: PlayingTime) {
        let is_excused = self.clock.is_player_unaware()
            || self.paused_until().is_some()
            || (self.is_by_vote() && !self.voting.is_open());
        if self.is_running() && !is_excused && self.frozen_since.is_none() {
            self.clock.start(now);
        } else {
            let stopped_at = self.frozen_since.map_or(now, |since| since.min(now));
            self.clock.stop(self.mover(), stopped_at);
        }
    }

    /// Whether the position has neither been posted, nor been seen by the player to move.
    pub fn is_unsent(&self) -> bool {
        self.is_running()
            && self.clock.awareness == Awareness::Presumed
            && self.current_post().is_none()
    }

    /// Gives the player to move the time for which their board has waited to be sent. This may stop
    /// the clock, until [`Self::set_clock_going`].
    pub fn give_back_the_wait(&mut self, now: PlayingTime) {
        if self.is_unsent() && self.clock.used(self.mover(), now) > USUAL_WAIT {
            self.clock.rewind_turn(self.mover());
        }
    }

    pub fn counts_for_a_competition(&self) -> bool {
        self.origin.is_a_competition() && !self.is_dropped
    }

    /// Whether it is a competition's game whose first board has yet to be posted.
    pub fn awaits_its_first_post(&self) -> bool {
        self.origin.is_a_competition() && self.last_post.is_none()
    }

    /// Whether its clocks have stopped gaining time, so that its season ends.
    pub fn is_in_overtime(&self, now: PlayingTime) -> bool {
        self.overtime_from.is_some_and(|from| from <= now)
    }

    /// Whether calling the game off costs nothing yet.
    pub fn can_abort(&self) -> bool {
        match self.terms.stakes {
            _ if self.counts_for_a_competition() => false,
            Stakes::Rated => self.state.moves().is_empty(),
            _ => self.before_last_turn_of(Colour::Black).is_none(),
        }
    }

    /// The game as it stood when `colour` last began a turn in which they have moved.
    pub fn before_last_turn_of(&self, colour: Colour) -> Option<Game> {
        let movers = Vec::from_iter(self.state.movers());
        let begins_turn =
            |&played: &usize| movers[played] == colour && !movers[..played].ends_with(&[colour]);
        self.after((0..movers.len()).rfind(begins_turn)?)
    }

    /// The game as it stood after `played` moves, if it has had so many.
    pub fn after(&self, played: usize) -> Option<Game> {
        self.replayed(self.state.moves().get(..played)?.iter().copied())
    }

    /// Plays these moves from the start of this game's board, if they are legal.
    pub fn replayed(&self, moves: impl IntoIterator<Item = Move>) -> Option<Game> {
        let mut game = Game::new(self.state.board().clone());
        moves.into_iter().try_for_each(|mv| game.play(mv)).ok()?;
        Some(game)
    }
}

/// Names a game as it stood when a control was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameRevision {
    pub game: GameId,
    pub revision: u32,
}
