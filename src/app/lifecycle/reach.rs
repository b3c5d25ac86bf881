//! Holding the clock of a player who has not been reached, and letting it go on once they have.

use super::work::Work;
use crate::model::{Address, Awareness, DmOffer, GameNotice, Personal, StoredGame, Warning};
use crate::store::StoreResult;

/// What a player is shown of a game in private.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    WithTheClock,
    PositionOnly,
}

/// Stops the clock until the player to move has been reached. It waits for nobody who has left.
pub fn wait(work: Work<'_>, game: &mut StoredGame) -> StoreResult {
    let mover = game.mover();
    if !game.clock.is_player_unaware() && !game.has_left[mover] {
        game.clock.wait(mover, work.now.playing);
    }
    work.save(game)
}

/// The board has not got through. So the clock waits, with the turn's time given back, unless its
/// player has looked for themselves.
pub fn wait_for_the_board(work: Work<'_>, game: &mut StoredGame) -> StoreResult {
    let mover = game.mover();
    if !game.is_running() || game.clock.awareness != Awareness::Presumed || game.has_left[mover] {
        return Ok(());
    }
    game.clock.rewind_turn(mover);
    wait(work, game)
}

/// A result that was turned away is tried again as a board is.
pub fn wait_for_the_result(work: Work<'_>, game: &mut StoredGame) -> StoreResult {
    if !game.clock.is_player_unaware() {
        game.clock.awareness = Awareness::Unaware {
            since: work.now.playing,
            retries: 0,
        };
    }
    work.save(game)
}

/// The game's channel has been deleted, so nothing could post its result.
pub fn give_up_the_result(work: Work<'_>, game: &mut StoredGame) -> StoreResult {
    game.clock.awareness = Awareness::Presumed;
    work.save(game)
}

/// Sends the player to move the game's one DM that offers its boards by DM.
pub fn offer_dms(work: Work<'_>, game: &mut StoredGame) -> StoreResult {
    let (mover, to) = (game.mover(), game.to_move());
    let is_new = game.dm_offers[mover] == DmOffer::NotMade;
    if !is_new || !game.is_running() || game.is_by_vote() {
        return Ok(());
    }
    game.dm_offers[mover] = DmOffer::Made;
    let offer = GameNotice::personal(to, Personal::OutOfSight);
    work.enqueue(game.id, Some(Address::Dm(to)), offer)?;
    work.save(game)
}

/// Sends the player to move their board by DM, and nowhere else if that fails.
pub fn try_a_dm(work: Work<'_>, game: &StoredGame) -> StoreResult {
    let (to, revision) = (game.to_move(), game.revision);
    let address = Some(Address::Dm(to));
    let notice = work.enqueue(
        game.id,
        address,
        GameNotice::personal(to, Personal::Turn { revision }),
    )?;
    work.tx.readdress_notice(notice, address, true)
}

/// The player to move is being shown the position in private, so a clock that waited for that runs.
pub fn note_look(work: Work<'_>, game: &mut StoredGame, look: Look) -> StoreResult {
    match game.clock.awareness {
        _ if game.awaits_its_first_post() && work.has_pending_board(game.id)? => return Ok(()),
        Awareness::Confirmed => return Ok(()),
        Awareness::Presumed => game.give_back_the_wait(work.now.playing),
        // Late in a turn, this look would be their last warning.
        Awareness::Unaware { .. } if game.clock.reminded > 0 && look == Look::PositionOnly => {
            return Ok(());
        }
        Awareness::Unaware { .. } => {
            end_the_wait_in_private(game);
            work.refresh_board(game.id)?;
        }
    }
    game.clock.awareness = Awareness::Confirmed;
    work.save(game)
}

/// The player has been shown the position and its deadline. Late in a turn, that is their warning.
pub fn end_the_wait_in_private(game: &mut StoredGame) {
    game.clock.awareness = Awareness::Confirmed;
    game.clock.out_of_reach_since = None;
    game.clock.warning = (game.clock.reminded > 0).then_some(Warning::InPrivate);
}
