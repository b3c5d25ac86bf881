//! Stopping a player's own clocks on one server, and starting them again.

use std::time::Duration;

use super::pairing;
use super::work::Work;
use crate::model::{DAY, Personal, ServerId, UserId, Vacation};
use crate::store::{AlarmOwner, StoreResult};

pub fn start(work: Work<'_>, vacation: &Vacation) -> StoreResult {
    work.tx.add_vacation(vacation)?;
    pairing::stop(work, vacation.server, vacation.player)?;
    adjust_clocks(work, vacation)
}

/// Ends the player's vacation, and tells whether they were on one.
pub fn end(work: Work<'_>, server: ServerId, player: UserId) -> StoreResult<bool> {
    let Some(mut vacation) = work.tx.vacation(server, player)? else {
        return Ok(false);
    };
    let is_undone = work.now.playing.since(vacation.start) <= Vacation::TIME_TO_UNDO;
    let until = if is_undone {
        vacation.start
    } else {
        work.now.playing
    };
    vacation.finish = vacation.finish.min(until);
    work.tx.save_vacation(&vacation, None)?;
    adjust_clocks(work, &vacation)?;
    Ok(true)
}

/// The first alarm is the warning, and the second the finish.
pub fn handle_alarm(work: Work<'_>, server: ServerId, player: UserId) -> StoreResult {
    // A vacation waits while its server is away, and is moved later when the server comes back.
    if work.tx.absence(server)?.is_some() {
        return work
            .tx
            .postpone_alarm(AlarmOwner::Vacation(server, player), work.now.playing + DAY);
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
        work.notify(game.id, player, Personal::VacationEnding)
    })
}

pub fn allowance_left(work: Work<'_>, server: ServerId, player: UserId) -> StoreResult<Duration> {
    let taken = work
        .tx
        .vacation_taken(server, player, work.now.playing - Vacation::YEAR)?;
    Ok(Vacation::ALLOWANCE.saturating_sub(taken))
}

fn adjust_clocks(work: Work<'_>, vacation: &Vacation) -> StoreResult {
    for mut game in work
        .tx
        .running_games_of(vacation.player, Some(vacation.server))?
    {
        if game.clock.control.stops_for_vacation() {
            work.save(&mut game)?;
            work.refresh_board(game.id)?;
        }
    }
    Ok(())
}
