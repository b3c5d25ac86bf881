//! Makes the tasks that take seconds: reviews and animations.

use crate::app::interaction::{Context, HandlerResult};
use crate::app::protocol::{Task, TaskKind};
use crate::app::wording::say;
use crate::engine::review::NODES;
use crate::model::StoredGame;

/// This is the only way to the engine's opinion, which a running game must not have.
pub fn review(cx: &Context<'_>, game: StoredGame, page: usize) -> HandlerResult<Task> {
    if game.is_running() {
        return Err(say!(cx.words, "review-running").into());
    }
    Ok(cx.task(TaskKind::Review {
        game: Box::new(game),
        page,
        nodes: NODES,
    }))
}

pub fn animation(cx: &Context<'_>, game: StoredGame) -> Task {
    cx.task(TaskKind::Animation {
        bottom: game.bottom_for(cx.me),
        game: Box::new(game),
    })
}
