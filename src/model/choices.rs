//! The fixed choices of settings and commands. Their names are a stored format, which commands,
//! controls and the database all use.

use strum::{Display, EnumString, VariantArray, VariantNames};

use crate::engine::Level;
use crate::rules::Colour;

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

/// How a player is told that it is their turn.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray, VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum Turns {
    #[default]
    Thread,
    Dm,
    /// One DM a day lists the games that wait.
    Daily,
}

/// What a club's channel is told of its games.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray, VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum Feed {
    #[default]
    Off,
    Results,
    Weekly,
}

/// Which side is at the bottom of a player's private boards.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray, VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum View {
    /// This is how every post shows it.
    #[default]
    Red,
    Own,
}

/// Whether the coach speaks in practice games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Coach {
    /// The coach is on at the gentle levels.
    #[default]
    Auto,
    On,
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

impl View {
    /// `own` is the viewer's colour, if they have one.
    pub fn bottom(self, own: Option<Colour>) -> Colour {
        own.filter(|_| self == Self::Own).unwrap_or(Colour::Red)
    }
}

impl Coach {
    pub const LAST_GENTLE_LEVEL: u8 = 6;

    pub fn is_on_at(self, level: Level) -> bool {
        match self {
            Self::Auto => level.number() <= Self::LAST_GENTLE_LEVEL,
            Self::On => true,
            Self::Off => false,
        }
    }
}
