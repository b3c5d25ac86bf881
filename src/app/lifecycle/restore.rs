//! Going on from a backup.

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::work::Work;
use super::{bans, erasure};
use crate::model::{BoardRevision, GameId, Job};
use crate::store::{StoreResult, Survivor};

/// Does nothing unless the database has just been restored. `files` are its other copies.
pub fn put_right(work: Work<'_>, files: &[PathBuf]) -> StoreResult {
    let tx = work.tx;
    let Some(history) = tx.lineage()?.restored_from else {
        return Ok(());
    };
    let mut survivors = Vec::new();
    for file in files {
        survivors.extend(tx.survivor(file, &history)?);
    }
    let mut deleted = BTreeSet::new();
    for survivor in &survivors {
        tx.skip_the_ids_of(survivor)?;
        deleted.extend(survivor.deleted.iter().copied());
    }
    let later = survivors
        .iter()
        .filter(|it| it.later_until.is_some() && it.bans.is_some());
    if let Some(latest) = later.max_by_key(|it| it.later_until) {
        copy_bans(work, latest)?;
    }
    for &player in &deleted {
        erasure::erase_player(work, player)?;
    }
    for server in tx.server_ids()? {
        tx.add_job(Job::ReviseGames {
            server,
            after: GameId(0),
            boards: BoardRevision::Restored,
        })?;
    }
    tracing::info!(
        other_copies = survivors.len(),
        deleted_again = deleted.len(),
        "going on from a backup; every running game is posted again"
    );
    tx.finish_restore()
}

fn copy_bans(work: Work<'_>, latest: &Survivor) -> StoreResult {
    let mut only_here = work.tx.all_bans()?;
    for (&(server, player), ban) in latest.bans.iter().flatten() {
        if only_here.remove(&(server, player)).is_some() {
            continue;
        }
        if work.tx.server(server)?.is_none() {
            work.tx.save_server(server, Default::default(), None)?;
        }
        work.tx.add_ban(server, player, ban)?;
        bans::enforce(work, server, player)?;
    }
    if latest.is_a_continuation {
        for (server, player) in only_here.into_keys() {
            work.tx.lift_ban(server, player)?;
        }
    }
    Ok(())
}
