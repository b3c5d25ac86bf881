//! Joining the next season while this one is being played.

use super::entry::{self, check_can_join};
use crate::app::interaction::{Context, HandlerResult};
use crate::app::lifecycle::league::withdrawal;
use crate::app::protocol::{Button, Control, Message};
use crate::app::wording::{date, say};
use crate::model::{DAY, Season, Table, WallTime};
use crate::store::StoreResult;

/// A line and a button for somebody who is not playing in this season, if another is to follow it.
pub(super) fn offer(cx: &Context<'_>, season: &Season) -> HandlerResult<Option<(String, Button)>> {
    let words = cx.words;
    if !is_open(season) || withdrawal::is_taking_part(cx.work(), season, cx.me)? {
        return Ok(None);
    }
    let date = date(likely_start(cx, season)?);
    Ok(Some(
        if cx.tx.early_entries(season.terms.server)?.contains(&cx.me) {
            let leave = Button::new(
                say!(words, "button-leave"),
                Control::LeaveNextSeason(season.id),
            );
            (say!(words, "next-season-entered", date = date), leave)
        } else {
            let join = Button::new(
                say!(words, "button-join-next"),
                Control::JoinNextSeason(season.id),
            );
            (say!(words, "next-season-open", date = date), join.primary())
        },
    ))
}

/// The button outlives its season, and then joins the sign-up that has followed.
pub fn join(cx: &Context<'_>, season: &Season) -> HandlerResult {
    let server = season.terms.server;
    if let Some(next) = cx.tx.season_after(season.id)? {
        return entry::join(cx, &next);
    } else if !is_open(season) {
        return Err(say!(cx.words, "next-season-none").into());
    } else if withdrawal::is_taking_part(cx.work(), season, cx.me)? {
        return Err(say!(cx.words, "next-season-carried-over").into());
    }
    let tables = cx.tx.tables(season)?;
    let mut entries = cx.tx.early_entries(server)?;
    entries.extend(
        tables
            .iter()
            .flat_map(Table::remaining)
            .map(|row| row.entrant.player),
    );
    check_can_join(cx, season, &entries)?;
    cx.remember_me_on(cx.server()?)?;
    cx.tx.add_early_entry(server, cx.me)?;
    let (line, button) = offer(cx, season)?.unzip();
    Ok(Message::from_lines(line).with_buttons(button))
}

pub fn leave(cx: &Context<'_>, season: &Season) -> HandlerResult {
    if let Some(next) = cx.tx.season_after(season.id)? {
        return entry::leave(cx, next);
    }
    cx.tx.remove_early_entry(season.terms.server, cx.me)?;
    Ok(say!(cx.words, "next-season-left").into())
}

fn is_open(season: &Season) -> bool {
    season.is_playing() && season.terms.repeats
}

/// This season is taken to last as long as the one before, or else until its overtime.
fn likely_start(cx: &Context<'_>, season: &Season) -> StoreResult<WallTime> {
    let now = cx.now.playing;
    let began = season.due(now).unwrap_or(now) - Season::TIME_BEFORE_OVERTIME;
    let last_length = season
        .previous
        .map(|it| cx.tx.length_of_season(it))
        .transpose()?;
    let end = began
        + last_length
            .flatten()
            .unwrap_or(Season::TIME_BEFORE_OVERTIME);
    Ok(cx.now.at(end.max(now + DAY) + Season::USUAL_SIGN_UP).wall)
}
