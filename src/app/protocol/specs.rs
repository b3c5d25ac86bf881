//! The one table of commands, from which come Discord's registration, the terminal's parser and
//! the help.

use super::command::{
    AdminCommand, Change, Command, FeedChanges, LeagueChanges, LeagueCommand, LeagueProposal,
    Proposal, TogetherChanges,
};
use super::options::*;
use crate::model::{Coach, OfferKind};

pub const ROOT: &str = "samurai";
pub const ADMIN_ROOT: &str = "samurai-admin";

pub struct Spec {
    /// The name of a command in a group is two words, of which the first is the group's.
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
    Compete,
    Agree,
    LookBack,
    Account,
    Moderate,
}

pub const COMMANDS: &[Spec] = {
    use Audience::{Discord, Everyone, Moderators};
    use Topic::{Account, Agree, Compete, Learn, LookBack, Moderate, Play};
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
        spec("home", Discord, Learn, &[], |_| Command::Home),
        spec("learn", Everyone, Learn, &[], |_| Command::Learn),
        spec(
            "challenge",
            Everyone,
            Play,
            &[OPPONENT, COLOUR, CLOCK, RATED, LEVEL, BOARD],
            |values| Command::Challenge(Proposal::of(values)),
        ),
        spec("play", Discord, Play, &[GAMES], |values| Command::Play {
            games: values.number(GAMES),
        }),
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
        spec("league", Discord, Compete, &[], |_| Command::League),
        spec("ladder", Discord, Compete, &[], |_| Command::Ladder),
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
        spec("watch", Discord, LookBack, &[], |_| Command::Watch),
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
                REMINDERS,
                PREVIEW,
                FORCED,
                LANGUAGE,
                CHALLENGES,
                BLOCK,
                UNBLOCK,
                VIEW,
                COACH,
                TURNS,
                DIGEST_HOUR,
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
        spec("panel", Moderators, Moderate, &[], |_| {
            Command::Admin(AdminCommand::Panel)
        }),
        spec("move", Moderators, Moderate, &[], |_| {
            Command::Admin(AdminCommand::Move)
        }),
        spec("alerts", Moderators, Moderate, &[DMS], |values| {
            Command::Admin(AdminCommand::Alerts(values.flag(DMS).unwrap_or(true)))
        }),
        spec(
            "feed",
            Moderators,
            Moderate,
            &[FEED, POSTS_PUZZLES, PUZZLE_HOUR],
            change_feed,
        ),
        spec(
            "together",
            Moderators,
            Moderate,
            &[WINDOW, END, ENABLED],
            change_together,
        ),
        spec(
            "board",
            Moderators,
            Moderate,
            &[SERVERS_BOARD, FILE],
            |values| {
                Command::Admin(AdminCommand::Board {
                    board: values.text(SERVERS_BOARD),
                    file: values.file(FILE),
                })
            },
        ),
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
        spec(
            "ban",
            Moderators,
            Moderate,
            &[NAMED_PLAYER, REASON],
            |values| {
                Command::Admin(AdminCommand::Ban {
                    player: values.user(NAMED_PLAYER),
                    reason: values.text(REASON),
                })
            },
        ),
        spec("unban", Moderators, Moderate, &[NAMED_PLAYER], |values| {
            Command::Admin(AdminCommand::Unban {
                player: values.user(NAMED_PLAYER),
            })
        }),
        spec("export", Moderators, Moderate, &[], |_| {
            Command::Admin(AdminCommand::Export)
        }),
        spec(
            "league open",
            Moderators,
            Compete,
            &[NAME, SIGN_UP_DAYS, LEAGUE_CLOCK, REPEAT, ROLE],
            open_league,
        ),
        spec(
            "league set",
            Moderators,
            Compete,
            &[NAME, NEW_CLOCK, ROLE, NEW_REPEAT, NEW_CHANNEL],
            change_league,
        ),
        spec("league start", Moderators, Compete, &[], |_| {
            league(LeagueCommand::Start)
        }),
        spec("league cancel", Moderators, Compete, &[], |_| {
            league(LeagueCommand::Cancel)
        }),
        spec(
            "league remove",
            Moderators,
            Compete,
            &[NAMED_PLAYER],
            |values| {
                let player = values.user(NAMED_PLAYER);
                league(LeagueCommand::Remove { player })
            },
        ),
        spec("league export", Moderators, Compete, &[SEASON], |values| {
            league(LeagueCommand::Export {
                season: values.number(SEASON),
            })
        }),
    ]
};

fn change_feed(values: &Values) -> Command {
    Command::Admin(AdminCommand::Feed(FeedChanges {
        feed: values.choice(FEED),
        posts_puzzles: values.flag(POSTS_PUZZLES),
        puzzle_hour: values.number(PUZZLE_HOUR),
    }))
}

fn change_together(values: &Values) -> Command {
    Command::Admin(AdminCommand::Together(TogetherChanges {
        window: values.text(WINDOW),
        is_enabled: values.flag(ENABLED),
        ends_the_game: values.flag(END).unwrap_or(false),
    }))
}

fn league(command: LeagueCommand) -> Command {
    Command::Admin(AdminCommand::League(command))
}

fn open_league(values: &Values) -> Command {
    league(LeagueCommand::Open(LeagueProposal {
        name: values.text(NAME),
        days: values.number(SIGN_UP_DAYS),
        clock: values.text(LEAGUE_CLOCK),
        repeats: values.flag(REPEAT).unwrap_or(true),
        role: values.role(ROLE),
    }))
}

fn change_league(values: &Values) -> Command {
    league(LeagueCommand::Set(LeagueChanges {
        name: values.text(NAME),
        clock: values.text(NEW_CLOCK),
        role: values.role(ROLE),
        repeats: values.flag(NEW_REPEAT),
        channel: values.channel(NEW_CHANNEL),
    }))
}

fn settings(values: &Values) -> Command {
    let changes = [
        values.choice(REMINDERS).map(Change::Reminders),
        values.number(DIGEST_HOUR).map(Change::Hour),
        values.choice(TURNS).map(Change::Turns),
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
    pub fn find(root: &str, name: &str) -> Option<&'static Self> {
        let is_it = |spec: &&Self| spec.root() == root && spec.name == name;
        COMMANDS.iter().find(is_it)
    }

    /// Its descriptions are under this in the locales. The two roots may have commands of one name.
    pub fn key(&self) -> String {
        match self.audience {
            Audience::Everyone | Audience::Discord => self.name.to_owned(),
            Audience::Moderators => format!("admin-{}", self.name.replace(' ', "-")),
        }
    }

    /// The command of which this is a subcommand.
    pub fn root(&self) -> &'static str {
        match self.audience {
            Audience::Everyone | Audience::Discord => ROOT,
            Audience::Moderators => ADMIN_ROOT,
        }
    }

    /// Its group and its own name there, if it is in a group.
    pub fn in_group(&self) -> Option<(&'static str, &'static str)> {
        self.name.split_once(' ')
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
