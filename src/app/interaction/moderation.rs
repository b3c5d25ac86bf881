//! Who may moderate, and what all their commands begin with.

use super::context::Context;
use super::error::HandlerResult;
use crate::app::protocol::Server;
use crate::app::protocol::options::Invitee;
use crate::app::wording::say;
use crate::model::{Player, ServerSettings};

/// Discord hides the commands from others, but a server can change that, and buttons outlive roles.
pub fn moderated(cx: &Context<'_>) -> HandlerResult<Server> {
    let server = cx.server()?;
    if !cx.request.is_moderator {
        return Err(say!(cx.words, "needs-moderator").into());
    }
    Ok(server)
}

/// Makes a moderator's `change` to the settings. It also stores a server that is not stored yet.
pub fn change_settings(
    cx: &Context<'_>,
    change: impl FnOnce(&mut ServerSettings),
) -> HandlerResult<Server> {
    let server = moderated(cx)?;
    cx.check_installation()?;
    let mut settings = cx.work().server_settings(server.id)?;
    change(&mut settings);
    cx.tx.save_server(server.id, settings, server.language)?;
    Ok(server)
}

/// The person whom a command names.
pub fn person<'a>(cx: &Context<'_>, named: Option<&'a Invitee>) -> HandlerResult<&'a Player> {
    let named = named.ok_or_else(|| say!(cx.words, "unknown-request"))?;
    Ok(named
        .person()
        .ok_or_else(|| say!(cx.words, "not-for-bots"))?)
}
