//! Settles a game's notice by what became of it.

use super::delivered::{note_shown_deadline, posted};
use super::undelivered::{Detour, SHORT_WAIT, post_failed, thread_failed};
use crate::app::lifecycle::{Work, gate, votes};
use crate::app::protocol::Receipt;
use crate::model::{
    Check, GameId, GameNotice, GamePost, Notice, Queued, Snapshot, StoredGame, Tidying,
};
use crate::store::StoreResult;

/// The game's next board waits behind a check, so one that fails is soon given up.
const RETRIES_OF_A_CHECK: u32 = 2;

pub fn settle(
    work: Work<'_>,
    queued: &Queued,
    game: GameId,
    notice: &GameNotice,
    receipt: &Receipt,
) -> StoreResult<Option<Detour>> {
    // Its server may have been deleted while it was being sent.
    let can_go_on = |game: &StoredGame| !(game.is_damaged && game.is_running());
    let Some(game) = &mut work.tx.salvaged_game(game)?.filter(can_go_on) else {
        return Ok(Some(Detour::Drop));
    };
    match (notice, receipt) {
        (&GameNotice::Thread(thread), &Receipt::Failed(failure)) => {
            return thread_failed(work, queued, game, thread, failure);
        }
        (GameNotice::Post(post), &Receipt::Failed(failure)) => {
            return post_failed(work, queued, game, post, failure);
        }
        (GameNotice::Thread(_), &Receipt::ThreadOpened(thread)) => {
            work.tx
                .move_game_to(game.id, thread, Some(game.venue.channel))?
        }
        (GameNotice::Post(post), &Receipt::Posted(made)) => posted(work, queued, game, post, made)?,
        (GameNotice::Post(post), &Receipt::Found(made)) => {
            posted(work, queued, game, post, made)?;
            // It was worded before the failure or the restart, so its deadline may be an old one.
            if game.deadline().is_some() && queued.notice.is_a_board() {
                work.refresh_board(game.id)?;
            }
        }
        (&GameNotice::Check { turn, why }, _) => {
            return checked(work, queued, game, (turn, why), receipt);
        }
        (&GameNotice::Tidying(tidying), _) => tidied(work, game, tidying, receipt)?,
        // The terminal has no threads, and says only that it is done.
        (GameNotice::Thread(_) | GameNotice::Post(_), _) => {}
    }
    Ok(None)
}

/// One of the game's notices has been dropped, because it could not be worded or even read.
pub fn make_up_for(work: Work<'_>, game: GameId, dropped: Option<&Notice>) -> StoreResult {
    let Ok(game) = work.tx.known_game(game) else {
        return Ok(());
    };
    // If this very board cannot be worded, its game's alarm holds the clock and tries again later.
    let is_sound_board = match dropped {
        Some(Notice::Game(_, GameNotice::Post(GamePost::Board { snapshot, .. }))) => {
            *snapshot == Snapshot::of(&game)
        }
        _ => false,
    };
    if game.current_post().is_none() && !is_sound_board {
        work.repost_board(&game)?;
    }
    Ok(())
}

fn checked(
    work: Work<'_>,
    queued: &Queued,
    game: &mut StoredGame,
    (turn, why): (u32, Check),
    receipt: &Receipt,
) -> StoreResult<Option<Detour>> {
    let access = match *receipt {
        Receipt::LookedUp(ref report) => report.of(game.to_move()),
        Receipt::Failed(failure)
            if queued.attempts < RETRIES_OF_A_CHECK
                && failure
                    .pause_of(queued)
                    .is_some_and(|pause| pause <= SHORT_WAIT) =>
        {
            return Ok(None);
        }
        _ => None,
    };
    // Judging may ask for the same check again, so this one must be out of the way.
    work.tx.remove_notice(queued.id)?;
    if gate::is_wanted(work, game, turn, why) {
        if let Receipt::LookedUp(report) = receipt
            && let Some(&end) = report.past_timeouts.get(&game.to_move())
        {
            gate::note_past_timeout(work, game, end);
        }
        gate::judge(work, game, why, access)?;
    }
    Ok(Some(Detour::Drop))
}

fn tidied(
    work: Work<'_>,
    game: &mut StoredGame,
    tidying: Tidying,
    receipt: &Receipt,
) -> StoreResult {
    if tidying != Tidying::RefreshBoard {
        return Ok(());
    }
    if game.is_by_vote() {
        votes::note_edit(work, game, receipt)?;
    } else if receipt.is_turned_away() && game.deadline().is_some() {
        // An archived thread takes no edit, so the board is posted anew. That reopens the thread,
        // or moves the game to the parent channel if the thread is lost.
        work.repost_board(game)?;
    }
    if *receipt == Receipt::Done {
        note_shown_deadline(work, game)?;
    }
    Ok(())
}
