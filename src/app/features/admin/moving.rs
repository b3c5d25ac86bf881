//! `/samurai-admin move`: a new channel for an activity and its running games.

use super::club::{self, RunningGames};
use crate::app::interaction::moderation::{
    change_settings, log, moderated, organise, promise_of_alerts,
};
use crate::app::interaction::{Context, HandlerResult, place};
use crate::app::lifecycle::{activities, relocation};
use crate::app::protocol::{Button, ChannelKind, Control, Message};
use crate::app::wording::{channel_link, say};
use crate::model::{Activity, ChannelId, ChannelState, Deed, GameId, ServerId};

/// Running games come along, so it asks first. If nothing is stranded, it offers each activity.
pub fn ask(cx: &Context<'_>) -> HandlerResult {
    let words = cx.words;
    let server = moderated(cx)?.id;
    let channel = channel_link(cx.request.place.channel);
    let stranded = activities_among(&to_move(cx, server, None)?);
    let mut buttons = Vec::new();
    let question = if stranded.is_empty() {
        for activity in Activity::ALL {
            if !to_move(cx, server, Some(activity))?.is_empty() {
                let label = format!("➜ {}", words.activities(&[activity]));
                buttons.push(Button::new(label, Control::MoveHere(activity)));
            }
        }
        if buttons.is_empty() {
            return Err(say!(words, "move-nothing").into());
        }
        say!(words, "move-which", channel = &channel)
    } else {
        check_channel(cx, server, &stranded)?;
        buttons.push(Button::new(say!(words, "button-confirm"), Control::MoveStranded).primary());
        say!(
            words,
            "move-ask",
            channel = &channel,
            what = words.activities(&stranded)
        )
    };
    buttons.push(words.cancel_button());
    let mut lines = vec![question, say!(words, "move-who-sees")];
    if stranded.contains(&Activity::Club) || cx.club_channel() == Some(cx.request.place.channel) {
        lines.push(say!(words, "move-into-the-club"));
    }
    Ok(Message::from_lines(lines).with_buttons(buttons))
}

/// Moves the `chosen` activity, or else all that are stranded.
pub fn move_here(cx: &Context<'_>, chosen: Option<Activity>) -> HandlerResult {
    let (words, work) = (cx.words, cx.work());
    let (server, here) = (moderated(cx)?.id, cx.request.place.channel);
    let moves = to_move(cx, server, chosen)?;
    let moving = activities_among(&moves);
    check_channel(cx, server, &moving)?;
    for &(activity, from) in &moves {
        match activity {
            Activity::Club => club::put_here(cx, server, RunningGames::Move)?,
            Activity::League | Activity::Ladder => {
                relocation::move_competition(work, server, activity, from, here)?;
                relocation::move_games(work, server, activity, from, here, GameId(0))?;
            }
            Activity::Games => drop(change_settings(cx, |it| it.games_channel = Some(here))?),
        }
        organise(cx, activity, here)?;
    }
    for &(_, from) in &moves {
        activities::forget_if_unused(work, server, from)?;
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

/// The other channels that the `chosen` activity lives in. With none chosen, each activity whose
/// channel is shut or gone, with that channel.
fn to_move(
    cx: &Context<'_>,
    server: ServerId,
    chosen: Option<Activity>,
) -> HandlerResult<Vec<(Activity, ChannelId)>> {
    let mut moves = Vec::new();
    for home in cx.tx.home_channels_on(server)? {
        for activity in activities::living_in(cx.work(), server, home.channel)? {
            let is_meant = chosen.map_or(home.state != ChannelState::Open, |it| it == activity);
            if is_meant && home.channel != cx.request.place.channel {
                moves.push((activity, home.channel));
            }
        }
    }
    Ok(moves)
}

fn activities_among(moves: &[(Activity, ChannelId)]) -> Vec<Activity> {
    let is_among = |activity: &Activity| moves.iter().any(|(it, _)| it == activity);
    Activity::ALL.into_iter().filter(is_among).collect()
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
