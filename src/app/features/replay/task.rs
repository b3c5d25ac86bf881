//! Makes and runs the tasks that take seconds: reviews and animations.

use super::review::Review;
use super::share;
use crate::app::interaction::{Context, HandlerResult};
use crate::app::protocol::{Button, Control, Message, Task, TaskKind};
use crate::app::wording::{Words, say};
use crate::engine::review::NODES;
use crate::model::StoredGame;

/// This is the only way to the engine's opinion, which a running game must not have.
pub fn review(cx: &Context<'_>, game: StoredGame, page: usize) -> HandlerResult<Task> {
    if game.is_running() {
        return Err(say!(cx.words, "review-running").into());
    }
    Ok(Task {
        game: Box::new(game),
        language: cx.words.0,
        kind: TaskKind::Review { page, nodes: NODES },
    })
}

pub fn animation(cx: &Context<'_>, game: StoredGame) -> Task {
    let bottom = game.bottom_for(cx.me);
    Task {
        game: Box::new(game),
        language: cx.words.0,
        kind: TaskKind::Animation { bottom },
    }
}

/// What to show while the task runs.
pub fn placeholder(task: &Task) -> Message {
    let words = Words(task.language);
    match task.kind {
        TaskKind::Review { .. } => say!(words, "review-wait").into(),
        TaskKind::Animation { .. } => say!(words, "gif-wait").into(),
    }
}

/// What to show if the task cannot be run.
pub fn excuse(task: &Task) -> Message {
    let words = Words(task.language);
    let control = match task.kind {
        TaskKind::Review { page, .. } => Control::Review(task.game.id, page),
        TaskKind::Animation { .. } => Control::Animate(task.game.id),
    };
    let again = Button::new(say!(words, "button-again"), control);
    Message::from(say!(words, "busy")).with_buttons([again])
}

pub fn run(task: &Task) -> Message {
    let words = Words(task.language);
    let game = &task.game;
    match task.kind {
        TaskKind::Review { page, nodes } => Review { words, game }.page(page, nodes),
        TaskKind::Animation { bottom } => share::animation(words, game, bottom),
    }
}
