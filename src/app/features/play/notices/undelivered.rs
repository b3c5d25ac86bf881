//! What follows for a game from a thread or a post that Discord has not made.

use std::time::Duration;

use crate::app::lifecycle::{Work, reach, relocation};
use crate::app::protocol::Failure;
use crate::model::{
    Address, ChannelId, DmOffer, GameNotice, GamePost, NewThread, News, Notice, Origin, Personal,
    Queued, StoredGame,
};
use crate::store::StoreResult;

/// After this many retries of a board, or of a post before it, the clock waits for the board.
const RETRIES_BEFORE_THE_CLOCK_WAITS: u32 = 2;
/// The clock also waits for a board that a rate limit holds up for longer than this.
pub const SHORT_WAIT: Duration = Duration::from_secs(2);
/// A game waits no longer than this for its thread.
const LONGEST_WAIT_FOR_A_THREAD: Duration = Duration::from_secs(60);

/// What is done with a failed notice, in place of trying it again as it is.
pub enum Detour {
    Drop,
    /// It goes where the game is played, since it could not go by DM.
    OutOfTheDm,
    To(ChannelId),
    Instead(Notice),
}

pub fn thread_failed(
    work: Work<'_>,
    queued: &Queued,
    game: &mut StoredGame,
    thread: NewThread,
    failure: Failure,
) -> StoreResult<Option<Detour>> {
    let waited = work.now.steady.since(queued.created_at);
    let is_worth_waiting_for = match failure {
        // A competition's game would otherwise fill the channel, and its clock is not yet running.
        Failure::Passing | Failure::Limited(_) if thread == NewThread::Bare => true,
        Failure::Passing => waited < LONGEST_WAIT_FOR_A_THREAD,
        Failure::Limited(wait) => waited + wait < LONGEST_WAIT_FOR_A_THREAD,
        // A pairing asks for a thread even where there can be none, so a plain refusal is no news.
        _ if matches!(game.origin, Origin::Pairing(_))
            && work.tx.home_channel(game.venue.channel)?.is_none() =>
        {
            return Ok(None);
        }
        Failure::Forbidden | Failure::ChannelGone | Failure::MessageGone | Failure::Refused => {
            false
        }
    };
    if is_worth_waiting_for {
        return note_delay(work, queued, game, failure).map(|()| None);
    }
    let news = Notice::Game(game.id, GameNotice::news(News::NoThread, &[]));
    Ok(Some(Detour::Instead(news)))
}

pub fn post_failed(
    work: Work<'_>,
    queued: &Queued,
    game: &mut StoredGame,
    post: &GamePost,
    failure: Failure,
) -> StoreResult<Option<Detour>> {
    match (failure, queued.address) {
        // The game's next board would wait behind this DM.
        (_, Address::Dm(_)) if is_too_late_for_a_dm(work, queued, game, failure) => {
            return dm_failed(work, queued, game, post, failure).map(Some);
        }
        (Failure::Passing | Failure::Limited(_), _) | (_, Address::Dm(_)) => {
            note_delay(work, queued, game, failure)?
        }
        (Failure::Forbidden | Failure::ChannelGone, Address::Channel(tried)) => {
            if let Some(parent) = game.venue.parent.filter(|&parent| parent != tried) {
                // In the club's channel itself, each turn's post and pings would be in everybody's way.
                if failure == Failure::ChannelGone && game.is_by_vote() && game.is_running() {
                    relocation::move_game(work, game.id, parent)?;
                    return Ok(Some(Detour::Drop));
                }
                return Ok(Some(Detour::To(parent)));
            }
            give_up(work, queued, game, post)?;
            if failure == Failure::ChannelGone && !game.is_running() {
                reach::give_up_the_result(work, game)?;
            }
        }
        // A lock is a moderator's wish for quiet, so it does not send the game elsewhere.
        (Failure::Refused | Failure::MessageGone, Address::Channel(_)) => {
            give_up(work, queued, game, post)?
        }
    }
    Ok(None)
}

/// Near a deadline a DM is given up sooner, so that the thread's ping leaves time to act.
fn is_too_late_for_a_dm(
    work: Work<'_>,
    queued: &Queued,
    game: &StoredGame,
    failure: Failure,
) -> bool {
    let longest = match game.deadline() {
        Some(deadline) => deadline.since(work.now.playing) / 4,
        None => Duration::MAX,
    };
    let delay =
        work.now.steady.since(queued.created_at) + failure.pause_of(queued).unwrap_or_default();
    delay > longest || failure.ends_the_dm(queued, work.now.steady)
}

fn dm_failed(
    work: Work<'_>,
    queued: &Queued,
    game: &mut StoredGame,
    post: &GamePost,
    failure: Failure,
) -> StoreResult<Detour> {
    let GamePost::Personal {
        to,
        about: Personal::OutOfSight,
    } = *post
    else {
        return Ok(if queued.is_fallback {
            Detour::Drop
        } else {
            Detour::OutOfTheDm
        });
    };
    // Nobody has said no to the offer, so it is made again at the next check.
    if let Some(own) = game
        .colour_of(to)
        .filter(|_| failure.pause_of(queued).is_some())
    {
        game.dm_offers[own] = DmOffer::NotMade;
        work.save(game)?;
    }
    Ok(Detour::Drop)
}

/// The notice will be tried again, and any board must wait behind it.
fn note_delay(
    work: Work<'_>,
    queued: &Queued,
    game: &mut StoredGame,
    failure: Failure,
) -> StoreResult {
    let is_long = match failure {
        Failure::Limited(wait) => wait > SHORT_WAIT,
        _ => queued.attempts >= RETRIES_BEFORE_THE_CLOCK_WAITS,
    };
    if is_long && work.has_pending_board(game.id)? {
        reach::wait_for_the_board(work, game)?;
    }
    Ok(())
}

/// The game goes on in private. Its next post tries the channel once more.
fn give_up(work: Work<'_>, queued: &Queued, game: &mut StoredGame, post: &GamePost) -> StoreResult {
    match *post {
        GamePost::Board { ref snapshot, .. } if snapshot.revision != game.revision => {}
        GamePost::Board { .. } if !game.is_running() => reach::wait_for_the_result(work, game)?,
        GamePost::Board { .. } => reach::wait_for_the_board(work, game)?,
        GamePost::Personal {
            about: Personal::Reminder { turn, .. },
            ..
        } if turn == game.turns && game.is_running() && game.clock.warning.is_none() => {
            reach::wait(work, game)?
        }
        _ => {}
    }
    if game.clock.is_player_unaware() && !work.wants_dms(game, game.to_move())? {
        reach::offer_dms(work, game)?;
    }
    for &user in post.recipients() {
        if !queued.is_fallback && work.wants_dms(game, user)? {
            let address = Some(Address::Dm(user));
            let copy = work.enqueue(game.id, address, GameNotice::Post(post.clone()))?;
            work.tx.readdress_notice(copy, address, true)?;
        }
    }
    Ok(())
}
