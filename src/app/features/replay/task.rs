//! Makes the tasks that take seconds: reviews and animations.

use super::review::Review;
use super::share;
use crate::app::interaction::{Context, HandlerResult};
use crate::app::protocol::{Action, Reply, ReviewReader, Source, Task, TaskKind};
use crate::app::wording::say;
use crate::engine::review::NODES;
use crate::model::StoredGame;

/// This is the only way to the engine's opinion, which a running game must not have. A
/// review that has been kept is shown at once.
pub fn review(cx: &Context<'_>, game: StoredGame, page: usize) -> HandlerResult<Reply> {
    if game.is_running() {
        return Err(say!(cx.words, "review-running").into());
    }
    cx.check_may_review(&game)?;
    let reader = ReviewReader {
        colour: game.colour_of(cx.me),
        bottom: cx.bottom_of(&game),
        rated: cx.rated_positions(game.state.board())?,
    };
    if let Some(remarks) = cx.tx.review(game.id)? {
        let review = Review {
            words: cx.words,
            game: &game,
            remarks: &remarks,
            reader: &reader,
        };
        return Ok(match cx.request.action {
            Action::Press(_, Source::Private) => Reply::Update(review.page(page)),
            _ => Reply::Private(review.page(page)),
        });
    }
    Ok(Reply::Later(cx.task(TaskKind::Review {
        game: Box::new(game),
        page,
        reader,
        nodes: NODES,
    })))
}

pub fn animation(cx: &Context<'_>, game: StoredGame) -> Task {
    cx.task(TaskKind::Animation {
        bottom: cx.bottom_of(&game),
        share: share::button(cx, &game),
        game: Box::new(game),
    })
}
