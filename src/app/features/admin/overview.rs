//! `/samurai-admin show`: what is wrong, the settings, how the club is doing, and what was done last.

use super::{concerns, log, settings};
use crate::app::interaction::moderation::moderated;
use crate::app::interaction::{Context, HandlerResult};
use crate::app::lifecycle::ladder;
use crate::app::protocol::{Button, Control, Message};
use crate::app::wording::{channel_link, say};
use crate::model::{Concern, Deed, ServerId};

const LATEST_DEEDS: usize = 3;

pub fn show(cx: &Context<'_>) -> HandlerResult {
    let words = cx.words;
    let server = moderated(cx)?.id;
    let mut message = settings::show(cx)?.followed_by([
        league_line(cx, server)?,
        ladder_line(cx, server)?,
        month_line(cx, server)?,
    ]);
    // What is wrong has the first claim to the room, and the log has what is left.
    let raised = cx
        .tx
        .concerns(server)?
        .into_iter()
        .rev()
        .map(|it| it.concern);
    let shown = concerns::add(cx, server, raised.collect(), &mut message)?;
    let deeds = log::latest(cx, server)?;
    let mut lines = vec![say!(words, "log-title", days = Deed::DAYS_KEPT)];
    for deed in deeds.iter().take(LATEST_DEEDS) {
        lines.push(log::line(cx, server, deed)?);
    }
    let with_the_log = Message::from(message.text.clone()).followed_by(lines);
    if !deeds.is_empty() && with_the_log.fits() {
        message.text = with_the_log.text;
    }

    let mut buttons = Vec::new();
    if shown.iter().any(|it| it.can_be_tried_again()) {
        buttons.push(Button::new(say!(words, "button-again"), Control::Mend(server)).primary());
    }
    if shown.into_iter().any(Concern::can_be_dismissed) {
        buttons.push(Button::new(
            say!(words, "button-dismiss"),
            Control::DismissConcerns,
        ));
    }
    if !deeds.is_empty() {
        buttons.push(Button::new(say!(words, "button-log"), Control::Log(0)));
    }
    Ok(message.with_buttons(buttons))
}

pub fn dismiss_concerns(cx: &Context<'_>) -> HandlerResult {
    concerns::dismiss(cx, moderated(cx)?.id)?;
    show(cx)
}

fn league_line(cx: &Context<'_>, server: ServerId) -> HandlerResult<String> {
    let words = cx.words;
    let Some(season) = cx.tx.current_season(server)? else {
        return Ok(say!(words, "overview-no-league"));
    };
    let (title, channel) = (
        words.season_title(&season),
        channel_link(season.terms.channel),
    );
    let state = if season.is_signing_up() {
        let entrants = cx.tx.entries(season.id)?.len();
        format!(
            "{} {}",
            say!(words, "overview-entered", entrants = entrants),
            words.start_of(&season, cx.now)
        )
    } else {
        let progress = Vec::from_iter(cx.tx.tables(&season)?.iter().map(|table| table.progress()));
        let played: usize = progress.iter().map(|(played, _)| played).sum();
        let games: usize = progress.iter().map(|(_, games)| games).sum();
        say!(words, "crosstable-progress", played = played, games = games)
    };
    Ok(say!(
        words,
        "overview-league",
        season = title,
        channel = channel,
        state = state
    ))
}

fn ladder_line(cx: &Context<'_>, server: ServerId) -> HandlerResult<String> {
    let title = say!(
        cx.words,
        "ladder-title",
        players = cx.tx.ladder(server)?.0.len()
    );
    Ok(match ladder::own_channel(cx.work(), server)? {
        Some(channel) => format!("{title} · {}", channel_link(channel)),
        None => title,
    })
}

fn month_line(cx: &Context<'_>, server: ServerId) -> HandlerResult<String> {
    let (players, games) = cx
        .tx
        .count_players_and_games(server, cx.now.wall.start_of_month())?;
    Ok(say!(
        cx.words,
        "overview-month",
        players = players,
        games = games
    ))
}
