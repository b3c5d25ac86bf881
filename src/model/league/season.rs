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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeasonStage {
    SignUp {
        ends: PlayingTime,
        /// How much longer it lasts if there are too few entrants. It is extended only once.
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
    pub const WEEKS_BEFORE_OVERTIME: u32 = 8;
    pub const TIME_BEFORE_OVERTIME: Duration = DAY.saturating_mul(7 * Self::WEEKS_BEFORE_OVERTIME);
    /// A post has room for the mentions of this many divisions, and Discord lets it ping 100 people.
    pub const DIVISIONS_A_POST: u32 = 10;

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
    Extended,
    /// The season has been called off or cancelled.
    Stopped,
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
    RoleRefused,
}
