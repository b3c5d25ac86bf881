//! Striking out a result, as though its game had never been played.
//!
//! Every later rating can depend on it, so the server's results are all entered again, in order.
//! That takes many batches on a large server, and nothing shows until the last of them.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::challenges;
use super::work::Work;
use crate::model::{GameId, GameResult, Job, Notice, ResultId, ServerId, Standing, UserId};
use crate::rules::Colour;
use crate::rules::colour::ByColour;
use crate::store::{Standings, StoreResult};

const RESULTS_A_BATCH: u32 = 400;

/// Tells whether the game is annulled already. If not, it will be once the ratings are ready.
pub fn annul(work: Work<'_>, server: ServerId, game: GameId) -> StoreResult<bool> {
    let after = ResultId(0);
    let job = Job::Annul {
        server,
        game,
        after,
    };
    let rest = work.begin_job(job, || correct_ratings(work, server, game, after))?;
    Ok(!matches!(rest, Some(Job::Annul { .. })))
}

pub(super) fn correct_ratings(
    work: Work<'_>,
    server: ServerId,
    game: GameId,
    after: ResultId,
) -> StoreResult<Option<Job>> {
    // Two moderators may have asked for the same annulment.
    let Some(annulled) = work
        .tx
        .salvaged_game(game)?
        .filter(|game| !game.is_annulled)
    else {
        return Ok(None);
    };
    let results = work.tx.results_on(server, after, RESULTS_A_BATCH)?;
    enter_again(work, server, game, &results)?;
    if let Some(&(after, _)) = results.get(RESULTS_A_BATCH as usize - 1) {
        return Ok(Some(Job::Annul {
            server,
            game,
            after,
        }));
    }
    work.tx.annul(game)?;
    work.tx.show_corrections(server)?;
    work.post(game, &Notice::Annulled)?;
    challenges::refresh_for_game(work, &annulled)?;
    copy_corrections(work, server)
}

pub(super) fn copy_corrections(work: Work<'_>, server: ServerId) -> StoreResult<Option<Job>> {
    let is_done = work.tx.copy_corrections(server, RESULTS_A_BATCH)?;
    Ok((!is_done).then_some(Job::CopyCorrections { server }))
}

/// The players of the `annulled` game get a corrected standing too, even if it is an empty one.
fn enter_again(
    work: Work<'_>,
    server: ServerId,
    annulled: GameId,
    results: &[(ResultId, GameResult)],
) -> StoreResult {
    let mut all: HashMap<UserId, Standing> = HashMap::new();
    for &(_, mut result) in results {
        for player in Colour::ALL.map(|colour| result.players[colour]) {
            if let Entry::Vacant(entry) = all.entry(player) {
                let so_far = work.tx.standing(Standings::Corrected, server, player)?;
                entry.insert(so_far.unwrap_or_else(|| Standing::new(player, result.ended_at)));
            }
        }
        if result.game == annulled {
            continue;
        }
        let mut standings = ByColour::from_fn(|colour| all[&result.players[colour]].clone());
        let before = result.changes;
        result.enter(&mut standings);
        if let Some(changes) = result.changes.filter(|_| result.changes != before) {
            work.tx.add_correction(server, result.game, changes)?;
        }
        all.extend(Colour::ALL.map(|colour| (result.players[colour], standings[colour].clone())));
    }
    all.values().try_for_each(|standing| {
        work.tx
            .save_standing(Standings::Corrected, server, standing)
    })
}
