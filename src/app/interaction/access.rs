//! Who is on the server and can see a channel, as Discord has said for this very request.

use std::collections::{BTreeMap, BTreeSet};

use super::context::Context;
use super::error::{HandlerError, HandlerResult};
use super::place;
use crate::app::wording::{channel_link, say};
use crate::model::{Access, AccessQuery, AccessReport, ChannelId, ServerId, Sight, UserId};

/// Ends the request for now if Discord has yet to be asked, and refuses it if Discord has not said.
pub fn to_channel(
    cx: &Context<'_>,
    server: ServerId,
    channel: ChannelId,
    people: &[UserId],
) -> HandlerResult<AccessReport> {
    let lookups = &cx.request.lookups;
    let mut known = BTreeMap::new();
    let mut can_host_games = BTreeSet::new();
    for report in &lookups.reports {
        if (report.server, report.channel) == (server, Some(channel)) {
            known.extend(&report.people);
            can_host_games.extend(&report.can_host_games);
        }
    }
    if place::is_within(&cx.request.place, channel) {
        known.insert(cx.me, Access::FULL);
    }
    if cx.is_at_the_table() {
        known.extend(people.iter().map(|&person| (person, Access::FULL)));
    }
    let unknown = Vec::from_iter(people.iter().copied().filter(|it| !known.contains_key(it)));
    let channel = Some(channel);
    if unknown.is_empty() {
        Ok(AccessReport {
            people: known,
            can_host_games,
            ..AccessReport::new(server, channel)
        })
    } else if lookups.has_failed {
        Err(say!(cx.words, "access-unknown").into())
    } else {
        Err(HandlerError::NeedsLookup(AccessQuery {
            server,
            channel,
            people: unknown,
        }))
    }
}

/// Has Discord asked whether these people are still members. The answer is stored by the time that
/// the request comes again, and the request goes on without it if there is none.
pub fn refresh_membership(
    cx: &Context<'_>,
    server: ServerId,
    people: Vec<UserId>,
) -> HandlerResult<()> {
    if people.is_empty()
        || cx.request.lookups.has_failed
        || cx.is_at_the_table()
        || cx.tx.is_read_only
    {
        return Ok(());
    }
    Err(HandlerError::NeedsLookup(AccessQuery {
        server,
        channel: None,
        people,
    }))
}

/// Why `person` can be given no game in `channel`, in words for the asker.
pub fn obstacle(
    cx: &Context<'_>,
    report: &AccessReport,
    channel: ChannelId,
    person: UserId,
) -> HandlerResult<Option<String>> {
    let words = cx.words;
    let channel = channel_link(channel);
    let player = || cx.mention(person, report.server);
    Ok(match report.of(person) {
        Some(access) if person == cx.me => access
            .is_shut_out()
            .then(|| say!(words, "you-cannot-see", channel = channel)),
        Some(Access::Left) => Some(say!(words, "player-has-left", player = player()?)),
        Some(Access::Member {
            sight: Sight::Hidden,
            ..
        }) => Some(say!(
            words,
            "player-cannot-see",
            player = player()?,
            channel = channel
        )),
        Some(Access::Member {
            is_timed_out: true, ..
        }) => Some(say!(words, "challenge-unwelcome", player = player()?)),
        Some(Access::Member { .. }) | None => None,
    })
}

/// Refuses the request unless `person` could play a game here.
pub fn check_can_play_in(
    cx: &Context<'_>,
    server: ServerId,
    channel: ChannelId,
    person: UserId,
) -> HandlerResult<()> {
    let report = to_channel(cx, server, channel, &[person])?;
    obstacle(cx, &report, channel, person)?.map_or(Ok(()), |why| Err(why.into()))
}
