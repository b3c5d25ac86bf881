//! A game's notices. They keep their order, and go with their game when it is deleted.

use serde::{Deserialize, Serialize};

use super::{NoticeKind, Snapshot};
use crate::model::{MessageId, OfferId, StoredGame, UserId};
use crate::rules::Colour;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GameNotice {
    Thread(NewThread),
    Post(GamePost),
    Tidying(Tidying),
    /// Find out whether the player to move in this turn can use the game's channel.
    Check {
        turn: u32,
        why: Check,
    },
}

/// What hangs on a check.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Check {
    /// An early reminder has been posted, or was not wanted.
    Reminder,
    /// The same, of the turn's last warning.
    LastWarning,
    /// The last warning has reached the player, and their time has yet to run out.
    Meanwhile,
    /// The player's time has run out.
    Deadline,
    /// The clock is waiting for the player.
    Retry,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum NewThread {
    /// It starts from the post of the game's challenge.
    OnThePost,
    Bare,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GamePost {
    Board {
        snapshot: Snapshot,
        pings: Vec<UserId>,
        is_takeback: bool,
    },
    Personal {
        to: UserId,
        about: Personal,
    },
    News {
        pings: Vec<UserId>,
        about: News,
    },
}

/// What is meant for one of the players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Personal {
    /// The board by DM, in place of a ping. In a channel, it is the ping.
    Turn {
        revision: u32,
    },
    /// The `number`th reminder in the game's `turn`th turn.
    Reminder {
        turn: u32,
        number: u8,
    },
    Offer {
        offer: OfferId,
    },
    VacationEnding,
    /// The offer of boards by DM, which goes nowhere else.
    OutOfSight,
}

/// A line without controls, which is done with once it has been posted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum News {
    /// The game is played in the channel, because its thread could not be had.
    NoThread,
    Gift {
        #[serde(with = "ColourName")]
        to: Colour,
        seconds: u64,
    },
    Annulled,
    /// A moderator has changed the game's result.
    Corrected,
    /// The game no longer counts for its competition.
    Dropped,
    /// It counts for its league again.
    Restored,
    /// Its season has been cancelled, and it is played on.
    SeasonCancelled,
    /// The game's winner has reached this place on the ladder.
    Climbed {
        place: usize,
    },
    /// That has been undone, and they are back at this place.
    ClimbUndone {
        place: usize,
    },
}

/// What only edits or checks something that is already there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Tidying {
    /// Take the buttons off an earlier post.
    RemoveControls { message: MessageId },
    /// Leave on the last post only the buttons that look back, once another game has followed.
    RetireLastPost,
    /// Make the newest board show its clock as it is now.
    RefreshBoard,
    /// Make the post of the game's challenge show how the game stands.
    RefreshChallenge,
    /// Make an offer's post show what became of it.
    RefreshOffer { offer: OfferId },
}

/// The rules build without serde, so [`Colour`] cannot derive it.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Colour", rename_all = "snake_case")]
enum ColourName {
    Red,
    Black,
}

impl GameNotice {
    pub fn board(game: &StoredGame, pings: Vec<UserId>, is_takeback: bool) -> Self {
        Self::Post(GamePost::Board {
            snapshot: Snapshot::of(game),
            pings,
            is_takeback,
        })
    }

    pub fn personal(to: UserId, about: Personal) -> Self {
        Self::Post(GamePost::Personal { to, about })
    }

    pub fn news(about: News, pings: &[UserId]) -> Self {
        Self::Post(GamePost::News {
            pings: pings.to_vec(),
            about,
        })
    }

    pub fn kind(&self) -> NoticeKind {
        match self {
            Self::Thread(NewThread::OnThePost) => NoticeKind::NewThread,
            Self::Thread(NewThread::Bare) => NoticeKind::BareThread,
            Self::Post(_) => NoticeKind::Post,
            Self::Check { .. } => NoticeKind::Lookup,
            Self::Tidying(_) => NoticeKind::Edit,
        }
    }

    /// What can still be said once `user` has been deleted.
    pub fn without(mut self, user: UserId) -> Option<Self> {
        match &mut self {
            Self::Post(GamePost::Board { pings, .. } | GamePost::News { pings, .. }) => {
                pings.retain(|&pinged| pinged != user)
            }
            Self::Post(GamePost::Personal { to, .. }) => return (*to != user).then_some(self),
            Self::Thread(_) | Self::Tidying(_) | Self::Check { .. } => {}
        }
        Some(self)
    }
}

impl GamePost {
    /// Whom it is meant to reach, and so pings.
    pub fn recipients(&self) -> &[UserId] {
        match self {
            Self::Board { pings, .. } | Self::News { pings, .. } => pings,
            Self::Personal { to, .. } => std::slice::from_ref(to),
        }
    }
}
