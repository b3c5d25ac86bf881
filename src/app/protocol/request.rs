//! What somebody asks of the bot, whichever front end it came through.

use super::command::{AdminCommand, Command, LeagueChanges, LeagueCommand, LeagueProposal, Typing};
use super::options::{Invitee, Role, Upload};
use super::press::Press;
use crate::model::{AccessReport, ChannelId, GameRevision, Language, MessageId, Player, ServerId};
use crate::rules::Move;

#[derive(Clone, Debug)]
pub struct Request {
    pub user: Player,
    /// The bot's own user.
    pub bot: Player,
    pub language: Language,
    /// Whether they may manage the server.
    pub is_moderator: bool,
    /// Whether they may send messages here themselves.
    pub may_post: bool,
    pub place: Place,
    pub action: Action,
    pub lookups: Lookups,
    /// If this is set, the action has been carried out, and the computer has now answered.
    pub computer_turn: Option<ComputerTurn>,
}

/// What the computer plays at this revision of a game: one move, or two by way of ANZEN.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ComputerTurn {
    pub revision: GameRevision,
    pub moves: Vec<Move>,
}

/// What a front end has found out for a request that could not be carried out without it.
#[derive(Clone, Debug, Default)]
pub struct Lookups {
    pub reports: Vec<AccessReport>,
    /// Discord has not answered, and will not be asked again.
    pub has_failed: bool,
}

impl Request {
    /// The file that comes with a moderator's command. Nobody else's is ever fetched.
    pub fn upload(&mut self) -> Option<&mut Upload> {
        match &mut self.action {
            Action::Command(Command::Admin(AdminCommand::Board { file, .. })) => {
                file.as_mut().filter(|_| self.is_moderator)
            }
            _ => None,
        }
    }

    /// The role that a moderator's command names.
    pub fn role(&mut self) -> Option<&mut Role> {
        match &mut self.action {
            Action::Command(Command::Admin(AdminCommand::League(
                LeagueCommand::Open(LeagueProposal { role, .. })
                | LeagueCommand::Set(LeagueChanges { role, .. }),
            ))) => role.as_mut().filter(|_| self.is_moderator),
            _ => None,
        }
    }

    /// The asker, and whomever their command names.
    pub fn people(&self) -> impl Iterator<Item = &Player> {
        let named = match &self.action {
            Action::Command(command) => command.invitee(),
            Action::Press(..) | Action::Suggest(_) | Action::Unknown | Action::UnknownPress(_) => {
                None
            }
        };
        std::iter::once(&self.user).chain(named.and_then(Invitee::person))
    }
}

#[derive(Clone, Debug)]
pub enum Action {
    Command(Command),
    /// A button was pressed, or an entry picked from a menu.
    Press(Press, Source),
    /// An option is being typed.
    Suggest(Typing),
    /// A command that this release does not know.
    Unknown,
    /// A control that this release does not know.
    UnknownPress(Source),
}

impl Action {
    /// The press of a control with this text.
    pub fn from_control(text: &str, source: Source) -> Self {
        match text.parse() {
            Ok(press) => Self::Press(press, source),
            Err(_) => Self::UnknownPress(source),
        }
    }

    /// Whether it begins something in public that its sender, told that it failed, would do again.
    /// A move is not among these: it cannot be made twice, and may be racing a deadline.
    pub fn starts_something_public(&self) -> bool {
        match self {
            Self::Command(command) => matches!(
                command,
                Command::Challenge(_)
                    | Command::Play { .. }
                    | Command::Offer { .. }
                    | Command::MoreTime { .. }
            ),
            Self::Press(press, _) => press.control.starts_something_public(),
            Self::Suggest(_) | Self::Unknown | Self::UnknownPress(_) => false,
        }
    }
}

/// The message that a control is on.
#[derive(Clone, Copy, Debug)]
pub enum Source {
    Private,
    Public(MessageId),
}

#[derive(Clone, Debug)]
pub struct Place {
    /// There is no server in a DM.
    pub server: Option<Server>,
    pub channel: ChannelId,
    pub kind: ChannelKind,
    pub installation: Installation,
    /// What the bot may not do here.
    pub missing: Vec<Permission>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Installation {
    WithBot,
    /// The server has the app's commands but not its bot user, so nothing can be posted there.
    CommandsOnly {
        invite_link: String,
    },
}

impl Place {
    pub fn missing_of(&self, needed: &[Permission]) -> Vec<Permission> {
        let is_missing = |permission: &Permission| self.missing.contains(permission);
        needed.iter().copied().filter(is_missing).collect()
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Server {
    pub id: ServerId,
    /// The server's own language. It has none if Discord reports only the default.
    pub language: Option<Language>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChannelKind {
    /// Threads can start here.
    Text,
    Thread {
        parent: ChannelId,
        is_private: bool,
    },
    /// Voice chat, a DM or the local table.
    Threadless,
}

/// What the app is running behind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FrontEnd {
    Discord,
    /// The local table, with a person at the keyboard.
    Terminal,
    /// The local table, with a script that cannot answer questions.
    Pipe,
}

impl FrontEnd {
    pub fn is_the_table(self) -> bool {
        self != Self::Discord
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Permission {
    ViewChannel,
    SendMessages,
    AttachFiles,
    CreateThreads,
    SendInThreads,
    /// Only a league with a champion's role needs this.
    ManageRoles,
}

impl Permission {
    /// All that it takes to give each game a thread.
    pub const FOR_GAMES: [Self; 5] = [
        Self::ViewChannel,
        Self::SendMessages,
        Self::AttachFiles,
        Self::CreateThreads,
        Self::SendInThreads,
    ];
}

/// What the bot is told of a server that has just added it.
#[derive(Clone, Copy, Debug)]
pub struct Arrival {
    pub server: Server,
    /// Where Discord posts its own greetings there.
    pub system_channel: Option<ChannelId>,
}
