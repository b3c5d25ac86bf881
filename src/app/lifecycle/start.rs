//! Starting a game.

use super::challenges::TIME_TO_POST;
use super::work::Work;
use crate::model::{Notice, Post, StoredGame};
use crate::store::{NewGame, StoreResult};

/// Where a new game is played.
#[derive(Clone, Copy)]
pub enum Placement<'a> {
    /// The game gets a thread on its challenge's post. That post may still be on its way.
    NewThread {
        is_post_known: bool,
    },
    InChannel,
    /// Where this earlier game was played, as a rematch.
    After(&'a StoredGame),
}

/// Adds the game, starts its clock, and queues its thread and its first board.
pub fn start(
    work: Work<'_>,
    new: &NewGame<'_>,
    placement: Placement<'_>,
) -> StoreResult<StoredGame> {
    let mut game = work.tx.add_game(new, work.now.wall)?;
    work.save(&mut game)?;
    match placement {
        Placement::NewThread { is_post_known } => open_thread(work, &game, is_post_known)?,
        Placement::InChannel => {}
        Placement::After(previous) => take_over_from(work, &game, previous)?,
    }
    rename_thread(work, &game)?;
    work.post(game.id, &Notice::first_board(&game))?;
    Ok(game)
}

fn open_thread(work: Work<'_>, game: &StoredGame, is_post_known: bool) -> StoreResult {
    let now = work.now.wall;
    let notice = work
        .tx
        .enqueue(Some(game.id), None, &Notice::OpenThread, now)?;
    if !is_post_known {
        work.tx.delay_notice(notice, now + TIME_TO_POST)?;
    }
    Ok(())
}

fn take_over_from(work: Work<'_>, game: &StoredGame, previous: &StoredGame) -> StoreResult {
    if let Some((Post { channel, message }, _)) = previous.last_post {
        work.tidy(Some(game.id), channel, &Notice::RemoveControls { message })?;
    }
    Ok(())
}

/// A thread that was opened for an earlier game takes the name of the only one that now runs in it.
fn rename_thread(work: Work<'_>, game: &StoredGame) -> StoreResult {
    let thread = game.venue.channel;
    if game.venue.parent.is_none() || !work.tx.is_own_thread_free_for(thread, game.id)? {
        return Ok(());
    }
    // Discord allows few renames. As a notice of no game, this one holds up no other tidying.
    let rename = Notice::RenameThread {
        challenge: game.challenge,
    };
    work.tidy(None, thread, &rename)
}
