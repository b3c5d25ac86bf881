//! An invitation to play.

use strum::{Display, EnumString};

use super::{
    BoardChoice, ChallengeId, ChannelId, GameId, Language, MessageId, Origin, ServerId, Stakes,
    TimeControl, UserId, WallTime,
};

use crate::rules::Colour;

/// What a challenger proposes.
#[derive(Clone, Copy, Debug)]
pub struct ChallengeTerms {
    pub server: ServerId,
    pub channel: ChannelId,
    pub challenger: UserId,
    /// This is the language that the challenger had when making the challenge.
    pub language: Language,
    /// `None` lets anyone accept.
    pub opponent: Option<UserId>,
    /// The challenger plays this colour. With `None`, it is drawn by lot.
    pub colour: Option<Colour>,
    pub clock: TimeControl,
    /// What was asked for. The game may turn out casual all the same.
    pub rated: bool,
    pub board: BoardChoice,
    pub rematch_of: Option<GameId>,
    /// Whether the challenger is waiting to be paired, and has not chosen these terms.
    pub is_pairing: bool,
}

impl ChallengeTerms {
    /// Whether the game counts, as far as the terms decide that.
    pub fn stakes(&self) -> Stakes {
        match (self.rated, self.clock) {
            (true, TimeControl::None) => Stakes::NoClock,
            (true, _) => Stakes::Rated,
            (false, _) => Stakes::Casual,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Challenge {
    pub id: ChallengeId,
    pub terms: ChallengeTerms,
    pub state: ChallengeState,
    /// Its post, once that is known.
    pub message: Option<MessageId>,
    pub created_at: WallTime,
}

impl Challenge {
    /// The origin of the game that it becomes.
    pub fn as_origin(&self) -> Origin {
        if self.terms.is_pairing {
            Origin::Pairing(self.id)
        } else {
            Origin::Challenge(self.id)
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum ChallengeState {
    Open,
    Accepted,
    Declined,
    Withdrawn,
    Expired,
}
