//! Words a league's notices, and settles what became of them.

use super::posts;
use crate::app::lifecycle::{Work, league};
use crate::app::protocol::{DeliveryAction, Failure, Receipt};
use crate::model::{AccessQuery, LeagueNotice, LeaguePost, Queued, Season, SeasonId};
use crate::store::StoreResult;

pub fn compose(
    work: Work<'_>,
    queued: &Queued,
    season: SeasonId,
    notice: LeagueNotice,
) -> StoreResult<Option<DeliveryAction>> {
    match notice {
        LeagueNotice::Post { post } => {
            let message = posts::compose(work, &work.tx.known_season(season)?, post)?;
            Ok(message.map(|message| DeliveryAction::post(queued, message)))
        }
        LeagueNotice::Refresh { post } => refresh(work, queued, season, post),
        LeagueNotice::RollCall => {
            let season = work.tx.known_season(season)?;
            let query = AccessQuery {
                server: queued.server,
                channel: Some(season.terms.channel),
                people: work.tx.entries(season.id)?,
            };
            Ok(season
                .is_signing_up()
                .then_some(DeliveryAction::LookUp(query)))
        }
        LeagueNotice::Role { role, player } => {
            let holders = work.tx.role_holders(queued.server, role)?;
            Ok(Some(DeliveryAction::SetRole {
                server: queued.server,
                role,
                player,
                is_given: holders.iter().any(|&(_, holder)| holder == player),
            }))
        }
    }
}

/// Of several refreshes that wait, only the last is sent.
fn refresh(
    work: Work<'_>,
    queued: &Queued,
    season: SeasonId,
    post: LeaguePost,
) -> StoreResult<Option<DeliveryAction>> {
    let is_repeated = work
        .tx
        .has_notice(queued.server, &queued.notice, queued.id)?;
    let Some(id) = work.tx.league_post(season, post)?.filter(|_| !is_repeated) else {
        return Ok(None);
    };
    let message = posts::compose(work, &work.tx.known_season(season)?, post)?;
    // An edit notifies nobody, so it names those whom the post pinged.
    Ok(message.map(|message| DeliveryAction::Replace(id, message.pinging([]))))
}

pub fn settle(
    work: Work<'_>,
    queued: &Queued,
    season: SeasonId,
    notice: LeagueNotice,
    receipt: &Receipt,
) -> StoreResult {
    // Its server may have been deleted while it was being sent.
    let Some(season) = work.tx.season(season)? else {
        return Ok(());
    };
    if let Receipt::LookedUp(report) = receipt {
        return league::alarm::after_the_roll_call(work, season, report);
    }
    match (notice, receipt.post()) {
        (LeagueNotice::Post { post }, Some(made)) => {
            work.tx.save_league_post(season.id, post, made.message)?;
            // What landed may be an earlier try, worded before the latest changes.
            if queued.attempts > 0 && keeps_itself_current(&season, post) {
                league::posts::refresh(work, &season, post)?;
            }
        }
        // An edit is refused once somebody has deleted the post.
        (LeagueNotice::Refresh { post }, _) if *receipt == Receipt::Failed(Failure::Refused) => {
            work.tx.forget_league_post(season.id, post)?;
            if keeps_itself_current(&season, post) {
                league::posts::show(work, &season, post)?;
            }
        }
        (LeagueNotice::Role { .. }, _) if receipt.is_turned_away() => {
            league::posts::show(work, &season, LeaguePost::RoleRefused)?
        }
        _ => {}
    }
    Ok(())
}

fn keeps_itself_current(season: &Season, post: LeaguePost) -> bool {
    match post {
        LeaguePost::SignUp => season.is_signing_up(),
        LeaguePost::Table { .. } => true,
        _ => false,
    }
}
