//! Who plays a colour.

use super::{Player, UserId};
use crate::engine::Level;

/// `Who` is a [`Player`] where names are needed, and otherwise only an id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side<Who = Player> {
    Person(Who),
    /// The computer has the id of the bot's user, and the name of its level.
    Computer(Who, Level),
    /// All the members of a server, who vote. Like Discord's `@everyone`, it has the server's id.
    Server(Who),
}

impl<Who> Side<Who> {
    pub fn level(&self) -> Option<Level> {
        match *self {
            Self::Person(_) | Self::Server(_) => None,
            Self::Computer(_, level) => Some(level),
        }
    }
}

impl Side<UserId> {
    pub fn user(self) -> UserId {
        let (Self::Person(user) | Self::Computer(user, _) | Self::Server(user)) = self;
        user
    }
}

impl Side {
    pub fn player(&self) -> &Player {
        let (Self::Person(player) | Self::Computer(player, _) | Self::Server(player)) = self;
        player
    }
}
