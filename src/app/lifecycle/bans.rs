//! What a ban does at once.

use super::work::Work;
use super::{challenges, ladder, league, pairing, votes};
use crate::model::{ServerId, UserId};
use crate::store::StoreResult;

/// Takes a player who has just been banned out of everything but their running games.
pub fn enforce(work: Work<'_>, server: ServerId, player: UserId) -> StoreResult {
    pairing::stop(work, server, player)?;
    challenges::close_all_of(work, player, Some(server))?;
    league::withdrawal::leave_all(work, player, Some(server))?;
    votes::withdraw_all(work, player, Some(server))?;
    work.tx.remove_follower(server, player)?;
    ladder::leave(work, server, player)?;
    league::role::take_from(work, player, Some(server))
}
