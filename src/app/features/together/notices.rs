//! Words the boards of the server's game. Its thread, and all its receipts, are any game's.

use super::posts;
use crate::app::lifecycle::Work;
use crate::app::protocol::{DeliveryAction, Question};
use crate::model::{Awareness, GameId, Queued, StoredGame};
use crate::store::StoreResult;

/// Only the newest board is posted, since only that can be voted on.
pub fn board(
    work: Work<'_>,
    queued: &Queued,
    game: GameId,
    revision: u32,
) -> StoreResult<Option<DeliveryAction>> {
    let game = once_shown(work, game)?;
    if game.revision != revision {
        return Ok(None);
    }
    if let Some((_, level)) = game.computer().filter(|_| game.waits_for_the_computer()) {
        let question = Question::new(&game, level, work.draw_lot(usize::MAX));
        return Ok(Some(DeliveryAction::Think(question)));
    }
    // A position that is posted again is no news.
    let pings = match game.current_post() {
        None => work.tx.followers(game.server)?,
        Some(_) => Vec::new(),
    };
    let message = match game.is_running() {
        true => posts::turn(work, &game, pings)?,
        false => posts::ending(work, &game, pings)?,
    };
    Ok(Some(DeliveryAction::post(queued, message)))
}

pub fn refresh(work: Work<'_>, game: GameId) -> StoreResult<Option<DeliveryAction>> {
    let game = once_shown(work, game)?;
    let Some(post) = game.current_post().filter(|_| game.is_running()) else {
        return Ok(None);
    };
    let message = posts::turn(work, &game, Vec::new())?;
    Ok(Some(DeliveryAction::Edit(post.message, message)))
}

/// A window that waits for this very post or edit goes on when it lands.
fn once_shown(work: Work<'_>, id: GameId) -> StoreResult<StoredGame> {
    let mut game = work.tx.game_to_post(id)?;
    game.give_back_the_wait(work.now.playing);
    game.clock.awareness = Awareness::Presumed;
    game.set_clock_going(work.now.playing);
    Ok(game)
}
