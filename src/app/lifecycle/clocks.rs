//! What time and gifts do to a game's clock.

use std::time::Duration;

use super::work::Work;
use super::{gate, reach, results, votes};
use crate::model::{
    Abort, Awareness, Check, Clock, DAY, Ending, GameId, GameNotice, News, Personal, Reminders,
    StoredGame,
};
use crate::rules::Colour;
use crate::store::{StoreError, StoreResult};

/// Later gifts in the same turn show only in the board's deadline, so that they flood no thread.
const GIFTS_POSTED_A_TURN: u8 = 3;

/// Does what is due when a game's alarm goes off: a reminder, a retry, or the end of the game.
pub fn handle_alarm(work: Work<'_>, id: GameId) -> StoreResult {
    match work.tx.known_game(id) {
        Err(error @ StoreError::DamagedGame(_)) => {
            tracing::error!(%error, "a game's clock is held");
            work.tx
                .hold_damaged_game(id, work.now.playing, work.now.playing + DAY)
        }
        game => judge_clock(work, &mut game?),
    }
}

fn judge_clock(work: Work<'_>, game: &mut StoredGame) -> StoreResult {
    let now = work.now.playing;
    if game.alarm().is_none_or(|alarm| alarm > now) {
        return work.save(game);
    }
    if let Awareness::Unaware { since, retries } = game.clock.awareness {
        if game.is_running() && now >= since + Clock::LONGEST_IDLE {
            let both = game.user_ids();
            return results::finish(work, game, Ending::Aborted(Abort::Idle), &both);
        }
        let retries = retries.saturating_add(1);
        game.clock.awareness = Awareness::Unaware { since, retries };
        return try_again(work, game);
    }
    if game.is_by_vote() {
        return votes::close_window(work, game);
    }
    // A board can wait behind other posts without ever being tried itself.
    let is_presumed = game.clock.awareness == Awareness::Presumed;
    let is_unsent = game.is_unsent() || (is_presumed && work.has_pending_board(game.id)?);
    if is_unsent && !game.has_left[game.mover()] {
        reach::wait_for_the_board(work, game)
    } else if game.deadline().is_none_or(|deadline| deadline <= now) {
        gate::approach(work, game)
    } else if game.clock.has_had_its_last_reminder() {
        gate::check_meanwhile(work, game)
    } else {
        remind(work, game)
    }
}

/// The thread may have been unlocked, or the permissions put right.
fn try_again(work: Work<'_>, game: &mut StoredGame) -> StoreResult {
    work.save(game)?;
    if !game.is_running() {
        work.repost_board(game)
    } else if game.is_by_vote() {
        votes::check_the_post(work, game)
    } else {
        gate::check(work, game, Check::Retry)
    }
}

/// The last warning is never left to a daily DM.
fn remind(work: Work<'_>, game: &mut StoredGame) -> StoreResult {
    game.clock.reminded += 1;
    work.save(game)?;
    let to = game.to_move();
    let is_wanted = work.tx.settings(to)?.0.reminders != Reminders::Off
        && (game.clock.has_had_its_last_reminder() || !work.can_wait_for_the_digest(game, to)?);
    if !is_wanted {
        let is_in_private = game.goes_by_dm_to(to);
        return gate::note_reminder(work, game, is_in_private);
    }
    let (turn, number) = (game.turns, game.clock.reminded);
    work.notify(game, to, Personal::Reminder { turn, number })
}

pub fn give(work: Work<'_>, game: &mut StoredGame, to: Colour, gift: Duration) -> StoreResult {
    game.clock.give(to, gift, game.mover());
    work.save(game)?;
    if game.clock.gifts <= GIFTS_POSTED_A_TURN {
        let seconds = gift.as_secs();
        work.post(game.id, GameNotice::news(News::Gift { to, seconds }, &[]))?;
    }
    work.refresh_board(game.id)
}
