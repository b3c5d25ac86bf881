//! `/samurai-admin move`: a new channel for whatever has lost its own.

use super::club;
use crate::app::interaction::moderation::{
    change_settings, log, moderated, organise, promise_of_alerts,
};
use crate::app::interaction::{Context, HandlerResult, place};
use crate::app::lifecycle::{activities, relocation};
use crate::app::protocol::{ChannelKind, Message};
use crate::app::wording::{channel_link, say};
use crate::model::{Activity, ChannelId, ChannelState, Deed, ServerId};

pub fn move_here(cx: &Context<'_>) -> HandlerResult {
    let words = cx.words;
    let (server, here) = (moderated(cx)?.id, cx.request.place.channel);
    let stranded = stranded(cx, server)?;
    let is_stranded = |activity: &Activity| stranded.iter().any(|(it, _)| it == activity);
    let moving = Vec::from_iter(Activity::ALL.into_iter().filter(is_stranded));
    check_channel(cx, server, &moving)?;
    for &(activity, from) in &stranded {
        match activity {
            Activity::Club => club::put_here(cx, server)?,
            Activity::League | Activity::Ladder => {
                relocation::move_competition(cx.work(), server, activity, from, here)?
            }
            Activity::Games => drop(change_settings(cx, |it| it.games_channel = Some(here))?),
        }
        organise(cx, activity, here)?;
    }
    for &(_, from) in &stranded {
        activities::forget_if_unused(cx.work(), server, from)?;
    }
    log(cx, &Deed::new("move").in_channel(here))?;

    let channel = channel_link(here);
    let mut lines = vec![say!(
        words,
        "move-done",
        channel = &channel,
        what = words.activities(&moving)
    )];
    lines.extend(
        moving
            .contains(&Activity::Club)
            .then(|| say!(words, "panel-posted", channel = &channel)),
    );
    lines.extend(promise_of_alerts(cx));
    Ok(Message::from_lines(lines))
}

/// Each activity whose channel is shut or gone, with that channel.
fn stranded(cx: &Context<'_>, server: ServerId) -> HandlerResult<Vec<(Activity, ChannelId)>> {
    let mut stranded = Vec::new();
    for home in cx.tx.home_channels_on(server)? {
        if home.state != ChannelState::Open && home.channel != cx.request.place.channel {
            let living = activities::living_in(cx.work(), server, home.channel)?;
            stranded.extend(living.into_iter().map(|activity| (activity, home.channel)));
        }
    }
    Ok(stranded)
}

fn check_channel(cx: &Context<'_>, server: ServerId, moving: &[Activity]) -> HandlerResult<()> {
    let words = cx.words;
    if moving.is_empty() {
        return Err(say!(words, "move-nothing").into());
    } else if cx.request.place.kind != ChannelKind::Text {
        return Err(say!(words, "move-needs-channel").into());
    } else if !moving.contains(&Activity::Games) {
        place::check_games_channel(cx, cx.work().server_settings(server)?.games_channel)?;
    }
    if moving.contains(&Activity::League) {
        place::check_fit_for_a_league(cx)
    } else {
        place::check_permissions(cx)
    }
}
