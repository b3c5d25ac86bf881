//! What waits in the outbox. Notices are stored as JSON, so their names are a stored format.

use serde::{Deserialize, Serialize};

use super::{ChallengeId, ChannelId, GameId, Match, MessageId, NoticeId, Timestamp, UserId};
use crate::rules::Game;

/// Something that must be seen. It is worded and drawn when it is sent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Notice {
    /// Start the game's thread from its challenge post.
    OpenThread { from: MessageId },
    /// Post the board.
    Board {
        snapshot: Snapshot,
        ping: Option<UserId>,
    },
    /// Take the buttons off an earlier post.
    RemoveControls { message: MessageId },
    /// Make a challenge's post show what became of it.
    RefreshChallenge { challenge: ChallengeId },
}

impl Notice {
    /// Tidying waits for every new post, which also reopens an archived thread for it.
    pub fn is_tidying(&self) -> bool {
        matches!(
            self,
            Self::RemoveControls { .. } | Self::RefreshChallenge { .. }
        )
    }
}

/// The position that a post shows, which the game may have left by the time it is sent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    moves: String,
    revision: u32,
    is_last: bool,
}

impl Snapshot {
    pub fn of(game: &Match) -> Self {
        let moves: Vec<String> = game.game.moves().iter().map(|mv| mv.to_string()).collect();
        Self {
            moves: moves.join(" "),
            revision: game.revision,
            is_last: !game.is_running(),
        }
    }

    /// `game` as it was then. `None` if the moves are not a game on its board.
    pub fn restore(&self, game: Match) -> Option<Match> {
        let mut then = Game::new(game.game.board().clone());
        for mv in self.moves.split_whitespace() {
            then.play(mv.parse().ok()?).ok()?;
        }
        Some(Match {
            game: then,
            revision: self.revision,
            ending: game.ending.filter(|_| self.is_last),
            ..game
        })
    }
}

/// A notice in the outbox.
#[derive(Clone, Debug)]
pub struct Queued {
    pub id: NoticeId,
    pub game: GameId,
    pub channel: ChannelId,
    pub notice: Notice,
    pub created_at: Timestamp,
    /// How many times sending it has failed.
    pub attempts: u32,
}
