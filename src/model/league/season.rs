//! One season of a league, from its sign-up to its end.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::model::{
    ChannelId, DAY, Language, PlayingTime, RoleId, SeasonId, ServerId, TimeControl,
};

/// What the organiser chose. Each season hands these on to the next.
#[derive(Clone, Debug)]
pub struct LeagueTerms {
    pub server: ServerId,
    pub channel: ChannelId,
    pub name: Option<String>,
    /// Its posts use this if the server has no language.
    pub language: Language,
    pub clock: TimeControl,
    pub repeats: bool,
    /// The champion's role.
    pub role: Option<RoleId>,
}

#[derive(Clone, Debug)]
pub struct Season {
    pub id: SeasonId,
    pub terms: LeagueTerms,
    /// A server counts the seasons of each name from 1.
    pub number: u32,
    /// The season whose tables seed this one.
    pub previous: Option<SeasonId>,
    pub stage: SeasonStage,
    /// There are none until it starts.
    pub divisions: u32,
    /// Its time stands still while its channel is shut or gone, or its server is away.
    pub paused_since: Option<PlayingTime>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeasonStage {
    SignUp {
        /// There is none while a league that repeats waits for enough entrants.
        ends: Option<PlayingTime>,
        /// How much longer it lasts if there are too few entrants for a league that does not repeat.
        extension: Option<Duration>,
    },
    Playing {
        /// From this moment, no clock gains time.
        overtime_from: PlayingTime,
    },
    Finished,
    /// A moderator has stopped it.
    Cancelled,
    /// Too few entered, or its sign-up could not be posted.
    CalledOff,
}

impl Season {
    pub const FEWEST_ENTRANTS: usize = 3;
    pub const MOST_ENTRANTS: usize = 140;
    pub const USUAL_SIGN_UP_DAYS: u32 = 7;
    pub const USUAL_SIGN_UP: Duration = DAY.saturating_mul(Self::USUAL_SIGN_UP_DAYS);
    /// All games start at once, so a short absence would otherwise cost a player the season.
    pub const TIME_FOR_A_FIRST_MOVE: Duration = DAY.saturating_mul(7);
    pub const WEEKS_BEFORE_OVERTIME: u32 = 8;
    pub const TIME_BEFORE_OVERTIME: Duration = DAY.saturating_mul(7 * Self::WEEKS_BEFORE_OVERTIME);
    /// A post has room for the mentions of this many divisions, and Discord lets it ping 100 people.
    pub const DIVISIONS_A_POST: u32 = 10;

    /// Discord lets a post ping 100 people.
    pub const ENTRANTS_A_POST: usize = 70;

    /// When the sign-up ends or overtime begins, if nothing holds the season up from `now` on.
    pub fn due(&self, now: PlayingTime) -> Option<PlayingTime> {
        let due = match self.stage {
            SeasonStage::SignUp { ends, .. } => ends?,
            SeasonStage::Playing { overtime_from } => overtime_from,
            SeasonStage::Finished | SeasonStage::Cancelled | SeasonStage::CalledOff => return None,
        };
        let paused_since = self.paused_since.filter(|&since| since < due);
        Some(due + now.since(paused_since.unwrap_or(now)))
    }

    /// Ends its pause, and gives back the time that it has waited.
    pub fn resume(&mut self, now: PlayingTime) {
        match (self.due(now), &mut self.stage) {
            (due, SeasonStage::SignUp { ends, .. }) => *ends = due,
            (Some(due), SeasonStage::Playing { overtime_from }) => *overtime_from = due,
            _ => {}
        }
        self.paused_since = None;
    }

    /// The posts that stay up and keep themselves current.
    pub fn standing_posts(&self) -> Vec<LeaguePost> {
        let tables = (1..=self.divisions).map(|division| LeaguePost::Table { division });
        tables
            .chain(self.is_signing_up().then_some(LeaguePost::SignUp))
            .collect()
    }

    pub fn is_signing_up(&self) -> bool {
        matches!(self.stage, SeasonStage::SignUp { .. })
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.stage, SeasonStage::Playing { .. })
    }

    pub fn has_begun(&self) -> bool {
        self.divisions > 0
    }

    /// The first division of each of the posts that it takes to ping everybody.
    pub fn first_divisions_of_posts(&self) -> impl Iterator<Item = u32> + use<> {
        (1..=self.divisions).step_by(Self::DIVISIONS_A_POST as usize)
    }
}

/// One of a season's public posts. Its JSON is a stored format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum LeaguePost {
    SignUp,
    /// It pings those who are entered when the sign-up opens, from this one on.
    Entered {
        first: usize,
    },
    Extended,
    /// The season has been called off or cancelled before it began.
    Stopped,
    /// It has been cancelled in play.
    Cancelled {
        first_division: u32,
        is_played_on: bool,
    },
    Start {
        first_division: u32,
    },
    Table {
        division: u32,
    },
    Overtime {
        first_division: u32,
    },
    End,
    /// A correction has changed who won.
    NewChampion,
}
