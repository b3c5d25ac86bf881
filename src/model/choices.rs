//! The fixed choices of settings and commands. Their names are a stored format, which commands,
//! controls and the database all use.

use strum::{Display, EnumString, VariantArray, VariantNames};

use super::Language;

/// Where a player is reminded.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray, VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum Reminders {
    #[default]
    Thread,
    Dm,
    Off,
}

/// Who may challenge a player.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray, VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum Challengers {
    #[default]
    Anyone,
    /// Only those whom the player has played before may challenge them.
    Opponents,
    Nobody,
}

/// The language that a player or a server has chosen.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray, VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum LanguageChoice {
    #[default]
    Auto,
    English,
    French,
}

/// How a moderator ends a game.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray, VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum Decision {
    #[default]
    Abort,
    Red,
    Black,
    Draw,
}

/// How hard a puzzle is.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray, VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum Grade {
    #[default]
    Easy,
    Medium,
    Hard,
}

/// The form in which a game is replayed.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray, VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum Format {
    #[default]
    Steps,
    Gif,
    Record,
}

/// What a player wants done with their data.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray, VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum PrivacyAction {
    #[default]
    Show,
    Export,
    Delete,
}

impl LanguageChoice {
    pub fn or(self, discord_language: Language) -> Language {
        match self {
            Self::Auto => discord_language,
            Self::English => Language::English,
            Self::French => Language::French,
        }
    }
}
