//! A notice's place in the outbox.

use std::time::Duration;

use super::Notice;
use crate::model::{ChannelId, GameId, MINUTE, NoticeId, ServerId, SteadyTime, UserId};

/// Which notices go first. The numbers are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Urgency {
    /// Somebody has just done something, such as a move.
    Live = 0,
    /// An alarm has gone off, as for a reminder or a timeout.
    Timed = 1,
    /// A board is posted again.
    Repost = 2,
    Tidying = 3,
}

impl Urgency {
    /// Servers take turns within each group, so one server's moves hold up no other's timeouts.
    pub const GROUPS: [&[Self]; 3] = [
        &[Self::Live, Self::Timed],
        &[Self::Repost],
        &[Self::Tidying],
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Address {
    Channel(ChannelId),
    Dm(UserId),
}

/// A notice in the outbox.
#[derive(Clone, Debug)]
pub struct Queued {
    pub id: NoticeId,
    pub server: ServerId,
    pub address: Address,
    pub notice: Notice,
    /// Whether it has already been turned away from a channel to a DM, or the reverse.
    pub is_fallback: bool,
    pub created_at: SteadyTime,
    /// How many times sending it has failed.
    pub attempts: u32,
}

impl Queued {
    /// A DM that has not arrived by then is given up, and whatever it was for happens in its game.
    pub const LONGEST_WAIT_FOR_A_DM: Duration = MINUTE;
    const FIRST_RETRY: Duration = Duration::from_millis(500);
    const LONGEST_RETRY: Duration = MINUTE;

    /// How long it waits after failing once more.
    pub fn retry_pause(&self) -> Duration {
        let pause = Self::FIRST_RETRY.saturating_mul(2_u32.saturating_pow(self.attempts));
        pause.min(Self::LONGEST_RETRY)
    }

    /// Whether this must not be sent while `other` is on its way. A post never waits for tidying.
    pub fn must_wait_for(&self, other: &Self) -> bool {
        let game = self.notice.game();
        let is_related =
            self.address == other.address || (game.is_some() && game == other.notice.game());
        is_related && (self.notice.is_tidying() || !other.notice.is_tidying())
    }
}

/// A row of the outbox that makes no sense.
#[derive(Clone, Copy, Debug)]
pub struct UnreadableNotice {
    pub id: NoticeId,
    pub game: Option<GameId>,
}
