//! What needs a moderator, as they meet it in a reply, and what they can do about it.

use crate::app::interaction::moderation::moderated;
use crate::app::interaction::{Context, HandlerResult};
use crate::app::lifecycle::concerns;
use crate::app::protocol::Message;
use crate::app::wording::say;
use crate::model::{Activity, Concern, PlayerSettings, ServerId};
use crate::store::StoreResult;

/// Puts what no moderator has been told of above the message.
pub fn add_untold(cx: &Context<'_>, message: &mut Message) -> StoreResult {
    let Some(server) = cx.server_id() else {
        return Ok(());
    };
    add(cx, server, concerns::untold(cx.work(), server)?, message).map(drop)
}

/// Puts as many of `concerns` above the message as it has room for, and gives those.
pub(super) fn add(
    cx: &Context<'_>,
    server: ServerId,
    concerns: Vec<Concern>,
    message: &mut Message,
) -> StoreResult<Vec<Concern>> {
    let mut shown = Vec::new();
    for concern in concerns {
        let Some(text) = concerns::describe(cx.work(), cx.words, server, concern)? else {
            continue;
        };
        let longer = Message::from(message.text.clone()).headed(text);
        if longer.fits() {
            message.text = longer.text;
            shown.push(concern);
            if !cx.tx.is_read_only {
                cx.tx.set_told(server, concern)?;
            }
        }
    }
    Ok(shown)
}

/// Tries again whatever has been refused, and brings back the posts that stay away.
pub fn mend(cx: &Context<'_>, server: ServerId) -> HandlerResult {
    check_may_mend(cx, server)?;
    if let Some(mut club) = cx.tx.club(server)? {
        club.panel.deletions = club.panel.deletions.min(1);
        cx.tx.save_club(&club)?;
    }
    if let Some(season) = cx.tx.current_season(server)? {
        cx.tx.forget_deletions(season.id)?;
    }
    cx.tx.hurry_role_notices(server)?;
    cx.tx.set_channel_alarms_on(server, cx.now.playing)?;
    dismiss(cx, server)?;
    Ok(say!(cx.words, "mend-begun").into())
}

pub(super) fn dismiss(cx: &Context<'_>, server: ServerId) -> StoreResult {
    let raised = cx.tx.concerns(server)?.into_iter().map(|it| it.concern);
    raised
        .filter(|it| it.can_be_dismissed())
        .try_for_each(|it| cx.tx.remove_concern(server, it))
}

/// A DM does not show who is a moderator, so there it takes one of the server's organisers.
fn check_may_mend(cx: &Context<'_>, server: ServerId) -> HandlerResult<()> {
    let mut may_mend = cx.server_id().is_some() && moderated(cx)?.id == server;
    for activity in Activity::ALL {
        may_mend |= cx.server_id().is_none() && cx.tx.organiser(server, activity)? == Some(cx.me);
    }
    match may_mend {
        true => Ok(()),
        false => Err(say!(cx.words, "unknown-request").into()),
    }
}

pub fn set_alerts(cx: &Context<'_>, wants_dms: bool) -> HandlerResult {
    let settings = PlayerSettings {
        mutes_alerts: !wants_dms,
        ..cx.settings
    };
    cx.remember_me()?;
    cx.tx.save_settings(cx.me, settings, cx.request.language)?;
    Ok(match wants_dms {
        true => say!(cx.words, "alerts-on").into(),
        false => say!(cx.words, "alerts-off").into(),
    })
}
