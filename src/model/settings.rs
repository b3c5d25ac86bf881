//! What a player has chosen for themselves, and moderators for their server.

use super::{
    BoardChoice, Challengers, ChannelId, Coach, Feed, LanguageChoice, Reminders, Span, TimeControl,
    Turns, View, Voting,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PlayerSettings {
    pub reminders: Reminders,
    pub turns: Turns,
    /// Whether typed moves are previewed too.
    pub previews: bool,
    /// Whether a move is made for them when only one is legal.
    pub forced_moves: bool,
    pub language: LanguageChoice,
    pub challengers: Challengers,
    pub view: View,
    pub coach: Coach,
    /// Whether, as an organiser, they want no DM about what needs a moderator.
    pub mutes_alerts: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ServerSettings {
    /// `None` allows games anywhere.
    pub games_channel: Option<ChannelId>,
    pub clock: TimeControl,
    pub language: LanguageChoice,
    /// The board for challenges that name none, if the moderators have chosen one.
    pub board: Option<BoardChoice>,
    pub feed: Feed,
    /// Whether the club gets a puzzle every day, and at which hour in UTC.
    pub posts_puzzles: bool,
    pub puzzle_hour: u32,
    /// Whether the members may play the computer by vote.
    pub plays_together: bool,
    pub vote_window: Span,
}

impl Default for ServerSettings {
    fn default() -> Self {
        Self {
            games_channel: None,
            clock: TimeControl::DEFAULT,
            language: LanguageChoice::default(),
            board: None,
            feed: Feed::default(),
            posts_puzzles: true,
            puzzle_hour: 0,
            plays_together: true,
            vote_window: Voting::USUAL_WINDOW,
        }
    }
}
