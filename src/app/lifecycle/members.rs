//! What follows from learning that somebody has left a server, or is on it.

use super::work::Work;
use super::{challenges, pairing};
use crate::model::{Access, AccessReport, ServerId, Sight, UserId};
use crate::store::StoreResult;

pub fn note_report(work: Work<'_>, report: &AccessReport) -> StoreResult {
    let (tx, server) = (work.tx, report.server);
    for (&person, &access) in &report.people {
        match access {
            Access::Left => note_departure(work, server, person)?,
            Access::Member { .. } => note_presence(work, server, person)?,
        }
        let sees = access.sight() == Some(Sight::Sees);
        match report.channel {
            None => tx.set_checked(server, person, work.now.steady)?,
            channel if sees && tx.hidden_channel(server, person)? == channel => {
                tx.set_hidden_channel(server, person, None)?
            }
            Some(_) => {}
        }
    }
    Ok(())
}

pub fn note_presence(work: Work<'_>, server: ServerId, person: UserId) -> StoreResult {
    if work.tx.has_left(server, person)? {
        work.tx.set_has_left(server, person, false)?;
    }
    Ok(())
}

/// Their games, their rating and their place on the ladder stay, in case they come back.
fn note_departure(work: Work<'_>, server: ServerId, person: UserId) -> StoreResult {
    work.tx.set_has_left(server, person, true)?;
    work.tx.remove_follower(server, person)?;
    pairing::stop(work, server, person)?;
    challenges::close_all_of(work, person, Some(server))
}
