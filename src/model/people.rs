//! Who plays, and in which language.

use super::UserId;
use super::names::{cleaned, namesake_key, search_key};

/// A name is cut to this length when a username has to follow it.
const LONGEST_SHARED_NAME: usize = 16;

/// Somebody, as they are called on one server or outside any.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub id: UserId,
    names: Names,
    /// Whether another player on the server has a name that looks the same.
    has_namesake: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Names {
    pub nickname: Option<String>,
    pub display_name: String,
    /// It is unique on Discord, and unknown for a player last seen by a release that kept none.
    pub username: Option<String>,
}

/// How well typed text fits one of a player's names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum NameMatch {
    Part,
    Whole,
}

impl Names {
    /// Players whose names look alike have the same key.
    pub fn key(&self) -> String {
        namesake_key(self.shown())
    }

    pub fn key_without_nickname(&self) -> String {
        namesake_key(&self.display_name)
    }

    fn shown(&self) -> &str {
        self.nickname.as_ref().unwrap_or(&self.display_name)
    }
}

impl Player {
    /// Somebody who has a single name.
    pub fn new(id: UserId, name: &str) -> Self {
        let names = Names {
            nickname: None,
            display_name: name.to_owned(),
            username: None,
        };
        Self::from_stored(id, names, false)
    }

    pub fn from_discord(
        id: UserId,
        username: &str,
        display_name: Option<&str>,
        nickname: Option<&str>,
    ) -> Self {
        let names = Names {
            nickname: nickname.map(str::to_owned),
            display_name: display_name.unwrap_or(username).to_owned(),
            username: Some(username.to_owned()),
        };
        Self::from_stored(id, names, false)
    }

    /// Each name is cleaned, and one that cannot be seen gives way to the username.
    pub fn from_stored(id: UserId, names: Names, has_namesake: bool) -> Self {
        let username = names.username.as_deref().and_then(cleaned);
        let visible = |name: &str| {
            let name = cleaned(name).or_else(|| username.clone());
            name.unwrap_or_else(|| "?".to_owned())
        };
        let names = Names {
            nickname: names.nickname.as_deref().map(visible),
            display_name: visible(&names.display_name),
            username,
        };
        Self {
            id,
            names,
            has_namesake,
        }
    }

    /// The stand-in for a deleted player, if `id` is one's. The name reads the same in both
    /// languages.
    pub fn anonymous(id: UserId) -> Option<Self> {
        id.anonymous_number()
            .map(|number| Self::new(id, &format!("Anon {number}")))
    }

    /// The same player under another name. Their usual one still finds them.
    pub fn playing_as(&self, name: &str) -> Self {
        Self::from_discord(self.id, &self.name(), Some(name), None)
    }

    pub fn names(&self) -> &Names {
        &self.names
    }

    /// The name to show, as plain text. Where markdown is read, write a mention of the player.
    pub fn name(&self) -> String {
        if self.has_namesake {
            self.name_with_username()
        } else {
            self.names.shown().to_owned()
        }
    }

    /// A name that nobody else has.
    pub fn name_with_username(&self) -> String {
        let name = self.names.shown();
        if self.names.username.as_deref() == Some(name) {
            return name.to_owned();
        }
        let short: String = name.chars().take(LONGEST_SHARED_NAME).collect();
        match &self.names.username {
            Some(username) => format!("{short} ({username})"),
            None => format!("{short} ({:04})", self.id.0 % 10_000),
        }
    }

    /// How well the [`search_key`] of typed text fits any of their names.
    pub fn fits(&self, key: &str) -> Option<NameMatch> {
        let shown = self.name();
        let names = [
            Some(&shown),
            self.names.nickname.as_ref(),
            Some(&self.names.display_name),
            self.names.username.as_ref(),
        ];
        let fit = |name: &String| match search_key(name) {
            _ if key.is_empty() => None,
            name if name == key => Some(NameMatch::Whole),
            name => name.contains(key).then_some(NameMatch::Part),
        };
        names.into_iter().flatten().filter_map(fit).max()
    }
}
