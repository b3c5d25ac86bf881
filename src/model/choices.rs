//! The fixed choices of settings and commands.

use super::Language;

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

choices!(Decision { Abort = "abort", Red = "red", Black = "black", Draw = "draw" });

choices!(Grade { Easy = "easy", Medium = "medium", Hard = "hard" });

choices!(Format { Steps = "steps", Gif = "gif", Record = "record" });

choices!(PrivacyAction { Show = "show", Export = "export", Delete = "delete" });

impl LanguageChoice {
    pub fn or(self, discord_language: Language) -> Language {
        match self {
            Self::Auto => discord_language,
            Self::English => Language::English,
            Self::French => Language::French,
        }
    }
}
