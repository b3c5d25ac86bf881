//! The one table of commands, from which come Discord's registration, the terminal's parser and
//! the help.

use super::options::{Invitee, *};
use crate::engine::Level;
use crate::model::{
    Challengers, ChannelId, Decision, Format, Grade, LanguageChoice, OfferKind, PrivacyAction,
    Reminders, UserId,
};
use crate::rules::Colour;

pub const ROOT: &str = "samurai";
pub const ADMIN_ROOT: &str = "samurai-admin";

#[derive(Clone, Debug)]
pub enum Command {
    Challenge(Proposal),
    Move {
        announcement: String,
        game: Option<String>,
    },
    Board {
        game: Option<String>,
        as_text: bool,
    },
    Games,
    Replay {
        game: Option<String>,
        format: Format,
    },
    Explore {
        line: Option<String>,
        game: Option<String>,
    },
    Learn,
    Puzzle {
        grade: Option<Grade>,
    },
    Offer {
        kind: OfferKind,
        game: Option<String>,
    },
    Resign {
        game: Option<String>,
    },
    MoreTime {
        time: Option<String>,
        game: Option<String>,
    },
    Vacation {
        days: Option<u32>,
    },
    Leaderboard,
    Profile {
        player: Option<Invitee>,
    },
    Settings(Vec<Change>),
    Rules {
        /// From 0.
        page: usize,
    },
    Privacy(PrivacyAction),
    Help,
    Admin(AdminCommand),
}

