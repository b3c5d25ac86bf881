//! Changing a league's terms while it runs.

use super::organising::current;
use super::terms;
use crate::app::interaction::moderation::{log, organise};
use crate::app::interaction::{Context, HandlerResult, access, place};
use crate::app::lifecycle::league::{posts, role, sign_up};
use crate::app::lifecycle::relocation;
use crate::app::protocol::command::LeagueChanges;
use crate::app::protocol::{Button, Control, Message, Permission};
use crate::app::wording::{channel_link, say, small};
use crate::model::{Activity, ChannelId, Concern, Deed, Season, SeasonId};

/// With no change, it shows the terms as they are.
pub fn set(cx: &Context<'_>, changes: &LeagueChanges) -> HandlerResult {
    let before = current(cx, None)?;
    let server = before.terms.server;
    let settings = cx.work().server_settings(server)?;
    let mut season = before.clone();
    let mut logged = Vec::new();
    if changes.name.is_some() {
        season.terms.name = terms::name(cx, changes.name.as_deref())?;
        logged.push("name".to_owned());
    }
    if changes.clock.is_some() {
        // The divisions that are still to start would get the new clock.
        if cx.tx.is_starting_divisions(server, season.id)? {
            return Err(say!(cx.words, "league-is-starting").into());
        }
        season.terms.clock = terms::clock(cx, &settings, changes.clock.as_deref())?;
        logged.push(format!("clock {}", season.terms.clock));
    }
    if let Some(role) = changes.role {
        terms::check_role(cx, role)?;
        season.terms.role = Some(role.id);
        logged.push("role".to_owned());
    }
    if let Some(repeats) = changes.repeats {
        season.terms.repeats = repeats;
        logged.push(format!("repeat {repeats}"));
    }
    let channel = changes.channel.filter(|&it| it != before.terms.channel);
    if let Some(channel) = channel {
        terms::check_is_open_to_games(cx, &settings, channel)?;
        check_channel(cx, &season, channel)?;
        logged.push("channel".to_owned());
    }
    if logged.is_empty() {
        return Ok(summary(cx, &season));
    }
    save(cx, &before, &season)?;
    if let Some(channel) = channel {
        relocation::move_competition(
            cx.work(),
            server,
            Activity::League,
            before.terms.channel,
            channel,
        )?;
        organise(cx, Activity::League, channel)?;
        season.terms.channel = channel;
    }
    log(
        cx,
        &Deed::new("league set")
            .with(logged.join(", "))
            .in_channel(channel),
    )?;
    Ok(summary(cx, &season))
}

pub fn drop_role(cx: &Context<'_>, id: SeasonId) -> HandlerResult {
    let before = current(cx, Some(id))?;
    let mut season = before.clone();
    season.terms.role = None;
    save(cx, &before, &season)?;
    log(cx, &Deed::new("league set").with("role"))?;
    Ok(summary(cx, &season))
}

pub fn make_last(cx: &Context<'_>, id: SeasonId) -> HandlerResult {
    let before = current(cx, Some(id))?;
    let mut season = before.clone();
    season.terms.repeats = false;
    save(cx, &before, &season)?;
    log(cx, &Deed::new("league set").with("repeat false"))?;
    Ok(say!(
        cx.words,
        "league-last-season",
        season = cx.words.season_title(&season)
    )
    .into())
}

fn save(cx: &Context<'_>, before: &Season, season: &Season) -> HandlerResult<()> {
    let work = cx.work();
    cx.tx.save_terms(season)?;
    if season.terms.role != before.terms.role {
        cx.tx
            .remove_concern(season.terms.server, Concern::RoleRefused)?;
        role::replace(work, season)?;
    }
    sign_up::set_a_date(work, season.clone())?;
    let mut standing = season.standing_posts().into_iter();
    Ok(standing.try_for_each(|post| posts::refresh(work, season, post))?)
}

/// The moderator must be able to see it, and the bot to give each game a thread there.
fn check_channel(cx: &Context<'_>, season: &Season, channel: ChannelId) -> HandlerResult<()> {
    if channel == cx.request.place.channel {
        return place::check_fit_for_a_league(cx);
    }
    let bot = cx.request.bot.id;
    let found = access::to_channel(cx, season.terms.server, channel, &[cx.me, bot])?;
    if let Some(obstacle) = access::obstacle(cx, &found, channel, cx.me)? {
        return Err(obstacle.into());
    } else if !found.can_host_games.contains(&bot) {
        let permissions = cx.words.permissions(&Permission::FOR_GAMES);
        return Err(say!(
            cx.words,
            "league-unfit-channel",
            channel = channel_link(channel),
            permissions = permissions
        )
        .into());
    }
    Ok(())
}

fn summary(cx: &Context<'_>, season: &Season) -> Message {
    let (words, terms) = (cx.words, &season.terms);
    let clock = words.time_control(terms.clock);
    let mut lines = vec![
        format!(
            "**{}** · {}",
            words.season_title(season),
            channel_link(terms.channel)
        ),
        match season.has_begun() {
            true => say!(words, "league-next-clock", clock = clock),
            false => say!(words, "league-clock", clock = clock),
        },
        match terms.repeats {
            true => say!(words, "league-repeats", days = Season::USUAL_SIGN_UP_DAYS),
            false => say!(words, "league-once"),
        },
    ];
    lines.extend(terms.role.map(|_| say!(words, "league-role-passes")));
    lines.extend(terms::warning_of_a_short_clock(cx, terms.clock));
    lines.push(small(&say!(words, "league-set-how")));
    let no_role = Button::new(
        say!(words, "button-no-role"),
        Control::DropLeagueRole(season.id),
    );
    Message::from_lines(lines).with_buttons(terms.role.map(|_| no_role))
}
