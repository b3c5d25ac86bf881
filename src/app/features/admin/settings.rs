//! A server's settings, and its club.

use crate::app::interaction::moderation::{change_settings, moderated};
use crate::app::interaction::{Context, HandlerResult, board_option, place};
use crate::app::lifecycle::{club, pairing};
use crate::app::protocol::options::{FEED, LANGUAGE};
use crate::app::protocol::{Button, ChannelKind, Control, Message};
use crate::app::wording::{channel_link, say, small};
use crate::model::{ChannelId, Feed, ServerSettings, TimeControl};

pub fn show(cx: &Context<'_>) -> HandlerResult {
    let words = cx.words;
    let server = moderated(cx)?.id;
    let settings = cx.work().server_settings(server)?;
    let club = cx.tx.club(server)?.map(|club| club.channel);
    let channel = settings.games_channel.map(channel_link);
    let bans = cx.tx.count_bans(server)?;
    let mut values = vec![
        (
            say!(words, "setting-club"),
            club.map_or_else(|| say!(words, "no-club"), channel_link),
        ),
        (
            say!(words, "setting-feed"),
            words.choice_name(FEED, &settings.feed.to_string()),
        ),
        (
            say!(words, "setting-channel"),
            channel.unwrap_or_else(|| say!(words, "any-channel")),
        ),
        (
            say!(words, "setting-clock"),
            words.time_control(settings.clock),
        ),
        (
            say!(words, "setting-board"),
            words.board_name(board_option::usual(cx, &settings)),
        ),
        (
            say!(words, "setting-language"),
            words.choice_name(LANGUAGE, &settings.language.to_string()),
        ),
    ];
    values.extend((bans > 0).then(|| (say!(words, "setting-bans"), bans.to_string())));
    let mut lines = vec![say!(words, "admin-title")];
    for (name, value) in values {
        lines.push(say!(words, "setting", name = name, value = value));
    }
    lines.extend(club.is_none().then(|| small(&say!(words, "club-how"))));
    let close = Button::new(say!(words, "button-close-club"), Control::CloseClub);
    Ok(Message::from_lines(lines).with_buttons(club.map(|_| close)))
}

pub fn change(cx: &Context<'_>, change: impl FnOnce(&mut ServerSettings)) -> HandlerResult {
    let server = change_settings(cx, change)?.id;
    if let Some(channel) = cx.club {
        club::note_change_in(cx.work(), server, channel)?;
    }
    show(cx)
}

pub fn set_clock(cx: &Context<'_>, text: Option<&str>) -> HandlerResult {
    let clock = text.map_or(Ok(TimeControl::DEFAULT), |text| cx.read_time(text))?;
    change(cx, |settings| settings.clock = clock)
}

/// The club's games begin in its channel, so that one must stay open to games.
pub fn set_channel(cx: &Context<'_>, channel: Option<ChannelId>) -> HandlerResult {
    if let Some(club) = cx.club.filter(|&club| channel.is_some_and(|it| it != club)) {
        return Err(say!(cx.words, "channel-not-the-clubs", club = channel_link(club)).into());
    }
    change(cx, |settings| settings.games_channel = channel)
}

pub fn set_feed(cx: &Context<'_>, feed: Feed) -> HandlerResult {
    let server = moderated(cx)?.id;
    let is_new = cx.work().server_settings(server)?.feed != feed;
    change_settings(cx, |settings| settings.feed = feed)?;
    if is_new {
        club::begin_week(cx.work(), server)?;
    }
    let has_nowhere_to_go = cx.club.is_none() && feed != Feed::Off;
    Ok(show(cx)?.headed(has_nowhere_to_go.then(|| say!(cx.words, "feed-needs-club"))))
}

pub fn open_club(cx: &Context<'_>) -> HandlerResult {
    let words = cx.words;
    let here = &cx.request.place;
    if here.kind != ChannelKind::Text {
        return Err(say!(words, "panel-needs-channel").into());
    }
    place::check_permissions(cx)?;
    let server = change_settings(cx, |_| ())?.id;
    let games_channel = cx.work().server_settings(server)?.games_channel;
    if let Some(other) = games_channel.filter(|&it| it != here.channel) {
        return Err(say!(words, "panel-wrong-channel", channel = channel_link(other)).into());
    }
    club::open(cx.work(), server, here.channel, words.language)?;
    pairing::gather_in(cx.work(), server, here.channel)?;

    let mut lines = vec![say!(
        words,
        "panel-posted",
        channel = channel_link(here.channel)
    )];
    if let Some(earlier) = cx.club.filter(|&it| it != here.channel) {
        lines.push(say!(words, "panel-moved", channel = channel_link(earlier)));
    }
    let missing = place::missing_for_a_thread(here);
    if !missing.is_empty() {
        let permissions = words.permissions(&missing);
        lines.push(say!(words, "panel-no-threads", permissions = permissions));
    }
    lines.push(small(&say!(words, "panel-next")));
    Ok(Message::from_lines(lines))
}

pub fn close_club(cx: &Context<'_>) -> HandlerResult {
    club::close(cx.work(), moderated(cx)?.id)?;
    Ok(show(cx)?.headed(say!(cx.words, "club-closed")))
}
