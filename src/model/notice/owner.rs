//! A notice, by its owner.

use serde::{Deserialize, Serialize};

use super::{ClubNotice, GameNotice, GamePost, LeagueNotice, NoticeKind, PersonNotice};
use crate::model::{GameId, SeasonId, UserId};

/// Something that must be seen. Its owner words it when it is sent, and settles what became of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Notice {
    Game(GameId, GameNotice),
    Club(ClubNotice),
    League(SeasonId, LeagueNotice),
    Person(UserId, PersonNotice),
}

impl Notice {
    pub fn game(&self) -> Option<GameId> {
        match *self {
            Self::Game(game, _) => Some(game),
            Self::Club(_) | Self::League(..) | Self::Person(..) => None,
        }
    }

    pub fn kind(&self) -> NoticeKind {
        match self {
            Self::Game(_, notice) => notice.kind(),
            Self::Club(notice) => notice.kind(),
            Self::League(_, notice) => notice.kind(),
            Self::Person(_, notice) => notice.kind(),
        }
    }

    /// Tidying waits for every new post, which also reopens an archived thread for it.
    pub fn is_tidying(&self) -> bool {
        matches!(
            self.kind(),
            NoticeKind::Edit | NoticeKind::ThreadUpkeep | NoticeKind::Role | NoticeKind::Survey
        )
    }

    /// Whether it waits while the home channel that it is for is shut or gone. A game's posts do
    /// not, since the game has other ways to reach its players.
    pub fn waits_for_its_channel(&self) -> bool {
        match self {
            Self::Game(_, notice) => matches!(notice, GameNotice::Thread(_)),
            Self::Club(_) | Self::League(..) | Self::Person(..) => self.kind() != NoticeKind::Role,
        }
    }

    pub fn is_a_board(&self) -> bool {
        matches!(
            self,
            Self::Game(_, GameNotice::Post(GamePost::Board { .. }))
        )
    }
}
