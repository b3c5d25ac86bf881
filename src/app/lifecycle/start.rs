//! Starting a game.

use super::challenges::TIME_TO_POST;
use super::club;
use super::work::Work;
use crate::model::{Notice, StoredGame, TimeGained, UserId};
use crate::rules::Move;
use crate::store::{NewGame, NoticeOwner, StoreError, StoreResult};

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

/// Adds the game with `opening` already played, starts its clock, and queues its thread and its
/// first board.
pub fn start(
    work: Work<'_>,
    new: &NewGame<'_>,
    opening: &[Move],
    placement: Placement<'_>,
) -> StoreResult<StoredGame> {
    let mut game = work.tx.add_game(new, work.now.wall)?;
    for &mv in opening {
        game.state
            .play(mv)
            .map_err(|rule| StoreError::InvalidRow(format!("an opening: {rule}")))?;
        work.tx
            .add_move(&game, mv, TimeGained::default(), work.now.wall)?;
    }
    work.save(&mut game)?;
    match placement {
        Placement::NewThread { is_post_known } => open_thread(work, &game, is_post_known)?,
        Placement::InChannel => {}
        Placement::After(previous) => retire_last_post(work, previous)?,
    }
    rename_thread(work, &game)?;
    let board = work.tell_of_board(&game, &people_in(&game), false)?;
    club::note_change_in(work, game.server, game.venue.origin)?;
    if game.computer.is_some() {
        // Such a game begins with its command, whose answer Discord may yet turn away.
        work.tx
            .delay_notice(board, work.now.steady + TIME_TO_POST)?;
    }
    Ok(game)
}

/// A ping is what brings a person into a thread, so the first board is for both, the mover first.
fn people_in(game: &StoredGame) -> Vec<UserId> {
    let mut colours = vec![game.mover(), !game.mover()];
    colours.retain(|&colour| game.computer.is_none_or(|it| it.colour != colour));
    Vec::from_iter(colours.into_iter().map(|colour| game.players[colour].id))
}

fn open_thread(work: Work<'_>, game: &StoredGame, is_post_known: bool) -> StoreResult {
    let notice = work.enqueue(game.id, None, &Notice::OpenThread)?;
    if !is_post_known {
        work.tx
            .delay_notice(notice, work.now.steady + TIME_TO_POST)?;
    }
    Ok(())
}

fn retire_last_post(work: Work<'_>, previous: &StoredGame) -> StoreResult {
    previous.last_post.map_or(Ok(()), |(post, _)| {
        work.tidy(
            NoticeOwner::Game(previous.id),
            post.channel,
            &Notice::RetireLastPost,
        )
    })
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
    work.tidy(NoticeOwner::Server(game.server), thread, &rename)
}
