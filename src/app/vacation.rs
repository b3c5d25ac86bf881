//! Stopping a player's own clocks on one server.

use std::time::Duration;

use super::context::{Context, HandlerResult};
use super::protocol::{Button, Control, Message};
use super::wording::{date_and_time, say, small};
use super::work::Work;
use crate::model::{DAY, MINUTE, Notice, ServerId, UserId, Vacation};
use crate::store::{StoreResult, Timer};

/// Starts a vacation of `days`, or of all that is left. During one, shows it or changes its length.
pub fn take(cx: &Context<'_>, days: Option<u32>) -> HandlerResult {
    let (work, server) = (cx.work(), cx.server()?);
    if let (Some(current), None) = (cx.tx.vacation(server.id, cx.me)?, days) {
        return status(cx, &current);
    }
    end(work, server.id, cx.me)?;
    let left = allowance_left(work, server.id, cx.me)?;
    if left < MINUTE {
        return Err(say!(cx.words, "vacation-used-up").into());
    }
    cx.remember_me_on(server)?;
    let vacation = Vacation {
        server: server.id,
        player: cx.me,
        start: cx.now.playing,
        finish: cx.now.playing + days.map_or(left, |days| left.min(DAY * days)),
    };
    cx.tx.add_vacation(&vacation)?;
    adjust_clocks(work, &vacation)?;
    status(cx, &vacation)
}

pub fn cut_short(cx: &Context<'_>, start: i64) -> HandlerResult {
    let server = cx.server()?.id;
    if (cx.tx.vacation(server, cx.me)?).is_none_or(|current| current.start.0 != start) {
        return Err(say!(cx.words, "vacation-already-over").into());
    }
    end(cx.work(), server, cx.me)?;
    let left = cx.words.span(allowance_left(cx.work(), server, cx.me)?);
    let lines = [
        say!(cx.words, "vacation-over"),
        say!(cx.words, "vacation-left", left = left),
    ];
    Ok(Message::from_lines(lines))
}

/// Whether there was one to end.
pub fn end(work: Work<'_>, server: ServerId, player: UserId) -> StoreResult<bool> {
    let Some(mut vacation) = work.tx.vacation(server, player)? else {
        return Ok(false);
    };
    vacation.finish = vacation.finish.min(work.now.playing);
    work.tx.save_vacation(&vacation, None)?;
    adjust_clocks(work, &vacation)?;
    Ok(true)
}

/// The first alarm is the warning, and the second the finish.
pub fn handle_alarm(work: Work<'_>, server: ServerId, player: UserId) -> StoreResult {
    // It is moved later when the server comes back.
    if work.tx.absence(server)?.is_some() {
        return work
            .tx
            .postpone_timer(Timer::Vacation(server, player), work.now.playing + DAY);
    }
    let going_on = |vacation: &Vacation| vacation.finish > work.now.playing;
    let Some(vacation) = work.tx.vacation(server, player)?.filter(going_on) else {
        return end(work, server, player).map(drop);
    };
    work.tx.save_vacation(&vacation, Some(vacation.finish))?;
    let games = work.tx.running_games_of(player, Some(server))?;
    let most_urgent = games.iter().min_by_key(|game| {
        (
            !game.waits_for(player),
            game.colour_of(player).map(|mine| game.clock.left[mine]),
        )
    });
    most_urgent.map_or(Ok(()), |game| {
        work.notify(game.id, player, &Notice::VacationEnding { to: player })
    })
}

fn allowance_left(work: Work<'_>, server: ServerId, player: UserId) -> StoreResult<Duration> {
    let taken = (work.tx).vacation_taken(server, player, work.now.playing - Vacation::YEAR)?;
    Ok(Vacation::ALLOWANCE.saturating_sub(taken))
}

fn adjust_clocks(work: Work<'_>, vacation: &Vacation) -> StoreResult {
    for mut game in work
        .tx
        .running_games_of(vacation.player, Some(vacation.server))?
    {
        if game.clock.control.stops_for_vacation() {
            work.save(&mut game)?;
            work.refresh_board(&game)?;
        }
    }
    Ok(())
}

fn status(cx: &Context<'_>, vacation: &Vacation) -> HandlerResult {
    let words = cx.words;
    let until = date_and_time(cx.now.at(vacation.finish).wall);
    let games = cx.tx.running_games_of(cx.me, Some(vacation.server))?;
    let running_on = games
        .iter()
        .filter(|game| !game.clock.control.stops_for_vacation())
        .count();
    let lines = [
        Some(say!(words, "vacation-on", until = until)),
        (running_on > 0).then(|| say!(words, "vacation-short-clocks", games = running_on)),
        Some(small(&say!(words, "vacation-allowance"))),
    ];
    let back = Button::new(
        say!(words, "button-end-vacation"),
        Control::EndVacation(vacation.start.0),
    );
    Ok(Message::from_lines(lines.into_iter().flatten()).with_buttons([back]))
}
