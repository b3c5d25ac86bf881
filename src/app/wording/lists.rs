//! Games and servers, as lists name them.

use std::collections::HashMap;

use super::markup::{as_text, clipped, listed_game_link};
use super::words::{Words, say};
use crate::model::{Competition, GameSummary, ServerId};

/// A list has many lines, so a server's name is cut short in it.
const LONGEST_LISTED_NAME: usize = 20;

pub type ServerNames = HashMap<ServerId, String>;

impl Words {
    pub fn server_name(self, names: &ServerNames, server: ServerId) -> String {
        match names.get(&server) {
            Some(name) => name.clone(),
            None => say!(self, "unnamed-server", id = server.to_string()),
        }
    }

    /// The game's link, what kind it is unless it is a plain rated one, and with `names` its server.
    pub fn listed_game(self, game: &GameSummary, names: Option<&ServerNames>) -> String {
        let kind = match game.competition {
            Some(Competition::League) => Some(say!(self, "kind-league")),
            Some(Competition::Ladder) => Some(say!(self, "kind-ladder")),
            None if game.is_practice() => Some(say!(self, "kind-practice")),
            None => (!game.is_rated).then(|| say!(self, "kind-casual")),
        };
        let names = names.filter(|_| !game.is_practice());
        let server = names.map(|names| self.server_name(names, game.server));
        let server = server.map(|name| as_text(&clipped(&name, LONGEST_LISTED_NAME)));
        let link = listed_game_link(self, game);
        match Vec::from_iter(kind.into_iter().chain(server)).join(", ") {
            notes if notes.is_empty() => link,
            notes => format!("{link} ({notes})"),
        }
    }
}

/// A list names its games' servers only if there are several.
pub fn names_if_several<'a, 'b>(
    names: &'a ServerNames,
    games: impl IntoIterator<Item = &'b GameSummary>,
) -> Option<&'a ServerNames> {
    let games = games.into_iter().filter(|game| !game.is_practice());
    let mut servers = games.map(|game| game.server);
    let first = servers.next()?;
    servers.any(|server| server != first).then_some(names)
}
