//! Taking a vacation, and cutting it short.

use crate::app::interaction::{Context, HandlerResult};
use crate::app::lifecycle;
use crate::app::protocol::{Button, Control, Message};
use crate::app::wording::{date_and_time, say, small};
use crate::model::{DAY, MINUTE, TimeControl, Vacation, whole_days};

const OFFERED_DAYS: [u32; 4] = [1, 3, 7, 14];

/// Offers a few lengths, or shows the vacation that has begun.
pub fn ask(cx: &Context<'_>) -> HandlerResult {
    let words = cx.words;
    if let Some(current) = cx.tx.vacation(cx.me)? {
        return status(cx, &current);
    }
    let left = words.vacation_days(lifecycle::vacations::allowance_left(cx.work(), cx.me)?);
    let button = |days| Button::new(words.span(DAY * days), Control::TakeVacation(days));
    let lines = [
        say!(words, "vacation-ask"),
        say!(words, "profile-vacation", left = left),
    ];
    Ok(Message::from_lines(lines).with_buttons(OFFERED_DAYS.map(button)))
}

pub fn take_as_offered(cx: &Context<'_>, days: u32) -> HandlerResult {
    if !OFFERED_DAYS.contains(&days) {
        return Err(say!(cx.words, "unknown-request").into());
    }
    take(cx, Some(days))
}

/// Starts a vacation of `days`, or of all that is left. During one, shows it or changes its length.
pub fn take(cx: &Context<'_>, days: Option<u32>) -> HandlerResult {
    let work = cx.work();
    if days.is_none()
        && let Some(current) = cx.tx.vacation(cx.me)?
    {
        return status(cx, &current);
    }
    lifecycle::vacations::end(work, cx.me)?;
    let left = lifecycle::vacations::allowance_left(work, cx.me)?;
    if left < MINUTE {
        return Err(say!(
            cx.words,
            "vacation-used-up",
            days = whole_days(Vacation::ALLOWANCE)
        )
        .into());
    }
    match cx.request.place.server {
        Some(here) => cx.remember_me_on(here)?,
        None => cx.remember_me()?,
    }
    let mut was_seeking = false;
    for server in cx.tx.servers_of(cx.me)? {
        was_seeking |= cx.tx.seek(server, cx.me)?.is_some()
            || lifecycle::pairing::waiting(work, server, cx.me)?.is_some();
    }
    let vacation = Vacation {
        player: cx.me,
        start: cx.now.playing,
        finish: cx.now.playing + days.map_or(left, |days| left.min(DAY * days)),
    };
    lifecycle::vacations::start(work, &vacation)?;
    let mut message = status(cx, &vacation)?;
    if was_seeking {
        message.text = format!("{}\n{}", message.text, say!(cx.words, "pairing-stopped"));
    }
    Ok(message)
}

pub fn cut_short(cx: &Context<'_>, start: i64) -> HandlerResult {
    if cx
        .tx
        .vacation(cx.me)?
        .is_none_or(|current| current.start.0 != start)
    {
        return Err(say!(cx.words, "vacation-already-over").into());
    }
    lifecycle::vacations::end(cx.work(), cx.me)?;
    let left = cx
        .words
        .span(lifecycle::vacations::allowance_left(cx.work(), cx.me)?);
    let lines = [
        say!(cx.words, "vacation-over"),
        say!(cx.words, "vacation-left", left = left),
    ];
    Ok(Message::from_lines(lines))
}

fn status(cx: &Context<'_>, vacation: &Vacation) -> HandlerResult {
    let words = cx.words;
    let until = date_and_time(cx.now.at(vacation.finish).wall);
    let games = cx.tx.running_games_of(cx.me, None)?;
    let running_on = games
        .iter()
        .filter(|game| !game.clock.control.stops_for_vacation())
        .count();
    let left_after = lifecycle::vacations::allowance_left(cx.work(), cx.me)?;
    let to_come = vacation.finish.since(cx.now.playing);
    let lines = [
        Some(say!(words, "vacation-on", until = until)),
        Some(say!(
            words,
            "vacation-balance",
            left = words.vacation_days(left_after + to_come),
            after = words.vacation_days(left_after)
        )),
        (running_on > 0).then(|| {
            say!(
                words,
                "vacation-short-clocks",
                games = running_on,
                shortest = words.span(TimeControl::SHORTEST_TO_STOP)
            )
        }),
        Some(small(&say!(
            words,
            "vacation-allowance",
            days = whole_days(Vacation::ALLOWANCE),
            undo = words.span(Vacation::TIME_TO_UNDO)
        ))),
    ];
    let back = Button::new(
        say!(words, "button-end-vacation"),
        Control::EndVacation(vacation.start.0),
    );
    Ok(Message::from_lines(lines.into_iter().flatten()).with_buttons([back]))
}
