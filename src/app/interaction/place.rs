//! Whether games can be played where a request comes from.

use super::context::Context;
use super::error::HandlerResult;
use crate::app::protocol::{ChannelKind, Permission, Place};
use crate::app::wording::{channel_link, say};
use crate::model::{ChannelId, ChannelState};

/// Threads and forum posts count as part of their channel.
pub fn check_games_channel(cx: &Context<'_>, wanted: Option<ChannelId>) -> HandlerResult<()> {
    let place = &cx.request.place;
    match wanted.filter(|&wanted| !is_within(place, wanted)) {
        Some(wanted) if cx.tx.channel_state(wanted)? == ChannelState::Gone => {
            check_open(cx, wanted)
        }
        Some(wanted) => Err(say!(cx.words, "wrong-channel", channel = channel_link(wanted)).into()),
        None => Ok(()),
    }
}

/// Why whatever lives in `channel` is waiting, if it is.
pub fn closure(cx: &Context<'_>, channel: ChannelId) -> HandlerResult<Option<String>> {
    Ok(match cx.tx.channel_state(channel)? {
        ChannelState::Open => None,
        ChannelState::Shut { .. } => Some(say!(
            cx.words,
            "channel-shut",
            channel = channel_link(channel)
        )),
        ChannelState::Gone => Some(say!(cx.words, "channel-gone")),
    })
}

pub fn check_open(cx: &Context<'_>, channel: ChannelId) -> HandlerResult<()> {
    closure(cx, channel)?.map_or(Ok(()), |why| Err(why.into()))
}

/// A league needs a thread for each of its games.
pub fn check_fit_for_a_league(cx: &Context<'_>) -> HandlerResult<()> {
    let here = &cx.request.place;
    if here.kind != ChannelKind::Text {
        return Err(say!(cx.words, "league-needs-channel").into());
    }
    check_permissions(cx)?;
    let missing = missing_for_a_thread(here);
    if !missing.is_empty() {
        let permissions = cx.words.permissions(&missing);
        return Err(say!(cx.words, "league-needs-threads", permissions = permissions).into());
    }
    Ok(())
}

/// Whether the request comes from `channel` or from a thread in it, so that its sender can see it.
pub fn is_within(place: &Place, channel: ChannelId) -> bool {
    place.channel == channel
        || matches!(place.kind, ChannelKind::Thread { parent, .. } if parent == channel)
}

pub fn check_permissions(cx: &Context<'_>) -> HandlerResult<()> {
    cx.check_installation()?;
    let place = &cx.request.place;
    // Discord lists only a few permissions for a DM, where the bot can always post.
    if place.server.is_none() {
        return Ok(());
    }
    let send = match place.kind {
        ChannelKind::Thread { .. } => Permission::SendInThreads,
        _ => Permission::SendMessages,
    };
    let missing = place.missing_of(&[Permission::ViewChannel, send, Permission::AttachFiles]);
    if missing.is_empty() {
        return Ok(());
    }
    let permissions = cx.words.permissions(&missing);
    Err(say!(cx.words, "missing-permissions", permissions = permissions).into())
}

pub fn missing_for_a_thread(place: &Place) -> Vec<Permission> {
    match place.kind {
        ChannelKind::Text => {
            place.missing_of(&[Permission::CreateThreads, Permission::SendInThreads])
        }
        _ => Vec::new(),
    }
}
