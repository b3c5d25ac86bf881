//! What time, gifts and lost posts do to a game's clock.

use std::time::Duration;

use super::results;
use super::work::Work;
use crate::model::{Abort, Awareness, Clock, Ending, Notice, Reminders, StoredGame, TimeControl};
use crate::rules::Colour;
use crate::store::StoreResult;

/// Does what is due when a game's alarm goes off: a reminder, a retry, or the end of the game.
pub fn handle_alarm(work: Work<'_>, game: &mut StoredGame) -> StoreResult {
    let now = work.now.playing;
    if game.alarm().is_none_or(|alarm| alarm > now) {
        return work.save(game);
    }
    // A board can wait behind another post's rate limit without ever being tried itself.
    if game.clock.awareness == Awareness::Presumed
        && let Some(board) = work.pending_board(game.id)?
    {
        return mark_unaware(work, game, &board);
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
    if work.tx.settings(to)?.0.reminders != Reminders::Off {
        work.notify(game.id, to, &Notice::Reminder { to, turn, number })?;
    } else if game.clock.awareness == Awareness::Presumed {
        work.post(game.id, &Notice::CheckThread)?;
    }
    work.save(game)
}

pub fn give(work: Work<'_>, game: &mut StoredGame, to: Colour, gift: Duration) -> StoreResult {
    game.clock.give(to, gift, game.mover());
    work.save(game)?;
    let notice = Notice::Gift {
        to: game.players[to].id,
        seconds: gift.as_secs(),
    };
    work.post(game.id, &notice)?;
    work.refresh_board(game)
}

/// The player to move has looked at the position, so a clock that waited for that now runs.
pub fn mark_aware(work: Work<'_>, game: &mut StoredGame) -> StoreResult {
    match game.clock.awareness {
        Awareness::Confirmed => return Ok(()),
        Awareness::Presumed => {}
        Awareness::Unaware { .. } => work.refresh_board(game)?,
    }
    game.clock.awareness = Awareness::Confirmed;
    work.save(game)
}

/// Stops the clock of a player who could not be told, unless they have looked for themselves.
pub fn mark_unaware(work: Work<'_>, game: &mut StoredGame, missed: &Notice) -> StoreResult {
    if !game.is_running() || game.clock.awareness != Awareness::Presumed {
        return Ok(());
    }
    match missed {
        Notice::Board { .. } => game.clock.rewind_turn(game.mover()),
        Notice::Reminder { turn, .. } if *turn == game.turns => {}
        _ => return Ok(()),
    }
    game.clock.awareness = Awareness::Unaware {
        since: work.now.playing,
        retries: 0,
    };
    work.save(game)
}
