//! A server's settings.

use crate::app::interaction::moderation::{
    change_settings, log, moderated, organise, promise_of_alerts,
};
use crate::app::interaction::{Context, HandlerResult, board_option};
use crate::app::lifecycle::{club, club_puzzle};
use crate::app::protocol::options::{FEED, LANGUAGE};
use crate::app::protocol::{Button, Control, Message};
use crate::app::wording::{channel_link, say, small};
use crate::model::{
    Activity, ChannelId, Deed, LanguageChoice, ServerId, ServerSettings, TimeControl,
};

pub fn show(cx: &Context<'_>) -> HandlerResult {
    let words = cx.words;
    let server = moderated(cx)?.id;
    let settings = cx.work().server_settings(server)?;
    let club = cx.tx.club_even_if_gone(server)?.map(|club| club.channel);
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
            say!(words, "puzzle-of-the-day"),
            daily_puzzle(cx, server, &settings)?,
        ),
        (
            say!(words, "button-together"),
            match settings.plays_together {
                true => say!(
                    words,
                    "setting-window",
                    window = words.span(settings.vote_window.get())
                ),
                false => say!(words, "setting-off"),
            },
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

fn daily_puzzle(
    cx: &Context<'_>,
    server: ServerId,
    settings: &ServerSettings,
) -> HandlerResult<String> {
    let words = cx.words;
    let is_resting =
        cx.tx.club(server)?.is_some() && club_puzzle::next_post(cx.work(), server)?.is_none();
    Ok(match settings.posts_puzzles {
        false => say!(words, "setting-off"),
        true if is_resting => say!(words, "setting-puzzle-resting"),
        true => say!(
            words,
            "setting-puzzle-hour",
            hour = format!("{:02}:00", settings.puzzle_hour)
        ),
    })
}

pub fn change(
    cx: &Context<'_>,
    deed: &Deed,
    change: impl FnOnce(&mut ServerSettings),
) -> HandlerResult {
    let server = change_settings(cx, change)?.id;
    log(cx, deed)?;
    if let Some(channel) = cx.club_channel() {
        club::note_change_in(cx.work(), server, channel)?;
    }
    show(cx)
}

pub fn set_clock(cx: &Context<'_>, text: Option<&str>) -> HandlerResult {
    let clock = text.map_or(Ok(TimeControl::DEFAULT), |text| cx.read_time(text))?;
    change(cx, &Deed::new("clock").with(clock), |it| it.clock = clock)
}

pub fn set_language(cx: &Context<'_>, choice: LanguageChoice) -> HandlerResult {
    change(cx, &Deed::new("language").with(choice), |it| {
        it.language = choice
    })
}

/// The club's games begin in its channel, so that one must stay open to games.
pub fn set_channel(cx: &Context<'_>, channel: Option<ChannelId>) -> HandlerResult {
    if let Some(club) = cx
        .club_channel()
        .filter(|&club| channel.is_some_and(|it| it != club))
    {
        return Err(say!(cx.words, "channel-not-the-clubs", club = channel_link(club)).into());
    }
    let deed = Deed::new("channel").in_channel(channel);
    let settings = change(cx, &deed, |it| it.games_channel = channel)?;
    let Some(channel) = channel else {
        return Ok(settings);
    };
    organise(cx, Activity::Games, channel)?;
    Ok(settings.followed_by(promise_of_alerts(cx)))
}
