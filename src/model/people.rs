//! Who plays, and in which language.

use super::UserId;

const LONGEST_NAME: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub id: UserId,
    name: String,
}

impl Player {
    /// Drops from the name whatever could disturb the text around it.
    pub fn new(id: UserId, name: &str) -> Self {
        let turns_text = |c: char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let is_plain = |&c: &char| !(c.is_control() || turns_text(c) || "@<>".contains(c));
        let name: String = name.chars().filter(is_plain).take(LONGEST_NAME).collect();
        let name = match name.trim() {
            "" => "?".to_owned(),
            name => name.to_owned(),
        };
        Self { id, name }
    }

    /// If `id` is that of a deleted player. The name reads the same in both languages.
    pub fn anonymous(id: UserId) -> Option<Self> {
        id.anonymous_number()
            .map(|number| Self::new(id, &format!("Anon {number}")))
    }

    /// Only for thread names, menus and alt text. Where markdown is read, mention the player.
    pub fn name(&self) -> &str {
        &self.name
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    French,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::French];

    /// Reads Discord's `fr` and a terminal's `fr_CA.UTF-8` alike. English stands in for the rest.
    pub fn from_locale(locale: &str) -> Self {
        let code = locale.split(['-', '_', '.']).next();
        (Self::ALL
            .into_iter()
            .find(|language| code == Some(language.code())))
        .unwrap_or(Self::English)
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::French => "fr",
        }
    }
}
