//! Hands each task to its feature. Front ends call these, away from the app.

use std::fmt::Display;

use crate::app::features::account::export;
use crate::app::features::admin::results;
use crate::app::features::league;
use crate::app::features::learn::own_games;
use crate::app::features::replay::review::Review;
use crate::app::features::replay::share;
use crate::app::protocol::{Button, Control, Message, Task, TaskKind};
use crate::app::wording::{Words, say};
use crate::engine::review::{Remark, review};
use crate::model::{Ending, GameId, Mistake, UserId};
use crate::store::{StoreResult, Tx};

/// What to show while the task runs.
pub fn placeholder(task: &Task) -> Message {
    let words = words_of(task);
    match task.kind {
        TaskKind::Review { .. } => say!(words, "review-wait").into(),
        TaskKind::Mistakes { .. } => say!(words, "mistakes-wait").into(),
        TaskKind::Animation { .. } | TaskKind::SharedAnimation { .. } => {
            say!(words, "gif-wait").into()
        }
        TaskKind::Export(_) | TaskKind::Results(..) | TaskKind::Season(..) => {
            say!(words, "export-wait").into()
        }
    }
}

/// What to show if the task cannot be run.
pub fn excuse(task: &Task) -> Message {
    let words = words_of(task);
    let control = match task.kind {
        TaskKind::Review { ref game, page, .. } => Control::Review(game.id, page),
        TaskKind::Mistakes { .. } => Control::Mistakes,
        TaskKind::Animation { ref game, .. } => Control::Animate(game.id),
        TaskKind::SharedAnimation { ref game, .. } => Control::ShareGame(game.id),
        TaskKind::Export(_) => Control::Export,
        TaskKind::Results(..) => Control::ExportResults,
        TaskKind::Season(_, season) => Control::ExportSeason(season),
    };
    let again = Button::new(say!(words, "button-again"), control);
    Message::from(say!(words, "busy")).with_buttons([again])
}

/// What a task has made.
pub struct Outcome {
    pub message: Message,
    /// This is for the whole channel, and goes out before `message` says that it has.
    pub public: Option<Message>,
    /// Give this to the app before the message is shown, as its controls need it.
    pub findings: Option<Findings>,
}

/// What a task has worked out that is worth keeping.
pub enum Findings {
    Review(GameId, Vec<Remark>),
    Mistakes {
        player: UserId,
        games: Vec<GameId>,
        mistakes: Vec<Mistake>,
    },
}

impl Findings {
    pub fn save(&self, tx: &Tx<'_>) -> StoreResult {
        match self {
            Self::Review(game, remarks) => tx.save_review(*game, remarks),
            Self::Mistakes {
                player,
                games,
                mistakes,
            } => tx.save_mistakes(*player, games, mistakes),
        }
    }
}

impl From<Message> for Outcome {
    fn from(message: Message) -> Self {
        Self {
            message,
            public: None,
            findings: None,
        }
    }
}

pub fn run(task: &Task) -> Outcome {
    let words = words_of(task);
    let mut outcome = make(words, task);
    words.lead_home(&mut outcome.message);
    outcome
}

fn make(words: Words, task: &Task) -> Outcome {
    match task.kind {
        TaskKind::Review {
            ref game,
            page,
            ref reader,
            nodes,
        } => {
            let remarks = &review(&game.state, game.ending.and_then(Ending::winner), nodes);
            Outcome {
                message: Review {
                    words,
                    game,
                    remarks,
                    reader,
                }
                .page(page),
                public: None,
                findings: Some(Findings::Review(game.id, remarks.clone())),
            }
        }
        TaskKind::Mistakes {
            ref games,
            ref tried,
            waiting,
        } => {
            let mistakes = own_games::mistakes_in(games, task.user);
            let new = mistakes.iter().filter(|it| !tried.contains(&it.id));
            Outcome {
                message: own_games::findings(words, games.len(), new.count(), waiting),
                public: None,
                findings: Some(Findings::Mistakes {
                    player: task.user,
                    games: games.iter().map(|game| game.id).collect(),
                    mistakes,
                }),
            }
        }
        TaskKind::Animation {
            ref game,
            bottom,
            ref share,
        } => share::animation(words, game, bottom)
            .with_buttons(share.clone())
            .into(),
        TaskKind::SharedAnimation {
            ref game,
            language,
            ref credit,
        } => Outcome {
            message: say!(words, "shared").into(),
            public: Some(share::public_animation(Words::of(language), game, credit)),
            findings: None,
        },
        TaskKind::Export(ref exporter) => {
            let data = exporter.export(task.user);
            or_apology(words, data.map(|data| export::message(words, &data)))
        }
        TaskKind::Results(ref exporter, server) => {
            let write = || results::message(words, &exporter.results(server)?);
            or_apology(words, write())
        }
        TaskKind::Season(ref exporter, season) => {
            let write = || league::export::message(words, &exporter.season(season)?);
            or_apology(words, write())
        }
    }
}

fn or_apology(words: Words, export: Result<Message, impl Display>) -> Outcome {
    let message = export.unwrap_or_else(|error| {
        tracing::error!(%error, "an export failed");
        say!(words, "fault").into()
    });
    message.into()
}

fn words_of(task: &Task) -> Words {
    Words {
        language: task.language,
        front_end: task.front_end,
    }
}
