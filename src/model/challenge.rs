//! An invitation to play.

use super::{ChallengeId, ChannelId, GameId, MessageId, Post, ServerId, UserId};
use crate::rules::Colour;

/// What a challenger proposes.
#[derive(Clone, Copy, Debug)]
pub struct Terms {
    pub server: ServerId,
    pub channel: ChannelId,
    pub challenger: UserId,
    /// `None` lets anyone accept.
    pub opponent: Option<UserId>,
    /// The challenger's. `None` is drawn by lot.
    pub colour: Option<Colour>,
    pub rematch_of: Option<GameId>,
}

#[derive(Clone, Copy, Debug)]
pub struct Challenge {
    pub id: ChallengeId,
    pub terms: Terms,
    pub state: ChallengeState,
    /// Its post, once that is known.
    pub message: Option<MessageId>,
}

impl Challenge {
    pub fn post(&self) -> Option<Post> {
        let channel = self.terms.channel;
        self.message.map(|message| Post { channel, message })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChallengeState {
    Open,
    Accepted,
    Declined,
    Withdrawn,
}
