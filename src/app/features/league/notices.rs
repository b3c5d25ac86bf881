//! Words a league's notices, and settles what became of them.

use std::time::Duration;

use super::posts;
use crate::app::lifecycle::activities::TIME_BETWEEN_CHECKS;
use crate::app::lifecycle::{Work, concerns, league};
use crate::app::protocol::{DeliveryAction, Failure, Receipt};
use crate::app::wording::{channel_link, say};
use crate::model::{
    AccessQuery, Address, Concern, DAY, LeagueNotice, LeaguePost, Queued, Season, SeasonId,
};
use crate::store::StoreResult;

/// A role that waits holds its player's id, even after they have deleted their data.
const LONGEST_WAIT_FOR_A_ROLE: Duration = DAY.saturating_mul(7);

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
        LeagueNotice::Retire { message } => {
            let season = work.tx.known_season(season)?;
            let words = work.public_words(queued.server, season.terms.language)?;
            let text = say!(
                words,
                "league-moved",
                season = words.season_title(&season),
                channel = channel_link(season.terms.channel)
            );
            Ok(Some(DeliveryAction::Replace(message, text.into())))
        }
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
    let season = work.tx.known_season(season)?;
    let id = work.tx.league_post(season.id, post)?.message;
    let Some(id) = id.filter(|_| !is_repeated && is_at_home(queued, &season)) else {
        return Ok(None);
    };
    let message = posts::compose(work, &season, post)?;
    // An edit notifies nobody, so it names those whom the post pinged.
    Ok(message.map(|message| DeliveryAction::Replace(id, message.pinging([]))))
}

/// The league may have moved since the notice was queued.
fn is_at_home(queued: &Queued, season: &Season) -> bool {
    queued.address == Address::Channel(season.terms.channel)
}

/// Gives the pause after which a notice that was turned away is tried again, if it is.
pub fn settle(
    work: Work<'_>,
    queued: &Queued,
    season: SeasonId,
    notice: LeagueNotice,
    receipt: &Receipt,
) -> StoreResult<Option<Duration>> {
    // Its server may have been deleted while it was being sent.
    let Some(season) = work.tx.season(season)? else {
        return Ok(None);
    };
    let server = queued.server;
    match (notice, receipt) {
        (LeagueNotice::Role { .. }, Receipt::Done) => {
            work.tx.remove_concern(server, Concern::RoleRefused)?
        }
        (LeagueNotice::Role { .. }, _) if receipt.is_turned_away() => {
            concerns::raise(work, server, Concern::RoleRefused)?;
            let is_recent = work.now.steady.since(queued.created_at) < LONGEST_WAIT_FOR_A_ROLE;
            return Ok(is_recent.then_some(TIME_BETWEEN_CHECKS));
        }
        // It has landed in the channel that the league has just left.
        (LeagueNotice::Post { post }, Receipt::Posted(_) | Receipt::Found(_))
            if !is_at_home(queued, &season) =>
        {
            league::posts::enqueue(work, &season, LeagueNotice::Post { post })?;
        }
        _ if !is_at_home(queued, &season) => {}
        (_, Receipt::LookedUp(report)) => league::alarm::after_the_roll_call(work, season, report)?,
        (LeagueNotice::Post { post }, Receipt::Posted(made) | Receipt::Found(made)) => {
            let state = work
                .tx
                .league_post(season.id, post)?
                .posted_as(made.message);
            work.tx.save_league_post(season.id, post, state)?;
            // What landed may be an earlier try, worded before the latest changes.
            if queued.attempts > 0 && keeps_itself_current(&season, post) {
                league::posts::refresh(work, &season, post)?;
            }
        }
        (LeagueNotice::Refresh { post }, Receipt::Failed(Failure::MessageGone)) => {
            note_deletion(work, &season, post)?
        }
        (
            LeagueNotice::Post { .. } | LeagueNotice::Refresh { .. },
            Receipt::Failed(Failure::Refused),
        ) => {
            let channel = season.terms.channel;
            concerns::raise(work, server, Concern::PostRefused { channel })?
        }
        _ => {}
    }
    Ok(None)
}

fn note_deletion(work: Work<'_>, season: &Season, post: LeaguePost) -> StoreResult {
    let state = work.tx.league_post(season.id, post)?.deleted();
    work.tx.save_league_post(season.id, post, state)?;
    if !keeps_itself_current(season, post) {
        Ok(())
    } else if state.is_missing() {
        league::posts::show(work, season, post)
    } else if season.is_signing_up() || season.is_playing() {
        concerns::raise(work, season.terms.server, Concern::LeaguePostDeleted)
    } else {
        Ok(())
    }
}

fn keeps_itself_current(season: &Season, post: LeaguePost) -> bool {
    match post {
        LeaguePost::SignUp => season.is_signing_up(),
        LeaguePost::Table { .. } => true,
        _ => false,
    }
}
