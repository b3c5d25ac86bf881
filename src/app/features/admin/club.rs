//! Opening the club, and closing it.

use super::settings;
use crate::app::interaction::moderation::{
    change_settings, log, moderated, organise, promise_of_alerts,
};
use crate::app::interaction::{Context, HandlerResult, place};
use crate::app::lifecycle::{club, club_puzzle, pairing, relocation};
use crate::app::protocol::{Button, ChannelKind, Control, Message};
use crate::app::wording::{channel_link, date_and_time, say, small};
use crate::model::{Activity, ChannelState, Deed, GameId, ServerId};
use crate::store::Progress;

/// It asks first in a channel whose games have been private.
pub fn ask_to_open(cx: &Context<'_>) -> HandlerResult {
    let words = cx.words;
    let here = cx.request.place.channel;
    check_channel(cx)?;
    let mut games = cx.tx.summaries_in(here, Progress::Running, 1)?;
    games.extend(cx.tx.summaries_in(here, Progress::Finished, 1)?);
    if games.is_empty() || cx.club_channel() == Some(here) {
        return open(cx);
    }
    let confirm = Button::new(say!(words, "button-confirm"), Control::OpenClub);
    Ok(
        Message::from(say!(words, "panel-ask", channel = channel_link(here)))
            .with_buttons([confirm.primary(), words.cancel_button()]),
    )
}

pub fn open(cx: &Context<'_>) -> HandlerResult {
    let words = cx.words;
    let here = &cx.request.place;
    let server = check_channel(cx)?;
    put_here(cx, server, RunningGames::MoveIfStranded)?;
    relocation::rehome_competitions(cx.work(), server)?;
    log(cx, &Deed::new("panel").in_channel(here.channel))?;

    let mut lines = vec![say!(
        words,
        "panel-posted",
        channel = channel_link(here.channel)
    )];
    if let Some(earlier) = cx.club_channel().filter(|&it| it != here.channel) {
        lines.push(say!(words, "panel-moved", channel = channel_link(earlier)));
    }
    let missing = place::missing_for_a_thread(here);
    if !missing.is_empty() {
        let permissions = words.permissions(&missing);
        lines.push(say!(words, "panel-no-threads", permissions = permissions));
    }
    if let Some(due) = club_puzzle::next_post(cx.work(), server)? {
        lines.push(say!(words, "panel-puzzle", date = date_and_time(due)));
    }
    lines.push(small(&say!(words, "panel-next")));
    lines.extend(promise_of_alerts(cx));
    Ok(Message::from_lines(lines))
}

/// Which of the club's running games come along. Everybody could watch them already.
#[derive(PartialEq, Eq)]
pub(super) enum RunningGames {
    Move,
    MoveIfStranded,
}

pub(super) fn put_here(
    cx: &Context<'_>,
    server: ServerId,
    games: RunningGames,
) -> HandlerResult<()> {
    let (work, here) = (cx.work(), cx.request.place.channel);
    let earlier = cx.tx.club_even_if_gone(server)?;
    club::open(work, server, here, cx.words.language)?;
    organise(cx, Activity::Club, here)?;
    pairing::gather_in(work, server, here)?;
    // The server's own game is always where the club is.
    if let Some(id) = cx.tx.running_vote_game(server)?
        && cx.tx.summary(id)?.is_some_and(|game| game.began_in != here)
    {
        relocation::move_game(work, id, here)?;
    }
    if let Some(lost) = earlier.filter(|it| it.channel != here)
        && (games == RunningGames::Move || cx.tx.channel_state(lost.channel)? != ChannelState::Open)
    {
        let after = GameId(lost.first_game.0.saturating_sub(1));
        relocation::move_games(work, server, Activity::Club, lost.channel, here, after)?;
    }
    Ok(())
}

fn check_channel(cx: &Context<'_>) -> HandlerResult<ServerId> {
    let here = &cx.request.place;
    let server = change_settings(cx, |_| ())?.id;
    if here.kind != ChannelKind::Text {
        return Err(say!(cx.words, "panel-needs-channel").into());
    }
    place::check_permissions(cx)?;
    let games_channel = cx.work().server_settings(server)?.games_channel;
    if let Some(other) = games_channel.filter(|&it| it != here.channel) {
        return Err(say!(
            cx.words,
            "panel-wrong-channel",
            channel = channel_link(other)
        )
        .into());
    }
    Ok(server)
}

pub fn close(cx: &Context<'_>) -> HandlerResult {
    club::close(cx.work(), moderated(cx)?.id)?;
    log(cx, &Deed::new("panel").with("off"))?;
    Ok(settings::show(cx)?.headed(say!(cx.words, "club-closed")))
}
