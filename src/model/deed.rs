//! The log of what moderators have done.

use super::{ChannelId, GameId, UserId, WallTime};

/// It is told in the words of its command, which are the same in every language.
#[derive(Clone, Debug, Default)]
pub struct Deed {
    pub command: String,
    pub detail: Option<String>,
    pub game: Option<GameId>,
    pub player: Option<UserId>,
    pub channel: Option<ChannelId>,
}

#[derive(Clone, Debug)]
pub struct LoggedDeed {
    pub moderator: UserId,
    pub done_at: WallTime,
    pub deed: Deed,
}

impl Deed {
    pub const DAYS_KEPT: u32 = 90;

    pub fn new(command: &str) -> Self {
        Self {
            command: command.to_owned(),
            ..Self::default()
        }
    }

    pub fn with(self, detail: impl ToString) -> Self {
        let detail = Some(detail.to_string());
        Self { detail, ..self }
    }

    pub fn of_game(self, game: GameId) -> Self {
        let game = Some(game);
        Self { game, ..self }
    }

    pub fn of_player(self, player: UserId) -> Self {
        let player = Some(player);
        Self { player, ..self }
    }

    pub fn in_channel(self, channel: impl Into<Option<ChannelId>>) -> Self {
        let channel = channel.into();
        Self { channel, ..self }
    }
}
