//! Deleting a player's data, or a server's.

use super::work::Work;
use super::{challenges, ladder, league, results, votes};
use crate::model::{Absence, Ending, Job, ServerId, UserId};
use crate::store::StoreResult;

const RESIGNATIONS_A_BATCH: usize = 16;
const GAMES_A_BATCH: u32 = 32;

/// Tells whether all is deleted already. If not, the rest follows.
pub fn erase_player(work: Work<'_>, player: UserId) -> StoreResult<bool> {
    let job = Job::ErasePlayer {
        player,
        anonymous: None,
    };
    let rest = work.begin_job(job, || player_batch(work, player, None))?;
    Ok(rest.is_none())
}

pub(super) fn player_batch(
    work: Work<'_>,
    player: UserId,
    anonymous: Option<UserId>,
) -> StoreResult<Option<Job>> {
    if !work.tx.erase_practice(player, GAMES_A_BATCH)? || !leave_games(work, player)? {
        return Ok(Some(Job::ErasePlayer { player, anonymous }));
    }
    let anonymous = anonymous.map_or_else(|| work.tx.add_anonymous_player(), Ok)?;
    if !work.tx.pass_games_on(player, anonymous, GAMES_A_BATCH)? {
        let anonymous = Some(anonymous);
        return Ok(Some(Job::ErasePlayer { player, anonymous }));
    }
    work.tx.erase_player(player, anonymous)?;
    Ok(None)
}

/// Resigns a batch of the player's games and closes their challenges. Tells whether that was all.
fn leave_games(work: Work<'_>, player: UserId) -> StoreResult<bool> {
    // These go first, or each resignation could find the player another game.
    work.tx.remove_seeks(player, None)?;
    challenges::close_all_of(work, player, None)?;
    // So do these, or the resignations would count as games that the player has finished.
    league::withdrawal::leave_all(work, player, None)?;
    // Once the player's id is deleted, nothing could take a role from them any more.
    league::role::take_from(work, player, None)?;
    for server in work.tx.ladders_of(player)? {
        ladder::leave(work, server, player)?;
    }
    votes::withdraw_all(work, player, None)?;
    let running = work.tx.running_summaries_of(player, None)?;
    for summary in running.iter().take(RESIGNATIONS_A_BATCH) {
        if let Some(mut game) = work.tx.salvaged_game(summary.id)?
            && let Some(loser) = game.colour_of(player)
        {
            let winner = !loser;
            let pings = [game.player(winner).id];
            results::finish(work, &mut game, Ending::Resignation { winner }, &pings)?;
        }
    }
    Ok(running.len() <= RESIGNATIONS_A_BATCH)
}

/// Begins to delete the data of a server that removed the bot and did not invite it back in time.
pub fn erase_server(work: Work<'_>, server: ServerId) -> StoreResult {
    tracing::info!(%server, "deleting the data of a server that removed the bot");
    let absence = work.tx.absence(server)?.map(|absence| Absence {
        erase_at: None,
        ..absence
    });
    work.tx.save_absence(server, absence)?;
    work.begin_job(Job::EraseServer { server }, || server_batch(work, server))?;
    Ok(())
}

pub(super) fn server_batch(work: Work<'_>, server: ServerId) -> StoreResult<Option<Job>> {
    let is_done = work.tx.erase_some_of_server(server, GAMES_A_BATCH)?;
    Ok((!is_done).then_some(Job::EraseServer { server }))
}
