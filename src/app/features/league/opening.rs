//! Opening a league, with all that must be right before it runs unattended.

use crate::app::interaction::moderation::change_settings;
use crate::app::interaction::{Context, HandlerResult, place};
use crate::app::lifecycle::league::sign_up;
use crate::app::protocol::command::LeagueProposal;
use crate::app::protocol::options::{LONGEST_LEAGUE_NAME, Role, RoleFlaw};
use crate::app::protocol::{ChannelKind, Message, Permission};
use crate::app::wording::{channel_link, say, small};
use crate::model::{LeagueTerms, Season, ServerSettings, TimeControl, cleaned_text};

pub fn open(cx: &Context<'_>, proposal: &LeagueProposal) -> HandlerResult {
    let words = cx.words;
    let server = change_settings(cx, |_| ())?.id;
    if let Some(current) = cx.tx.current_season(server)? {
        let (season, channel) = (
            words.season_title(&current),
            channel_link(current.terms.channel),
        );
        return Err(say!(words, "league-exists", season = season, channel = channel).into());
    }
    let settings = cx.work().server_settings(server)?;
    check_channel(cx, &settings)?;
    let terms = LeagueTerms {
        server,
        channel: cx.request.place.channel,
        name: name(cx, proposal.name.as_deref())?,
        language: words.language,
        clock: clock(cx, &settings, proposal.clock.as_deref())?,
        repeats: proposal.repeats,
        role: proposal.role.map(|role| role.id),
    };
    proposal.role.map_or(Ok(()), |role| check_role(cx, role))?;
    let days = proposal.days.unwrap_or(Season::USUAL_SIGN_UP_DAYS);
    let season = sign_up::open(cx.work(), &terms, days, None)?;
    tracing::info!(%server, moderator = %cx.me, "a moderator opened a league");
    let mut lines = vec![say!(
        words,
        "league-opened",
        season = words.season_title(&season),
        days = days
    )];
    lines.push(if terms.repeats {
        say!(words, "league-repeats", days = Season::USUAL_SIGN_UP_DAYS)
    } else {
        say!(words, "league-once")
    });
    lines.extend(terms.role.map(|_| say!(words, "league-role-passes")));
    lines.extend((!terms.clock.stops_for_vacation()).then(|| {
        say!(
            words,
            "league-short-clock",
            shortest = words.span(TimeControl::SHORTEST_TO_STOP)
        )
    }));
    lines.push(small(&say!(words, "league-next")));
    Ok(Message::from_lines(lines))
}

fn check_channel(cx: &Context<'_>, settings: &ServerSettings) -> HandlerResult<()> {
    let here = &cx.request.place;
    if here.kind != ChannelKind::Text {
        return Err(say!(cx.words, "league-needs-channel").into());
    }
    if let Some(other) = settings.games_channel.filter(|&it| it != here.channel) {
        return Err(say!(
            cx.words,
            "league-wrong-channel",
            channel = channel_link(other)
        )
        .into());
    }
    place::check_permissions(cx)?;
    let missing = place::missing_for_a_thread(here);
    if !missing.is_empty() {
        let permissions = cx.words.permissions(&missing);
        return Err(say!(cx.words, "league-needs-threads", permissions = permissions).into());
    }
    Ok(())
}

fn name(cx: &Context<'_>, typed: Option<&str>) -> HandlerResult<Option<String>> {
    let most = usize::from(LONGEST_LEAGUE_NAME);
    if typed.is_some_and(|name| name.chars().count() > most) {
        return Err(say!(cx.words, "league-long-name", most = most).into());
    }
    Ok(typed.and_then(|name| cleaned_text(name, most)))
}

/// Without a clock, no season would end.
fn clock(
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

fn check_role(cx: &Context<'_>, role: Role) -> HandlerResult<()> {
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
