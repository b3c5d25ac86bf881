//! Carries long work on, one batch in each transaction.

use super::annulment::Struck;
use super::work::Work;
use super::{annulment, erasure, league, relocation, servers};
use crate::model::Job;
use crate::store::StoreResult;

/// Does one batch, and returns what is left of the job.
pub fn do_batch(work: Work<'_>, job: Job) -> StoreResult<Option<Job>> {
    match job {
        Job::ReviseGames {
            server,
            after,
            boards,
        } => servers::revise_games(work, server, after, boards),
        Job::EraseServer { server } => erasure::server_batch(work, server),
        Job::ErasePlayer { player, anonymous } => erasure::player_batch(work, player, anonymous),
        Job::Annul {
            server,
            game,
            after,
        } => annulment::correct_ratings(work, server, Struck::Game(game), after),
        Job::AnnulWins {
            server,
            player,
            after,
        } => annulment::correct_ratings(work, server, Struck::RatedWinsOf(player), after),
        Job::Rerate { server, after } => {
            annulment::correct_ratings(work, server, Struck::Nothing, after)
        }
        Job::StartDivisions {
            season, division, ..
        } => league::start::start_division(work, season, division),
        Job::MoveGames {
            server,
            activity,
            from,
            to,
            after,
        } => relocation::move_batch(work, server, activity, from, to, after),
        Job::AbortSeason { server, season } => {
            league::cancellation::abort_batch(work, server, season)
        }
        Job::CopyCorrections { server } => annulment::copy_corrections(work, server),
    }
}
