//! What time, gifts and lost posts do to a game's clock.

use std::time::Duration;

use super::results;
use super::work::Work;
use crate::model::{
    Abort, Awareness, Clock, DAY, Ending, GameId, GameNotice, News, Personal, Reminders,
    StoredGame, Tidying, TimeControl,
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
    // A board can wait behind other posts without ever being tried itself.
    let is_presumed = game.clock.awareness == Awareness::Presumed;
    if game.is_unsent() || (is_presumed && work.has_pending_board(game.id)?) {
        return wait_for_the_board(work, game);
    }
    if game.deadline().is_some_and(|deadline| deadline > now) {
        return remind(work, game);
    }
    if let Awareness::Unaware { since, retries } = game.clock.awareness
        && now < since + Clock::LONGEST_IDLE
    {
        // The thread may have been unlocked, or the permissions put right.
        game.clock.awareness = Awareness::Unaware {
            since,
            retries: retries + 1,
        };
        work.repost_board(game)?;
        return work.save(game);
    }
    let is_player_unaware = game.clock.is_player_unaware();
    let ending = if is_player_unaware || game.clock.control == TimeControl::None {
        Ending::Aborted(Abort::Idle)
    } else if game.origin.is_a_competition() && game.before_last_turn_of(game.mover()).is_none() {
        Ending::Forfeit {
            winner: !game.mover(),
        }
    } else if game.state.moves().is_empty() {
        Ending::Aborted(Abort::NobodyMoved)
    } else {
        Ending::Timeout {
            winner: !game.mover(),
        }
    };
    let both = game.user_ids();
    results::finish(work, game, ending, &both)
}

fn remind(work: Work<'_>, game: &mut StoredGame) -> StoreResult {
    game.clock.reminded += 1;
    let to = game.to_move();
    let turn = game.turns;
    let number = game.clock.reminded;
    let is_wanted = work.tx.settings(to)?.0.reminders != Reminders::Off;
    if is_wanted && !work.can_wait_for_the_digest(game, to)? {
        work.notify(game.id, to, Personal::Reminder { turn, number })?;
    } else if game.clock.awareness == Awareness::Presumed {
        work.post(game.id, GameNotice::Tidying(Tidying::CheckThread))?;
    }
    work.save(game)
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

/// The player to move has looked at the position, so a clock that waited for that now runs.
pub fn mark_aware(work: Work<'_>, game: &mut StoredGame) -> StoreResult {
    match game.clock.awareness {
        _ if game.awaits_its_first_post() && work.has_pending_board(game.id)? => return Ok(()),
        Awareness::Confirmed => return Ok(()),
        Awareness::Presumed => game.give_back_the_wait(work.now.playing),
        Awareness::Unaware { .. } => work.refresh_board(game.id)?,
    }
    game.clock.awareness = Awareness::Confirmed;
    work.save(game)
}

/// Stops the clock of a player whose board has not got through, and gives back the turn's time.
pub fn wait_for_the_board(work: Work<'_>, game: &mut StoredGame) -> StoreResult {
    if game.is_running() && game.clock.awareness == Awareness::Presumed {
        game.clock.rewind_turn(game.mover());
    }
    mark_unaware(work, game)
}

/// Stops the clock of a player who could not be told, unless they have looked for themselves.
pub fn mark_unaware(work: Work<'_>, game: &mut StoredGame) -> StoreResult {
    if !game.is_running() || game.clock.awareness != Awareness::Presumed {
        return Ok(());
    }
    game.clock.awareness = Awareness::Unaware {
        since: work.now.playing,
        retries: 0,
    };
    work.save(game)
}
