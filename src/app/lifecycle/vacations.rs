//! Stopping a player's own clocks on every server, and starting them again.

use std::time::Duration;

use super::pairing;
use super::work::Work;
use crate::model::{Personal, UserId, Vacation};
use crate::store::StoreResult;

pub fn start(work: Work<'_>, vacation: &Vacation) -> StoreResult {
    work.tx.add_vacation(vacation)?;
    stop_playing(work, vacation.player)
}

/// Ends the player's vacation, and tells whether they were on one.
pub fn end(work: Work<'_>, player: UserId) -> StoreResult<bool> {
    let Some(mut vacation) = work.tx.vacation(player)? else {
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
    adjust_clocks(work, player)?;
    Ok(true)
}

/// Does what is due by now. That is the warning and then the finish, but a migration may also set the
/// alarm, to have the clocks stopped.
pub fn handle_alarm(work: Work<'_>, player: UserId) -> StoreResult {
    let now = work.now.playing;
    let Some(vacation) = work.tx.vacation(player)?.filter(|it| it.finish > now) else {
        return end(work, player).map(drop);
    };
    if now != vacation.warning() {
        stop_playing(work, player)?;
    }
    if now < vacation.warning() {
        return work.tx.save_vacation(&vacation, Some(vacation.warning()));
    }
    work.tx.save_vacation(&vacation, Some(vacation.finish))?;
    let games = work.tx.running_games_of(player, None)?;
    let most_urgent = games.iter().min_by_key(|game| {
        (
            game.frozen_since.is_some(),
            !game.waits_for(player),
            game.colour_of(player).map(|mine| game.clock.left[mine]),
        )
    });
    most_urgent.map_or(Ok(()), |game| {
        work.notify(game, player, Personal::VacationEnding)
    })
}

pub fn allowance_left(work: Work<'_>, player: UserId) -> StoreResult<Duration> {
    let taken = work
        .tx
        .vacation_taken(player, work.now.playing - Vacation::YEAR)?;
    Ok(Vacation::ALLOWANCE.saturating_sub(taken))
}

fn stop_playing(work: Work<'_>, player: UserId) -> StoreResult {
    pairing::stop_everywhere(work, player)?;
    adjust_clocks(work, player)
}

fn adjust_clocks(work: Work<'_>, player: UserId) -> StoreResult {
    for mut game in work.tx.running_games_of(player, None)? {
        if game.clock.control.stops_for_vacation() {
            work.save(&mut game)?;
            work.refresh_board(game.id)?;
        }
    }
    Ok(())
}
