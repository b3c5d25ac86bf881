//! Hands a request to its feature. Whatever needs two features is here too.

mod admin_commands;
mod commands;
mod controls;
pub mod notices;
mod rate_limit;
mod sharing;
mod suggest;
mod suggest_games;
mod targets;
pub mod tasks;
mod unknown_press;

use crate::app::features::admin;
use crate::app::interaction::{Context, HandlerError, HandlerResult};
use crate::app::protocol::command::Command;
use crate::app::protocol::{Action, Control, Reply, Source};
use crate::app::wording::say;
use crate::store::StoreResult;
pub use rate_limit::RateLimit;

/// Whatever only the asker sees, even a refusal, leads home.
pub fn dispatch(cx: &Context<'_>) -> HandlerResult<Reply> {
    let mut outcome = hand_on(cx);
    match (&mut outcome, &cx.request.action) {
        (_, Action::Command(Command::Home)) => {}
        (_, Action::Press(press, _)) if press.control == Control::Home => {}
        (Ok(Reply::Private(message)), _)
        | (Ok(Reply::Update(message)), Action::Press(_, Source::Private)) => {
            cx.words.lead_home(message)
        }
        (Err(HandlerError::Refusal(message)), _) => cx.words.lead_home(message),
        _ => {}
    }
    outcome
}

fn hand_on(cx: &Context<'_>) -> HandlerResult<Reply> {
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
