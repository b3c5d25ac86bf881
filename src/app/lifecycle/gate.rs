//! The one gate before every loss on time.
//!
//! It opens on evidence alone: the position and the last warning have reached the player where they
//! can answer, with time left to act, and they can answer from then until their time runs out.
//! Without that, the clock waits. Only somebody who has left the server loses without it.

use std::time::Duration;

use super::reach::{self, offer_dms};
use super::results;
use super::work::Work;
use crate::model::{
    Abort, Access, Awareness, ChannelId, Check, Clock, Ending, GameNotice, MINUTE, Notice,
    ServerId, Sight, StoredGame, TimeControl, UserId, WallTime, Warning,
};
use crate::store::{AlarmOwner, StoreResult};

/// A check that comes later than this after a deadline says nothing about the deadline.
const TIME_TO_CHECK: Duration = MINUTE.saturating_mul(5);

/// Has Discord asked whether the player to move can use the game's channel.
pub fn check(work: Work<'_>, game: &mut StoredGame, why: Check) -> StoreResult {
    // Nobody can be shut out of the terminal.
    if work.front_end.is_the_table() {
        return judge(work, game, why, Some(Access::FULL));
    }
    let notice = GameNotice::Check {
        turn: game.turns,
        why,
    };
    let pending = work.tx.pending_notices(game.id)?;
    if pending.contains(&Notice::Game(game.id, notice.clone())) {
        return Ok(());
    }
    work.post(game.id, notice)
}

/// The latest reminder has been delivered, or was not wanted.
pub fn note_reminder(work: Work<'_>, game: &mut StoredGame, is_in_private: bool) -> StoreResult {
    let needs_no_channel = is_in_private && game.clock.awareness == Awareness::Confirmed;
    match (game.clock.has_had_its_last_reminder(), needs_no_channel) {
        (true, true) => note_warning(work, game, Warning::InPrivate),
        (true, false) => check(work, game, Check::LastWarning),
        (false, true) => Ok(()),
        (false, false) => check(work, game, Check::Reminder),
    }
}

/// Has Discord asked whether a player who has been warned can still answer.
pub fn check_meanwhile(work: Work<'_>, game: &mut StoredGame) -> StoreResult {
    game.clock.checked_at = work.now.playing;
    work.save(game)?;
    if game.goes_by_dm_to(game.to_move()) {
        return Ok(());
    }
    check(work, game, Check::Meanwhile)
}

/// Who can see `channel` may have changed. Without one, that goes for the whole server.
pub fn note_new_permissions(
    work: Work<'_>,
    server: ServerId,
    channel: Option<ChannelId>,
) -> StoreResult {
    for mut game in work.tx.sound_games(work.tx.warned_games_on(server)?)? {
        let parent = game.venue.parent;
        // A game in a thread that somebody else opened does not know that thread's parent.
        if channel.is_none() || parent.is_none() || channel == parent {
            check(work, &mut game, Check::Meanwhile)?;
        }
    }
    Ok(())
}

/// The player to move was under a Discord timeout until `end`. No warning outlasts one.
pub fn note_past_timeout(work: Work<'_>, game: &mut StoredGame, end: WallTime) {
    let warned = game.clock.time_of_last_warning(game.mover());
    let has_cost_them = warned.is_some_and(|warned| end > work.now.at(warned).wall);
    if has_cost_them && !game.goes_by_dm_to(game.to_move()) {
        game.clock.warning = None;
    }
}

/// An answer to the player has failed. They lose no game until answers are known to work again.
pub fn note_unanswered(work: Work<'_>, player: UserId) -> StoreResult {
    work.tx.set_unanswered(player, true)?;
    work.tx.forget_what_was_seen_by(player)
}

/// An answer to anybody has got through. Those who had none are warned anew, since they could not
/// have acted on a warning meanwhile.
pub fn note_that_answers_work(work: Work<'_>) -> StoreResult {
    for player in work.tx.unanswered_players()? {
        work.tx.set_unanswered(player, false)?;
        work.tx.forget_what_was_seen_by(player)?;
        for mut game in work.tx.running_games_of(player, None)? {
            if game.waits_for(player) && game.clock.is_player_unaware() {
                check(work, &mut game, Check::Retry)?;
            }
        }
    }
    Ok(())
}

/// The time of the player to move has run out.
pub fn approach(work: Work<'_>, game: &mut StoredGame) -> StoreResult {
    let has_a_case = game.clock.warning.is_some() && is_in_time(work, game);
    if !has_a_case && !game.has_left[game.mover()] {
        reach::wait(work, game)?;
        return check(work, game, Check::Retry);
    }
    let alarm = work.now.playing + TIME_TO_CHECK;
    work.tx.postpone_alarm(AlarmOwner::Game(game.id), alarm)?;
    check(work, game, Check::Deadline)
}

/// Whether the game is still as it was when the check was asked for.
pub fn is_wanted(work: Work<'_>, game: &StoredGame, turn: u32, why: Check) -> bool {
    let is_waiting = game.clock.is_player_unaware();
    let is_spent = game.clock.left_at(game.mover(), work.now.playing).is_zero();
    game.is_running()
        && game.turns == turn
        && match why {
            Check::Reminder | Check::LastWarning => !is_waiting && game.clock.reminded > 0,
            Check::Meanwhile => game.clock.warning.is_some() && !is_spent,
            Check::Deadline => !is_waiting && is_spent,
            Check::Retry => is_waiting,
        }
}

