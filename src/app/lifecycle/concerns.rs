//! Telling a moderator, once, of what the bot cannot mend.

use std::collections::BTreeSet;

use super::activities;
use super::work::Work;
use crate::app::wording::Words;
use crate::model::{
    Activity, Address, Concern, Notice, NoticeId, PersonNotice, RaisedConcern, ServerId, UserId,
};
use crate::store::StoreResult;

/// Has a DM sent to whoever set the thing up, unless the concern has passed by then.
pub fn raise(work: Work<'_>, server: ServerId, concern: Concern) -> StoreResult {
    if !work.tx.add_concern(server, concern, work.now.steady)? {
        return Ok(());
    }
    for organiser in organisers(work, server, concern)? {
        let notice =
            work.enqueue_for(server, Address::Dm(organiser), &alert(organiser, concern))?;
        work.tx
            .delay_notice(notice, work.now.steady + concern.patience())?;
    }
    Ok(())
}

/// What is wrong and how to mend it, unless nothing suffers from it any more.
pub fn describe(
    work: Work<'_>,
    words: Words,
    server: ServerId,
    concern: Concern,
) -> StoreResult<Option<String>> {
    let affected = affected_by(work, server, concern)?;
    Ok((!affected.is_empty()).then(|| words.concern(concern, &affected)))
}

/// The concerns that no DM has told of or is going to, and so are for the next moderator to see.
pub fn untold(work: Work<'_>, server: ServerId) -> StoreResult<Vec<Concern>> {
    let mut untold = Vec::new();
    for RaisedConcern {
        concern,
        raised,
        is_told,
    } in work.tx.concerns(server)?
    {
        if !is_told
            && raised + concern.patience() <= work.now.steady
            && !is_on_its_way(work, server, concern)?
        {
            untold.push(concern);
        }
    }
    Ok(untold)
}

fn is_on_its_way(work: Work<'_>, server: ServerId, concern: Concern) -> StoreResult<bool> {
    for organiser in organisers(work, server, concern)? {
        if work
            .tx
            .has_notice(server, &alert(organiser, concern), NoticeId(0))?
        {
            return Ok(true);
        }
    }
    Ok(false)
}

fn alert(to: UserId, concern: Concern) -> Notice {
    Notice::Person(to, PersonNotice::Alert { concern })
}

fn organisers(work: Work<'_>, server: ServerId, concern: Concern) -> StoreResult<BTreeSet<UserId>> {
    let mut organisers = BTreeSet::new();
    for activity in affected_by(work, server, concern)? {
        organisers.extend(work.tx.organiser(server, activity)?);
    }
    Ok(organisers)
}

fn affected_by(work: Work<'_>, server: ServerId, concern: Concern) -> StoreResult<Vec<Activity>> {
    match concern {
        Concern::Shut { channel }
        | Concern::Gone { channel }
        | Concern::PostRefused { channel }
        | Concern::NoThreads { channel } => activities::living_in(work, server, channel),
        Concern::PanelDeleted => Ok(vec![Activity::Club]),
        Concern::LeaguePostDeleted | Concern::RoleRefused => Ok(vec![Activity::League]),
    }
}
