//! `/samurai play`: a game against whoever else wants one.

use std::time::Duration;

use crate::app::interaction::{Context, HandlerResult, access, place};
use crate::app::lifecycle::challenges::{self, MOST_RUNNING_GAMES};
use crate::app::lifecycle::{listing, pairing, waiting_alerts};
use crate::app::protocol::{Button, ChannelKind, Control, Message};
use crate::app::wording::{channel_link, say, small};
use crate::model::{Challengers, ChannelId, GameSummary, Seek, ServerId};
use crate::store::Progress;

/// A second press this soon after a game has begun is not a wish for another.
const DOUBLE_TAP: Duration = Duration::from_secs(10);

/// With `games`, the asker is kept in that many paired games from now on.
pub fn find(cx: &Context<'_>, games: Option<u32>) -> HandlerResult {
    let server = cx.server()?;
    let work = cx.work();
    let channel = meeting_place(cx, server.id)?;
    check_can_play(cx, server.id)?;
    cx.remember_me_on(server)?;

    if games.is_none()
        && let Some(game) = cx
            .tx
            .paired_game_since(server.id, cx.me, cx.now.steady - DOUBLE_TAP)?
    {
        return report(cx, server.id, channel, cx.tx.summary(game)?.as_slice());
    }
    let people = pairing::people_to_look_up(work, server.id, channel, cx.me)?;
    let found = access::to_channel(cx, server.id, channel, &people)?;
    if let Some(obstacle) = access::obstacle(cx, &found, channel, cx.me)? {
        return Err(obstacle.into());
    }
    let before = cx.tx.running_summaries_of(cx.me, Some(server.id))?;
    if let Some(games) = games {
        cx.tx.save_seek(&Seek {
            server: server.id,
            player: cx.me,
            channel,
            games,
        })?;
        pairing::follow_seek(work, channel, cx.me, &found)?;
    } else {
        pairing::find_a_game(work, channel, cx.me, &found)?;
    }
    let mut started = cx.tx.running_summaries_of(cx.me, Some(server.id))?;
    started.retain(|game| before.iter().all(|old| old.id != game.id));
    report(cx, server.id, channel, &started)
}

pub fn stop(cx: &Context<'_>) -> HandlerResult {
    pairing::stop(cx.work(), cx.server()?.id, cx.me)?;
    Ok(say!(cx.words, "pairing-stopped").into())
}

/// The asker wants to be told when somebody waits for a game, or no longer does.
pub fn set_alerts(cx: &Context<'_>, is_wanted: bool) -> HandlerResult {
    let words = cx.words;
    let server = cx.server()?;
    let news = if is_wanted {
        cx.check_not_banned(server.id)?;
        let channel = meeting_place(cx, server.id)?;
        let found = access::to_channel(cx, server.id, channel, &[cx.me])?;
        if let Some(obstacle) = access::obstacle(cx, &found, channel, cx.me)? {
            return Err(obstacle.into());
        }
        cx.remember_me_on(server)?;
        cx.tx.add_waiting_alert(server.id, cx.me, channel)?;
        let most = waiting_alerts::MOST_IGNORED;
        say!(
            words,
            "waiting-alerts-on",
            channel = channel_link(channel),
            most = most
        )
    } else {
        cx.tx.remove_waiting_alert(server.id, cx.me)?;
        say!(words, "waiting-alerts-off")
    };
    Ok(Message::from(news).with_buttons([words.waiting_alerts_button(!is_wanted)]))
}

/// Players are paired only within a channel, since one of them may be unable to see another.
fn meeting_place(cx: &Context<'_>, server: ServerId) -> HandlerResult<ChannelId> {
    let here = &cx.request.place;
    if let Some(club) = cx.club_channel().filter(|&club| club != here.channel) {
        cx.check_installation()?;
        return Ok(club);
    }
    place::check_games_channel(cx, cx.work().server_settings(server)?.games_channel)?;
    place::check_permissions(cx)?;
    // Nobody else would come to look in a game's thread.
    if let ChannelKind::Thread { parent, .. } = here.kind {
        for progress in [Progress::Running, Progress::Finished] {
            let latest = cx.tx.summaries_in(here.channel, progress, 1)?;
            if latest.iter().any(|game| game.began_in == parent) {
                return Ok(parent);
            }
        }
    }
    Ok(here.channel)
}

fn check_can_play(cx: &Context<'_>, server: ServerId) -> HandlerResult<()> {
    let words = cx.words;
    cx.check_not_banned(server)?;
    if cx.tx.vacation(cx.me)?.is_some() {
        return Err(say!(words, "pairing-on-vacation").into());
    }
    if !challenges::has_room(cx.work(), server, cx.me)? {
        return Err(say!(words, "too-many-games", most = MOST_RUNNING_GAMES).into());
    }
    if cx.settings.challengers == Challengers::Nobody {
        return Err(say!(words, "pairing-nobody").into());
    }
    Ok(())
}

fn report(
    cx: &Context<'_>,
    server: ServerId,
    channel: ChannelId,
    started: &[GameSummary],
) -> HandlerResult {
    let words = cx.words;
    let mut lines = Vec::new();
    let mut buttons = Vec::new();
    if let Some(first) = started.first() {
        lines.push(say!(words, "paired", games = started.len()));
        for game in started {
            lines.push(listing::game(cx.work(), words, game)?);
        }
        buttons.push(
            Button::new(say!(words, "button-open-board"), Control::Board(first.id)).primary(),
        );
    }
    let is_waiting = pairing::waiting(cx.work(), server, cx.me)?.is_some();
    if is_waiting {
        lines.push(say!(
            words,
            "pairing-waiting",
            channel = channel_link(channel)
        ));
        if cx.settings.challengers == Challengers::Opponents {
            lines.push(small(&say!(words, "pairing-opponents-only")));
        }
        if started.is_empty() {
            let computer = say!(words, "button-play-meanwhile");
            buttons.push(Button::new(computer, Control::Opponents).primary());
        }
    }
    lines.extend(place::closure(cx, channel)?);
    let seek = cx.tx.seek(server, cx.me)?;
    lines.extend(seek.map(|seek| say!(words, "pairing-kept", games = seek.games)));
    if is_waiting || seek.is_some() {
        buttons.push(Button::new(
            say!(words, "button-stop"),
            Control::StopPairing,
        ));
    }
    Ok(Message::from_lines(lines).with_buttons(buttons))
}
