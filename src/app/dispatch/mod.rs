//! Hands a request to its feature. Whatever needs two features is here too.

mod admin_commands;
mod commands;
mod controls;
mod first_game;
pub mod notices;
mod rate_limit;
mod sharing;
mod suggest;
mod suggest_games;
mod targets;
pub mod tasks;
mod unknown_press;

use crate::app::features::admin;
use crate::app::interaction::{Context, HandlerResult};
use crate::app::protocol::{Action, Reply, Source};
use crate::app::wording::say;
use crate::store::StoreResult;
pub use rate_limit::RateLimit;

pub fn dispatch(cx: &Context<'_>) -> HandlerResult<Reply> {
    check_no_erasure(cx)?;
    match &cx.request.action {
        Action::Command(command) => commands::run(cx, command),
        Action::Press(press, source) => controls::press(cx, press, *source),
        Action::Suggest(typing) => suggest::suggest(cx, typing).map(Reply::Suggestions),
        Action::UnknownPress(source) => unknown_press::answer(cx, *source).map(Reply::Private),
        Action::Unknown => Err(say!(cx.words, "unknown-request").into()),
    }
}

/// Puts what no moderator has been told of above a reply that only the asker sees.
pub fn add_concerns(cx: &Context<'_>, reply: &mut Reply) -> StoreResult {
    match (reply, &cx.request.action) {
        (Reply::Private(message), _)
        | (Reply::Update(message), Action::Press(_, Source::Private)) => {
            admin::concerns::add_untold(cx, message)
        }
        _ => Ok(()),
    }
}

/// Data that is half deleted is neither shown nor added to.
fn check_no_erasure(cx: &Context<'_>) -> HandlerResult<()> {
    if cx.tx.is_erasing_player(cx.me)? {
        return Err(say!(cx.words, "erase-busy").into());
    }
    match cx.server_id() {
        Some(server) if cx.tx.is_erasing_server(server)? => {
            Err(say!(cx.words, "erase-server-busy").into())
        }
        _ => Ok(()),
    }
}
