//! What a player has chosen for themselves, and moderators for their server.

use super::{Challengers, ChannelId, Coach, LanguageChoice, Reminders, TimeControl, View};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PlayerSettings {
    pub reminders: Reminders,
    /// Whether typed moves are previewed too.
    pub previews: bool,
    /// Whether a move is made for them when only one is legal.
    pub forced_moves: bool,
    pub language: LanguageChoice,
    pub challengers: Challengers,
    pub view: View,
    pub coach: Coach,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ServerSettings {
    /// `None` allows games anywhere.
    pub games_channel: Option<ChannelId>,
    pub clock: TimeControl,
    pub language: LanguageChoice,
}

impl Default for ServerSettings {
    fn default() -> Self {
        Self {
            games_channel: None,
            clock: TimeControl::DEFAULT,
            language: LanguageChoice::default(),
        }
    }
}
