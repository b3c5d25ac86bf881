//! What a player has chosen for themselves, and moderators for their server.

use super::{ChannelId, Language, TimeControl};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub reminders: Reminders,
    /// Whether typed moves are previewed too.
    pub previews: bool,
    /// Whether a move is made for them when only one is legal.
    pub forced_moves: bool,
    pub language: LanguageChoice,
    pub challengers: Challengers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ServerSettings {
    /// `None` allows games anywhere.
    pub games_channel: Option<ChannelId>,
    pub clock: TimeControl,
    pub language: LanguageChoice,
}

impl Default for ServerSettings {
    fn default() -> Self {
        Self {
            games_channel: None,
            clock: TimeControl::DEFAULT,
            language: LanguageChoice::default(),
        }
    }
}

/// One of a few choices, each with a name that commands, controls and the database all use.
pub trait Named: Copy + 'static {
    const ALL: &[Self];
    const NAMES: &[&str];

    fn name(self) -> &'static str;

    fn named(name: &str) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|choice| choice.name() == name)
    }
}

/// The first choice is the default.
macro_rules! choices {
    ($type:ident { $($(#[$doc:meta])* $variant:ident = $name:literal),+ $(,)? }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $type { $($(#[$doc])* $variant),+ }

        impl Named for $type {
            const ALL: &[Self] = &[$(Self::$variant),+];
            const NAMES: &[&str] = &[$($name),+];

            fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }
        }

        impl Default for $type {
            fn default() -> Self {
                Self::ALL[0]
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(self.name())
            }
        }

        impl std::str::FromStr for $type {
            type Err = ();

            fn from_str(name: &str) -> Result<Self, ()> {
                Self::named(name).ok_or(())
            }
        }
    };
}

choices!(Reminders { Thread = "thread", Dm = "dm", Off = "off" });

choices!(Challengers {
    Anyone = "anyone",
    /// Those whom the player has played before.
    Opponents = "opponents",
    Nobody = "nobody",
});

choices!(LanguageChoice { Auto = "auto", English = "english", French = "french" });

choices!(Verdict { Abort = "abort", Red = "red", Black = "black", Draw = "draw" });

choices!(Grade { Easy = "easy", Medium = "medium", Hard = "hard" });

choices!(Format { Steps = "steps", Gif = "gif", Record = "record" });

choices!(PrivacyAction { Show = "show", Export = "export", Delete = "delete" });

impl LanguageChoice {
    pub fn or(self, discords: Language) -> Language {
        match self {
            Self::Auto => discords,
            Self::English => Language::English,
            Self::French => Language::French,
        }
    }
}
