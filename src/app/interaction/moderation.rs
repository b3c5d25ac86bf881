//! Who may moderate, and what all their commands begin with.

use super::context::Context;
use super::error::HandlerResult;
use crate::app::lifecycle::activities;
use crate::app::protocol::Server;
use crate::app::protocol::options::Invitee;
use crate::app::wording::{say, small};
use crate::model::{Activity, ChannelId, Deed, Player, ServerSettings};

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

/// Notes in the server's log what the asker has done.
pub fn log(cx: &Context<'_>, deed: &Deed) -> HandlerResult<()> {
    let server = moderated(cx)?.id;
    tracing::info!(%server, moderator = %cx.me, command = deed.command, "a moderator has acted");
    // An export works while nothing can be saved, and on a server of which nothing is stored.
    if cx.tx.is_read_only || cx.tx.server(server)?.is_none() {
        return Ok(());
    }
    cx.tx.save_member(&cx.request.user, server)?;
    cx.remember_me()?;
    Ok(cx.tx.add_deed(server, cx.me, deed, cx.now)?)
}

/// The asker has given the activity `channel`, and is the one to tell when it needs a moderator.
pub fn organise(cx: &Context<'_>, activity: Activity, channel: ChannelId) -> HandlerResult<()> {
    let server = moderated(cx)?;
    cx.remember_me_on(server)?;
    cx.tx.set_organiser(server.id, activity, cx.me)?;
    Ok(activities::settle_in(cx.work(), server.id, channel)?)
}

/// Tells a new organiser of the DMs that they may get.
pub fn promise_of_alerts(cx: &Context<'_>) -> Option<String> {
    (!cx.settings.mutes_alerts).then(|| small(&say!(cx.words, "alerts-will-come")))
}

/// The person whom a command names.
pub fn person<'a>(cx: &Context<'_>, named: Option<&'a Invitee>) -> HandlerResult<&'a Player> {
    let named = named.ok_or_else(|| say!(cx.words, "unknown-request"))?;
    Ok(named
        .person()
        .ok_or_else(|| say!(cx.words, "not-for-bots"))?)
}