impl Command {
    /// The person whom it is about, if it names one.
    pub fn invitee(&self) -> Option<&Invitee> {
        match self {
            Self::Challenge(proposal) => proposal.opponent.as_ref(),
            Self::Profile { player } => player.as_ref(),
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Proposal {
    pub opponent: Option<Invitee>,
    pub colour: Option<Colour>,
    pub clock: Option<String>,
    pub rated: bool,
    pub level: Option<Level>,
    pub board: Option<String>,
}

#[derive(Clone, Debug)]
pub enum AdminCommand {
    Show,
    Channel(Option<ChannelId>),
    Clock(Option<String>),
    Language(LanguageChoice),
    End {
        game: Option<String>,
        decision: Decision,
    },
    Annul {
        game: Option<String>,
    },
}

/// A change to a player's own settings.
#[derive(Clone, Debug)]
pub enum Change {
    Reminders(Reminders),
    Previews(bool),
    ForcedMoves(bool),
    Language(LanguageChoice),
    Challengers(Challengers),
    Block(Invitee),
    Unblock(UserId),
}

/// A command that is still being typed.
#[derive(Clone, Debug)]
pub struct Typing {
    pub command: Command,
    pub option: OptionSpec,
    pub typed: String,
}

pub struct Spec {
    /// Unique across both roots.
    pub name: &'static str,
    pub audience: Audience,
    pub topic: Topic,
    /// Required options come first.
    pub options: &'static [OptionSpec],
    build: fn(&Values) -> Command,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    /// In Discord and at the local table.
    Everyone,
    Discord,
    Moderators,
}

/// What a person wants to do. The help has a heading for each, in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    Learn,
    Play,
    Agree,
    LookBack,
    Account,
    Moderate,
}

pub const COMMANDS: &[Spec] = {
    use Audience::{Discord, Everyone, Moderators};
    use Topic::{Account, Agree, Learn, LookBack, Moderate, Play};
    const fn spec(
        name: &'static str,
        audience: Audience,
        topic: Topic,
        options: &'static [OptionSpec],
        build: fn(&Values) -> Command,
    ) -> Spec {
        Spec {
            name,
            audience,
            topic,
            options,
            build,
        }
    }
    &[
        spec("learn", Everyone, Learn, &[], |_| Command::Learn),
        spec(
            "challenge",
            Everyone,
            Play,
            &[OPPONENT, COLOUR, CLOCK, RATED, LEVEL, BOARD],
            challenge,
        ),
        spec("move", Everyone, Play, &[ANNOUNCEMENT, GAME], |it| {
            Command::Move {
                announcement: it.text(ANNOUNCEMENT).unwrap_or_default(),
                game: it.text(GAME),
            }
        }),
        spec("board", Everyone, Play, &[GAME, TEXT], |it| {
            Command::Board {
                game: it.text(GAME),
                as_text: it.flag(TEXT).unwrap_or(false),
            }
        }),
        spec("games", Everyone, Play, &[], |_| Command::Games),
        spec("explore", Discord, Play, &[LINE, GAME], |it| {
            Command::Explore {
                line: it.text(LINE),
                game: it.text(GAME),
            }
        }),
        spec("draw", Everyone, Agree, &[GAME], |it| Command::Offer {
            kind: OfferKind::Draw,
            game: it.text(GAME),
        }),
        spec("takeback", Everyone, Agree, &[GAME], |it| Command::Offer {
            kind: OfferKind::Takeback,
            game: it.text(GAME),
        }),
        spec("resign", Everyone, Agree, &[GAME], |it| Command::Resign {
            game: it.text(GAME),
        }),
        spec("moretime", Discord, Agree, &[TIME, GAME], |it| {
            Command::MoreTime {
                time: it.text(TIME),
                game: it.text(GAME),
            }
        }),
        spec("vacation", Discord, Account, &[DAYS], |it| {
            Command::Vacation {
                days: it.number(DAYS),
            }
        }),
        spec("replay", Everyone, LookBack, &[GAME, FORMAT], |it| {
            Command::Replay {
                game: it.text(GAME),
                format: it.choice(FORMAT).unwrap_or_default(),
            }
        }),
        spec("puzzle", Everyone, Learn, &[GRADE], |it| Command::Puzzle {
            grade: it.choice(GRADE),
        }),
        spec("leaderboard", Everyone, LookBack, &[], |_| {
            Command::Leaderboard
        }),
        spec("profile", Discord, LookBack, &[PLAYER], |it| {
            Command::Profile {
                player: it.user(PLAYER),
            }
        }),
        spec(
            "settings",
            Discord,
            Account,
            &[
                REMINDERS, PREVIEW, FORCED, LANGUAGE, CHALLENGES, BLOCK, UNBLOCK,
            ],
            settings,
        ),
        spec("rules", Everyone, Learn, &[PAGE], |it| Command::Rules {
            page: it.number(PAGE).map_or(0, |page| page as usize - 1),
        }),
        spec("privacy", Discord, Account, &[ACTION], |it| {
            Command::Privacy(it.choice(ACTION).unwrap_or_default())
        }),
        spec("help", Everyone, Account, &[], |_| Command::Help),
        spec("show", Moderators, Moderate, &[], |_| {
            Command::Admin(AdminCommand::Show)
        }),
        spec("channel", Moderators, Moderate, &[CHANNEL], |it| {
            Command::Admin(AdminCommand::Channel(it.channel(CHANNEL)))
        }),
        spec("clock", Moderators, Moderate, &[CLOCK], |it| {
            Command::Admin(AdminCommand::Clock(it.text(CLOCK)))
        }),
        spec("language", Moderators, Moderate, &[LANGUAGE], |it| {
            Command::Admin(AdminCommand::Language(
                it.choice(LANGUAGE).unwrap_or_default(),
            ))
        }),
        spec("end", Moderators, Moderate, &[GAME, RESULT], |it| {
            let (game, decision) = (it.text(GAME), it.choice(RESULT).unwrap_or_default());
            Command::Admin(AdminCommand::End { game, decision })
        }),
        spec("annul", Moderators, Moderate, &[GAME], |it| {
            Command::Admin(AdminCommand::Annul {
                game: it.text(GAME),
            })
        }),
    ]
};

/// What the entry in a person's Apps menu asks for.
pub fn default_challenge(opponent: Invitee) -> Command {
    let mut values = Values::default();
    values.set(OPPONENT, Value::User(opponent));
    challenge(&values)
}

fn challenge(values: &Values) -> Command {
    Command::Challenge(Proposal {
        opponent: values.user(OPPONENT),
        colour: match values.text(COLOUR).as_deref() {
            Some("red") => Some(Colour::Red),
            Some("black") => Some(Colour::Black),
            _ => None,
        },
        clock: values.text(CLOCK),
        rated: values.flag(RATED).unwrap_or(true),
        level: values.number(LEVEL).and_then(Level::new),
        board: values.text(BOARD),
    })
}

fn settings(values: &Values) -> Command {
    let changes = [
        values.choice(REMINDERS).map(Change::Reminders),
        values.flag(PREVIEW).map(Change::Previews),
        values.flag(FORCED).map(Change::ForcedMoves),
        values.choice(LANGUAGE).map(Change::Language),
        values.choice(CHALLENGES).map(Change::Challengers),
        values.user(BLOCK).map(Change::Block),
        (values.user(UNBLOCK)).and_then(|it| Some(Change::Unblock(it.person()?.id))),
    ];
    Command::Settings(changes.into_iter().flatten().collect())
}

impl Spec {
    pub fn named(name: &str) -> Option<&'static Self> {
        COMMANDS.iter().find(|spec| spec.name == name)
    }

    /// The command of which this is a subcommand.
    pub fn root(&self) -> &'static str {
        match self.audience {
            Audience::Everyone | Audience::Discord => ROOT,
            Audience::Moderators => ADMIN_ROOT,
        }
    }

    pub fn option(&self, name: &str) -> Option<OptionSpec> {
        self.options
            .iter()
            .copied()
            .find(|option| option.name == name)
    }

    pub fn build(&self, values: &Values) -> Command {
        (self.build)(values)
    }
}
