//! What a person can ask for with a command.

use super::options::{Invitee, *};
use crate::engine::Level;
use crate::model::{
    Challengers, ChannelId, Coach, Decision, Feed, Format, Grade, LanguageChoice, OfferKind,
    PrivacyAction, Reminders, Turns, UserId, View,
};
use crate::rules::Colour;

#[derive(Clone, Debug)]
pub enum Command {
    Challenge(Proposal),
    /// Find an opponent, once or for as long as the player has fewer than `games` such games.
    Play {
        games: Option<u32>,
    },
    Watch,
    Move {
        announcement: String,
        game: Option<String>,
    },
    Board {
        game: Option<String>,
        as_text: bool,
    },
    Games,
    Replay {
        game: Option<String>,
        format: Format,
        /// How many moves have been played in the first position that is shown.
        played: usize,
    },
    Explore {
        line: Option<String>,
        game: Option<String>,
    },
    Home,
    Learn,
    Puzzle {
        grade: Option<Grade>,
    },
    Offer {
        kind: OfferKind,
        game: Option<String>,
    },
    Resign {
        game: Option<String>,
    },
    MoreTime {
        time: Option<String>,
        game: Option<String>,
    },
    Vacation {
        days: Option<u32>,
    },
    Leaderboard,
    League,
    Ladder,
    Profile {
        player: Option<Invitee>,
    },
    Settings(Vec<Change>),
    Rules {
        /// Pages are counted from 0.
        page: usize,
    },
    Privacy(PrivacyAction),
    Help,
    Admin(AdminCommand),
}

impl Command {
    /// The person whom it is about, if it names one.
    pub fn invitee(&self) -> Option<&Invitee> {
        match self {
            Self::Challenge(proposal) => proposal.opponent.as_ref(),
            Self::Profile { player }
            | Self::Admin(
                AdminCommand::Ban { player, .. }
                | AdminCommand::Unban { player }
                | AdminCommand::League(LeagueCommand::Remove { player }),
            ) => player.as_ref(),
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Proposal {
    pub opponent: Option<Invitee>,
    pub colour: Option<Colour>,
    pub clock: Option<String>,
    pub rated: bool,
    pub level: Option<Level>,
    pub board: Option<String>,
}

#[derive(Clone, Debug)]
pub enum AdminCommand {
    Show,
    Channel(Option<ChannelId>),
    Clock(Option<String>),
    Language(LanguageChoice),
    End {
        game: Option<String>,
        decision: Decision,
    },
    Annul {
        game: Option<String>,
    },
    Panel,
    Move,
    /// Whether the asker gets DMs about what needs a moderator.
    Alerts(bool),
    Feed(FeedChanges),
    Together(TogetherChanges),
    Board {
        board: Option<String>,
        file: Option<Upload>,
    },
    Ban {
        player: Option<Invitee>,
        reason: Option<String>,
    },
    Unban {
        player: Option<Invitee>,
    },
    Export,
    League(LeagueCommand),
}

#[derive(Clone, Debug)]
pub enum LeagueCommand {
    Open(LeagueProposal),
    Start,
    Cancel,
    Set(LeagueChanges),
    Remove { player: Option<Invitee> },
    Export { season: Option<u32> },
}

#[derive(Clone, Debug)]
pub struct LeagueProposal {
    pub name: Option<String>,
    pub days: Option<u32>,
    pub clock: Option<String>,
    pub repeats: bool,
    pub role: Option<Role>,
}

/// Whatever is left out stays as it is.
#[derive(Clone, Debug)]
pub struct LeagueChanges {
    pub name: Option<String>,
    pub clock: Option<String>,
    pub role: Option<Role>,
    pub repeats: Option<bool>,
    pub channel: Option<ChannelId>,
}

/// Whatever is left out stays as it is.
#[derive(Clone, Copy, Debug)]
pub struct FeedChanges {
    pub feed: Option<Feed>,
    pub posts_puzzles: Option<bool>,
    pub puzzle_hour: Option<u32>,
}

/// Whatever is left out stays as it is.
#[derive(Clone, Debug)]
pub struct TogetherChanges {
    pub window: Option<String>,
    pub is_enabled: Option<bool>,
    pub ends_the_game: bool,
}

/// A change to a player's own settings.
#[derive(Clone, Debug)]
pub enum Change {
    Reminders(Reminders),
    Turns(Turns),
    /// The hour of the daily DM, in UTC.
    Hour(u32),
    Previews(bool),
    ForcedMoves(bool),
    Language(LanguageChoice),
    Challengers(Challengers),
    View(View),
    Coach(Coach),
    Block(Invitee),
    Unblock(UserId),
}

/// A command that is still being typed.
#[derive(Clone, Debug)]
pub struct Typing {
    pub command: Command,
    pub option: OptionSpec,
    pub typed: String,
}

impl Proposal {
    pub fn to_anybody() -> Self {
        Self::of(&Values::default())
    }

    /// What `/samurai challenge` proposes when it is given nothing but an opponent.
    pub fn with_defaults(opponent: Invitee) -> Self {
        let mut values = Values::default();
        values.set(OPPONENT, Value::User(opponent));
        Self::of(&values)
    }

    pub(super) fn of(values: &Values) -> Self {
        Self {
            opponent: values.user(OPPONENT),
            colour: match values.text(COLOUR).as_deref() {
                Some("red") => Some(Colour::Red),
                Some("black") => Some(Colour::Black),
                _ => None,
            },
            clock: values.text(CLOCK),
            rated: values.flag(RATED).unwrap_or(true),
            level: values.number(LEVEL).and_then(Level::new),
            board: values.text(BOARD),
        }
    }
}
