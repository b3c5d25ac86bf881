//! Who plays a colour.

use super::{Player, UserId};
use crate::engine::Level;

/// `Who` is a [`Player`] where names are needed, and otherwise only an id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side<Who = Player> {
    Person(Who),
    /// The computer plays under the name of the bot's user.
    Computer(Who, Level),
}

impl<Who> Side<Who> {
    pub fn person(&self) -> Option<&Who> {
        match self {
            Self::Person(person) => Some(person),
            Self::Computer(..) => None,
        }
    }

    pub fn is_a_person(&self) -> bool {
        self.person().is_some()
    }

    pub fn level(&self) -> Option<Level> {
        match *self {
            Self::Person(_) => None,
            Self::Computer(_, level) => Some(level),
        }
    }
}

impl Side<UserId> {
    pub fn user(self) -> UserId {
        let (Self::Person(user) | Self::Computer(user, _)) = self;
        user
    }
}

impl Side {
    pub fn player(&self) -> &Player {
        let (Self::Person(player) | Self::Computer(player, _)) = self;
        player
    }

    pub fn without_names(&self) -> Side<UserId> {
        match *self {
            Self::Person(ref person) => Side::Person(person.id),
            Self::Computer(ref bot, level) => Side::Computer(bot.id, level),
        }
    }
}
