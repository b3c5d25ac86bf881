//! What becomes of the games on a server that the bot leaves, loses for a while, or gets back.

use super::league;
use super::work::Work;
use crate::model::{Absence, BoardRevision, GameId, Job, Presence, ServerId, Urgency};
use crate::store::StoreResult;

const GAMES_A_BATCH: u32 = 32;

pub fn note_presence(work: Work<'_>, server: ServerId, presence: Presence) -> StoreResult {
    let now = work.now.playing;
    let before = work.tx.absence(server)?;
    let since = before.map_or(now, |absence| absence.since);
    let after = match presence {
        Presence::Present => None,
        Presence::Unavailable => Some(Absence {
            since,
            erase_at: None,
        }),
        Presence::Removed => {
            let erase_at = before
                .and_then(|absence| absence.erase_at)
                .or(Some(now + Absence::GRACE));
            Some(Absence { since, erase_at })
        }
    };
    if after == before || work.tx.server(server)?.is_none() || work.tx.is_erasing_server(server)? {
        return Ok(());
    }
    tracing::info!(%server, ?presence, "a server's state has changed");
    let ended = before.filter(|_| after.is_none());
    if ended.is_some() {
        finish_stopping_clocks(work, server)?;
    }
    work.tx.save_absence(server, after)?;
    league::pause::follow_its_channel(work, server)?;
    if ended.is_some() {
        // Discord has told of nothing that happened there meanwhile.
        work.tx.forget_who_sees_the_channels(Some(server))?;
        work.tx.set_channel_alarms_on(server, now)?;
    }
    let boards = match ended.map(|absence| absence.erase_at) {
        None => BoardRevision::Leave,
        Some(None) => BoardRevision::Refresh,
        Some(Some(_)) => BoardRevision::Repost,
    };
    let after = GameId(0);
    let job = Job::ReviseGames {
        server,
        after,
        boards,
    };
    work.begin_job(job, || revise_games(work, server, after, boards))?;
    Ok(())
}

/// Once a server is back, nothing says when it went. So a clock that the job has not yet reached is
/// stopped now.
fn finish_stopping_clocks(work: Work<'_>, server: ServerId) -> StoreResult {
    let mut last_stopped = work.tx.unfinished_departure(server)?;
    while let Some(after) = last_stopped {
        last_stopped = match revise_games(work, server, after, BoardRevision::Leave)? {
            Some(Job::ReviseGames { after, .. }) => Some(after),
            _ => None,
        };
    }
    Ok(())
}

/// Stops or starts the clocks of one batch of games. A clock stops as of when its server went, so a
/// game loses nothing by being in a late batch.
pub(super) fn revise_games(
    work: Work<'_>,
    server: ServerId,
    after: GameId,
    boards: BoardRevision,
) -> StoreResult<Option<Job>> {
    let ids = work.tx.running_games_on(server, after, GAMES_A_BATCH)?;
    for mut game in work.tx.sound_games(ids.iter().copied())? {
        match boards {
            // Nobody expects the game any more, unless somebody has set its clock going again. So
            // the clock waits until they have been told.
            BoardRevision::Repost if game.deadline().is_none() => {
                game.give_back_the_wait(work.now.playing);
                game.clock.wait(game.mover(), work.now.playing);
                work.repost_board(&game)?;
            }
            BoardRevision::Repost | BoardRevision::Refresh => work.refresh_board(game.id)?,
            BoardRevision::Restored => {
                game.clock
                    .wait_with_a_whole_turn(game.mover(), work.now.playing);
                work.tx.note_restored(game.id)?;
                work.with_urgency(Urgency::Repost)
                    .post_board(&game, &game.user_ids())?;
            }
            BoardRevision::Leave => {}
        }
        work.save(&mut game)?;
    }
    let last_of_a_full_batch = ids.get(GAMES_A_BATCH as usize - 1);
    Ok(last_of_a_full_batch.map(|&after| Job::ReviseGames {
        server,
        after,
        boards,
    }))
}
