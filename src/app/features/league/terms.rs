//! What must be true of a league's terms, whether it is opened or changed.

use crate::app::interaction::{Context, HandlerResult};
use crate::app::protocol::Permission;
use crate::app::protocol::options::{LONGEST_LEAGUE_NAME, Role, RoleFlaw};
use crate::app::wording::{channel_link, say};
use crate::model::{ChannelId, ServerSettings, TimeControl, cleaned_text};

pub fn check_is_open_to_games(
    cx: &Context<'_>,
    settings: &ServerSettings,
    channel: ChannelId,
) -> HandlerResult<()> {
    match settings.games_channel.filter(|&it| it != channel) {
        Some(other) => Err(say!(
            cx.words,
            "league-wrong-channel",
            channel = channel_link(other)
        )
        .into()),
        None => Ok(()),
    }
}

pub fn warning_of_a_short_clock(cx: &Context<'_>, clock: TimeControl) -> Option<String> {
    let shortest = cx.words.span(TimeControl::SHORTEST_TO_STOP);
    (!clock.stops_for_vacation()).then(|| say!(cx.words, "league-short-clock", shortest = shortest))
}

pub fn name(cx: &Context<'_>, typed: Option<&str>) -> HandlerResult<Option<String>> {
    let most = usize::from(LONGEST_LEAGUE_NAME);
    if typed.is_some_and(|name| name.chars().count() > most) {
        return Err(say!(cx.words, "league-long-name", most = most).into());
    }
    Ok(typed.and_then(|name| cleaned_text(name, most)))
}

/// Without a clock, no season would end.
pub fn clock(
    cx: &Context<'_>,
    settings: &ServerSettings,
    typed: Option<&str>,
) -> HandlerResult<TimeControl> {
    match (
        typed.map(|text| cx.read_time(text)).transpose()?,
        settings.clock,
    ) {
        (Some(TimeControl::None), _) => Err(say!(cx.words, "league-needs-clock").into()),
        (None, TimeControl::None) => Ok(TimeControl::DEFAULT),
        (Some(clock), _) | (None, clock) => Ok(clock),
    }
}

pub fn check_role(cx: &Context<'_>, role: Role) -> HandlerResult<()> {
    let words = cx.words;
    let missing = cx.request.place.missing_of(&[Permission::ManageRoles]);
    let refusal = match role.flaw {
        Some(RoleFlaw::CanModerate) => say!(words, "role-moderates"),
        Some(RoleFlaw::Automatic) => say!(words, "role-automatic"),
        _ if !missing.is_empty() => say!(
            words,
            "role-needs-permission",
            permission = words.permissions(&missing)
        ),
        Some(RoleFlaw::AboveTheBot) => say!(words, "role-above-me"),
        None => return Ok(()),
    };
    Err(refusal.into())
}
