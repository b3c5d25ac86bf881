//! Starting a game.

use super::challenges::{self, TIME_TO_POST};
use super::results;
use super::work::Work;
use crate::model::{Abort, ChallengeId, ChallengeState, Ending, Notice, StoredGame, TimeGained};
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
    let board = work.enqueue(game.id, None, &Notice::first_board(&game))?;
    if game.computer.is_some() {
        // Such a game begins with its command, whose answer Discord may yet turn away.
        work.tx
            .delay_notice(board, work.now.steady + TIME_TO_POST)?;
    }
    Ok(game)
}

/// Quietly undoes a challenge whose post Discord has turned away, with its game if it has one. Its
/// sender was told that the command failed.
pub fn call_off_unposted(work: Work<'_>, id: ChallengeId) -> StoreResult {
    let challenge = work.tx.known_challenge(id)?;
    if challenge.message.is_some() {
        return Ok(());
    }
    if let Some(game) = work.tx.game_from(id)? {
        let mut game = work.tx.known_game(game)?;
        if game.computer.is_none() || game.last_post.is_some() || !game.is_running() {
            return Ok(());
        }
        results::finish(work, &mut game, Ending::Aborted(Abort::NobodyMoved), &[])?;
        work.tx.remove_notices_of(game.id)?;
    }
    // Unlike a withdrawal, this begins no cooldown.
    challenges::close(work, challenge, ChallengeState::Expired).map(drop)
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
