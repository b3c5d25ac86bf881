//! What follows for a game from a post that has landed.

use crate::app::lifecycle::{Work, concerns, gate, offers, reach};
use crate::model::{
    Address, Awareness, Check, Concern, GamePost, News, Offer, OfferId, OfferState, Personal, Post,
    Queued, StoredGame, Tidying, Warning,
};
use crate::store::StoreResult;

pub fn posted(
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

pub fn note_shown_deadline(work: Work<'_>, game: &StoredGame) -> StoreResult {
    let deadline = game.deadline().map(|deadline| work.now.at(deadline).wall);
    work.tx.set_shown_deadline(game.id, deadline)
}
