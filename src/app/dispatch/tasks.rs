//! Hands each task to its feature. Front ends call these, away from the app.

use crate::app::features::account::export;
use crate::app::features::replay::review::Review;
use crate::app::features::replay::share;
use crate::app::protocol::{Button, Control, Message, Task, TaskKind};
use crate::app::wording::{Words, say};
use crate::engine::review::{Remark, review};
use crate::model::{Ending, GameId};

/// What to show while the task runs.
pub fn placeholder(task: &Task) -> Message {
    let words = Words(task.language);
    match task.kind {
        TaskKind::Review { .. } => say!(words, "review-wait").into(),
        TaskKind::Animation { .. } => say!(words, "gif-wait").into(),
        TaskKind::Export(_) => say!(words, "export-wait").into(),
    }
}

/// What to show if the task cannot be run.
pub fn excuse(task: &Task) -> Message {
    let words = Words(task.language);
    let control = match task.kind {
        TaskKind::Review { ref game, page, .. } => Control::Review(game.id, page),
        TaskKind::Animation { ref game, .. } => Control::Animate(game.id),
        TaskKind::Export(_) => Control::Export,
    };
    let again = Button::new(say!(words, "button-again"), control);
    Message::from(say!(words, "busy")).with_buttons([again])
}

/// What a task has made.
pub struct Outcome {
    pub message: Message,
    /// Give this to the app before the message is shown, as its controls need it.
    pub review: Option<(GameId, Vec<Remark>)>,
}

impl From<Message> for Outcome {
    fn from(message: Message) -> Self {
        let review = None;
        Self { message, review }
    }
}

pub fn run(task: &Task) -> Outcome {
    let words = Words(task.language);
    match task.kind {
        TaskKind::Review {
            ref game,
            page,
            nodes,
        } => {
            let remarks = &review(&game.state, game.ending.and_then(Ending::winner), nodes);
            Outcome {
                message: Review {
                    words,
                    game,
                    remarks,
                }
                .page(page),
                review: Some((game.id, remarks.clone())),
            }
        }
        TaskKind::Animation { ref game, bottom } => share::animation(words, game, bottom).into(),
        TaskKind::Export(ref exporter) => match exporter.export(task.user) {
            Ok(data) => export::message(words, &data).into(),
            Err(error) => {
                tracing::error!(%error, "an export failed");
                Message::from(say!(words, "fault")).into()
            }
        },
    }
}
