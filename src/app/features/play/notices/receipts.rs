//! What follows for a game from a notice that was, or was not, delivered.

use std::time::Duration;

use crate::app::lifecycle::{Work, concerns, gate, offers, reach, relocation, votes};
use crate::app::protocol::{Failure, Receipt};
use crate::model::{
    Address, Awareness, ChannelId, Check, Concern, DmOffer, GameId, GameNotice, GamePost,
    NewThread, News, Notice, Offer, OfferId, OfferState, Origin, Personal, Post, Queued, Snapshot,
    StoredGame, Tidying, Warning,
};
use crate::store::StoreResult;

/// After this many retries of a board, or of a post before it, the clock waits for the board.
const RETRIES_BEFORE_THE_CLOCK_WAITS: u32 = 2;
/// The clock also waits for a board that a rate limit holds up for longer than this.
const SHORT_WAIT: Duration = Duration::from_secs(2);
/// The game's next board waits behind a check, so one that fails is soon given up.
const RETRIES_OF_A_CHECK: u32 = 2;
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

fn thread_failed(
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

fn post_failed(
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

fn posted(
    work: Work<'_>,
    queued: &Queued,
    game: &mut StoredGame,
    post: &GamePost,
    made: Post,
) -> StoreResult {
    let is_public = matches!(queued.address, Address::Channel(_));
    let has_moved = is_public && made.channel != game.venue.channel;
    if has_moved {
        work.tx.move_game_to(game.id, made.channel, None)?;
        // Whoever was warned in the lost thread can no longer answer there.
        game.clock
            .warning
            .take_if(|warning| *warning == Warning::InChannel);
        work.save(game)?;
    }
    match *post {
        GamePost::Board { ref snapshot, .. } => {
            for loose in work.tx.take_loose_posts(game.id)? {
                remove_controls(work, game, loose)?;
            }
            return board_posted(work, queued, game, made, snapshot.revision);
        }
        GamePost::Personal { about, .. } => match about {
            // Both players can be sent one board by DM, so this leaves the other's its buttons.
            Personal::Turn { revision } if !is_public => {
                return board_posted(work, queued, game, made, revision);
            }
            Personal::Offer { offer } if is_public => offer_posted(work, offer, made)?,
            Personal::Reminder { turn, number } => {
                work.tx.add_loose_post(game.id, made)?;
                let is_latest = (turn, number) == (game.turns, game.clock.reminded);
                if is_latest && game.is_running() && !game.clock.is_player_unaware() {
                    gate::note_reminder(work, game, !is_public)?;
                }
            }
            Personal::Turn { .. } | Personal::Offer { .. } => {
                work.tx.add_loose_post(game.id, made)?
            }
            Personal::VacationEnding | Personal::OutOfSight => {}
        },
        GamePost::News {
            about: News::NoThread,
            ..
        } if game.origin.is_a_competition() => concerns::raise(
            work,
            game.server,
            Concern::NoThreads {
                channel: made.channel,
            },
        )?,
        GamePost::News { .. } => {}
    }
    // The last board was lost with the thread, so the game's new channel needs one.
    if has_moved && game.is_running() && game.current_post().is_some() {
        work.post_board(game, &[])?;
    }
    Ok(())
}

fn offer_posted(work: Work<'_>, id: OfferId, made: Post) -> StoreResult {
    let Some(offer) = work.tx.offer(id)? else {
        return Ok(());
    };
    let offer = Offer {
        post: Some(made),
        ..offer
    };
    work.tx.save_offer(&offer)?;
    if offer.state != OfferState::Open {
        offers::refresh(work, &offer)?;
    }
    Ok(())
}

fn board_posted(
    work: Work<'_>,
    queued: &Queued,
    game: &mut StoredGame,
    made: Post,
    revision: u32,
) -> StoreResult {
    let is_current = revision == game.revision;
    let was_waiting = game.clock.is_player_unaware();
    match queued.address {
        Address::Channel(_) => {
            if let Some((earlier, _)) = game.last_post {
                remove_controls(work, game, earlier)?;
            }
            work.tx.set_last_post(game.id, made, revision)?;
            // A post does not reach somebody who is known to be shut out.
            let is_shut_out = game.is_running() && game.clock.out_of_reach_since.is_some();
            if !is_current || is_shut_out {
                return Ok(());
            }
            game.give_back_the_wait(work.now.playing);
            if was_waiting {
                game.clock.awareness = Awareness::Presumed;
            }
            work.save(game)?;
            note_shown_deadline(work, game)?;
            // Late in a turn, this board is their warning.
            if was_waiting && game.is_running() && game.clock.reminded > 0 {
                gate::check(work, game, Check::LastWarning)?;
            }
            Ok(())
        }
        Address::Dm(user) => {
            work.tx.add_loose_post(game.id, made)?;
            if !is_current || !game.waits_for(user) {
                return Ok(());
            }
            game.give_back_the_wait(work.now.playing);
            if was_waiting {
                reach::end_the_wait_in_private(game);
            }
            game.clock.awareness = Awareness::Confirmed;
            work.save(game)
        }
    }
}

fn remove_controls(work: Work<'_>, game: &StoredGame, post: Post) -> StoreResult {
    let Post { channel, message } = post;
    work.tidy(game.id, channel, Tidying::RemoveControls { message })
}

fn note_shown_deadline(work: Work<'_>, game: &StoredGame) -> StoreResult {
    let deadline = game.deadline().map(|deadline| work.now.at(deadline).wall);
    work.tx.set_shown_deadline(game.id, deadline)
}