/// Acts on a check. There is no `access` if Discord has not said.
pub fn judge(
    work: Work<'_>,
    game: &mut StoredGame,
    why: Check,
    access: Option<Access>,
) -> StoreResult {
    let is_unanswered = work.tx.is_unanswered(game.to_move())?;
    match (why, access) {
        (Check::Deadline, Some(Access::Left)) => lose_on_time(work, game),
        // Another board would not help them.
        (Check::Deadline | Check::Retry, Some(Access::Member { .. })) if is_unanswered => {
            game.clock.out_of_reach_since = None;
            reach::wait(work, game)?;
            work.refresh_board(game.id)
        }
        (Check::Deadline, Some(access)) if is_in_time(work, game) && could_answer(game, access) => {
            lose_on_time(work, game)
        }
        (_, Some(Access::Left)) => go_on_without_them(work, game),
        (Check::Reminder | Check::LastWarning | Check::Meanwhile, Some(access))
            if could_answer(game, access) =>
        {
            Ok(())
        }
        (Check::LastWarning, Some(Access::FULL)) => note_warning(work, game, Warning::InChannel),
        (Check::Reminder, Some(Access::FULL)) | (Check::Reminder | Check::LastWarning, None) => {
            Ok(())
        }
        (
            _,
            Some(
                Access::Member {
                    sight: Sight::Hidden,
                    ..
                }
                | Access::Member {
                    sight: Sight::Sees,
                    is_timed_out: true,
                },
            ),
        ) => wait_for_the_player(work, game, access.and_then(Access::sight)),
        // Whatever was in the way, a board that lands will end the wait.
        (_, Some(Access::Member { .. })) => {
            game.clock.out_of_reach_since = None;
            reach::wait(work, game)?;
            work.repost_board(game)
        }
        (Check::Meanwhile, None) => {
            game.clock.warning = None;
            work.save(game)
        }
        (Check::Deadline, None) if game.has_left[game.mover()] => Ok(()),
        (Check::Deadline | Check::Retry, None) => {
            // They may have been within reach meanwhile.
            if let Some(since) = &mut game.clock.out_of_reach_since {
                *since = work.now.playing;
            }
            reach::wait(work, game)?;
            match game.current_post() {
                Some(_) => Ok(()),
                None => work.repost_board(game),
            }
        }
    }
}

/// Whether the player has had their last warning, and can still answer it.
fn could_answer(game: &StoredGame, access: Access) -> bool {
    match game.clock.warning {
        None => false,
        Some(Warning::InChannel) => access == Access::FULL,
        Some(Warning::InPrivate) => !access.is_timed_out() || game.goes_by_dm_to(game.to_move()),
    }
}

fn is_in_time(work: Work<'_>, game: &StoredGame) -> bool {
    game.deadline()
        .is_none_or(|deadline| work.now.playing < deadline + TIME_TO_CHECK)
}

fn note_warning(work: Work<'_>, game: &mut StoredGame, warning: Warning) -> StoreResult {
    if game
        .clock
        .note_warning(warning, game.mover(), work.now.playing)
    {
        work.refresh_board(game.id)?;
    }
    work.save(game)
}

/// The clock of somebody who has left runs, so that leaving dodges nothing.
fn go_on_without_them(work: Work<'_>, game: &mut StoredGame) -> StoreResult {
    if game.clock.is_player_unaware() {
        game.clock.awareness = Awareness::Presumed;
        work.refresh_board(game.id)?;
    }
    game.clock.out_of_reach_since = None;
    work.save(game)?;
    offer_dms(work, game)
}

/// The place works, and the player to move cannot use it.
fn wait_for_the_player(work: Work<'_>, game: &mut StoredGame, sight: Option<Sight>) -> StoreResult {
    let now = work.now.playing;
    if !game.clock.is_player_unaware() {
        work.refresh_board(game.id)?;
    }
    // Nothing shows that they could ever see this position.
    if sight == Some(Sight::Hidden) && game.clock.warning.is_none() {
        reach::wait_for_the_board(work, game)?;
    }
    // Neither a vacation nor a board that is missing counts against them.
    let is_posted = game.current_post().is_some();
    let counts = is_posted && game.paused_until().is_none();
    let since = game
        .clock
        .out_of_reach_since
        .filter(|_| counts)
        .unwrap_or(now);
    game.clock.out_of_reach_since = Some(since);
    if now.since(since) >= Clock::LONGEST_OUT_OF_REACH && game.clock.control != TimeControl::None {
        let (winner, both) = (!game.mover(), game.user_ids());
        return results::finish(work, game, Ending::Forfeit { winner }, &both);
    }
    reach::wait(work, game)?;
    if !is_posted {
        work.repost_board(game)?;
    } else if game.goes_by_dm_to(game.to_move()) {
        reach::try_a_dm(work, game)?;
    }
    offer_dms(work, game)
}

fn lose_on_time(work: Work<'_>, game: &mut StoredGame) -> StoreResult {
    let winner = !game.mover();
    let ending = if game.clock.control == TimeControl::None {
        Ending::Aborted(Abort::Idle)
    } else if game.origin.is_a_competition() && game.before_last_turn_of(!winner).is_none() {
        Ending::Forfeit { winner }
    } else if game.state.moves().is_empty() {
        Ending::Aborted(Abort::NobodyMoved)
    } else {
        Ending::Timeout { winner }
    };
    game.clock.out_of_reach_since = None;
    let both = game.user_ids();
    results::finish(work, game, ending, &both)
}
