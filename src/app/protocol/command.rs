//! The one table of commands, from which come Discord's registration, the terminal's parser and
//! the help.

use super::options::{Invitee, *};
use crate::engine::Level;
use crate::model::{
    Challengers, ChannelId, Coach, Decision, Format, Grade, LanguageChoice, OfferKind,
    PrivacyAction, Reminders, UserId, View,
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
        /// How many moves have been played in the first position that is shown.
        played: usize,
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
        /// Pages are counted from 0.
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
    View(View),
    Coach(Coach),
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
    /// No two commands have the same name, even under different roots.
    pub name: &'static str,
    pub audience: Audience,
    pub topic: Topic,
    /// Required options come first.
    pub options: &'static [OptionSpec],
    build: fn(&Values) -> Command,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    /// The command works in Discord and at the local table.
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
            |values| Command::Challenge(Proposal::of(values)),
        ),
        spec("move", Everyone, Play, &[ANNOUNCEMENT, GAME], |values| {
            Command::Move {
                announcement: values.text(ANNOUNCEMENT).unwrap_or_default(),
                game: values.text(GAME),
            }
        }),
        spec("board", Everyone, Play, &[GAME, TEXT], |values| {
            Command::Board {
                game: values.text(GAME),
                as_text: values.flag(TEXT).unwrap_or(false),
            }
        }),
        spec("games", Everyone, Play, &[], |_| Command::Games),
        spec("explore", Discord, Play, &[LINE, GAME], |values| {
            Command::Explore {
                line: values.text(LINE),
                game: values.text(GAME),
            }
        }),
        spec("draw", Everyone, Agree, &[GAME], |values| Command::Offer {
            kind: OfferKind::Draw,
            game: values.text(GAME),
        }),
        spec("takeback", Everyone, Agree, &[GAME], |values| {
            Command::Offer {
                kind: OfferKind::Takeback,
                game: values.text(GAME),
            }
        }),
        spec("resign", Everyone, Agree, &[GAME], |values| {
            Command::Resign {
                game: values.text(GAME),
            }
        }),
        spec("moretime", Discord, Agree, &[TIME, GAME], |values| {
            Command::MoreTime {
                time: values.text(TIME),
                game: values.text(GAME),
            }
        }),
        spec("vacation", Discord, Account, &[DAYS], |values| {
            Command::Vacation {
                days: values.number(DAYS),
            }
        }),
        spec(
            "replay",
            Everyone,
            LookBack,
            &[GAME, FORMAT, MOVE],
            |values| Command::Replay {
                game: values.text(GAME),
                format: values.choice(FORMAT).unwrap_or_default(),
                played: values.number(MOVE).unwrap_or(0) as usize,
            },
        ),
        spec("puzzle", Everyone, Learn, &[GRADE], |values| {
            Command::Puzzle {
                grade: values.choice(GRADE),
            }
        }),
        spec("leaderboard", Everyone, LookBack, &[], |_| {
            Command::Leaderboard
        }),
        spec("profile", Discord, LookBack, &[PLAYER], |values| {
            Command::Profile {
                player: values.user(PLAYER),
            }
        }),
        spec(
            "settings",
            Discord,
            Account,
            &[
                REMINDERS, PREVIEW, FORCED, LANGUAGE, CHALLENGES, BLOCK, UNBLOCK, VIEW, COACH,
            ],
            settings,
        ),
        spec("rules", Everyone, Learn, &[PAGE], |values| Command::Rules {
            page: values.number(PAGE).map_or(0, |page| page as usize - 1),
        }),
        spec("privacy", Discord, Account, &[ACTION], |values| {
            Command::Privacy(values.choice(ACTION).unwrap_or_default())
        }),
        spec("help", Everyone, Account, &[], |_| Command::Help),
        spec("show", Moderators, Moderate, &[], |_| {
            Command::Admin(AdminCommand::Show)
        }),
        spec("channel", Moderators, Moderate, &[CHANNEL], |values| {
            Command::Admin(AdminCommand::Channel(values.channel(CHANNEL)))
        }),
        spec("clock", Moderators, Moderate, &[CLOCK], |values| {
            Command::Admin(AdminCommand::Clock(values.text(CLOCK)))
        }),
        spec("language", Moderators, Moderate, &[LANGUAGE], |values| {
            Command::Admin(AdminCommand::Language(
                values.choice(LANGUAGE).unwrap_or_default(),
            ))
        }),
        spec("end", Moderators, Moderate, &[GAME, RESULT], |values| {
            let game = values.text(GAME);
            let decision = values.choice(RESULT).unwrap_or_default();
            Command::Admin(AdminCommand::End { game, decision })
        }),
        spec("annul", Moderators, Moderate, &[GAME], |values| {
            Command::Admin(AdminCommand::Annul {
                game: values.text(GAME),
            })
        }),
    ]
};

impl Proposal {
    /// What `/samurai challenge` proposes when it is given nothing but an opponent.
    pub fn with_defaults(opponent: Invitee) -> Self {
        let mut values = Values::default();
        values.set(OPPONENT, Value::User(opponent));
        Self::of(&values)
    }

    fn of(values: &Values) -> Self {
        Self {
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
        }
    }
}

fn settings(values: &Values) -> Command {
    let changes = [
        values.choice(REMINDERS).map(Change::Reminders),
        values.flag(PREVIEW).map(Change::Previews),
        values.flag(FORCED).map(Change::ForcedMoves),
        values.choice(LANGUAGE).map(Change::Language),
        values.choice(CHALLENGES).map(Change::Challengers),
        values.choice(VIEW).map(Change::View),
        values
            .flag(COACH)
            .map(|is_on| Change::Coach(if is_on { Coach::On } else { Coach::Off })),
        values.user(BLOCK).map(Change::Block),
        values
            .user(UNBLOCK)
            .and_then(|invitee| Some(Change::Unblock(invitee.person()?.id))),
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
