//! A season's sign-up.

use super::{pause, posts};
use crate::app::lifecycle::work::Work;
use crate::model::{
    Access, AccessReport, Concern, DAY, LeaguePost, LeagueTerms, Season, SeasonId, SeasonStage,
    UserId,
};
use crate::store::StoreResult;

pub fn open(
    work: Work<'_>,
    terms: &LeagueTerms,
    days: u32,
    previous: Option<SeasonId>,
) -> StoreResult<Season> {
    let length = DAY * days;
    let season = work
        .tx
        .add_season(terms, previous, work.now.playing + length, length)?;
    work.tx
        .remove_concern(terms.server, Concern::LeaguePostDeleted)?;
    posts::show(work, &season, LeaguePost::SignUp)?;
    pause::follow_its_channel(work, terms.server)?;
    Ok(season)
}

pub fn join(work: Work<'_>, season: &Season, player: UserId) -> StoreResult {
    work.tx.add_entry(season.id, player)?;
    set_a_date(work, season.clone())?;
    posts::show(work, season, LeaguePost::SignUp)
}

/// A sign-up that has been left open gets a last week once it has enough entrants, or once no season
/// is to follow it.
pub fn set_a_date(work: Work<'_>, mut season: Season) -> StoreResult {
    let has_enough = work.tx.entries(season.id)?.len() >= Season::FEWEST_ENTRANTS;
    if matches!(season.stage, SeasonStage::SignUp { ends: None, .. })
        && (has_enough || !season.terms.repeats)
    {
        let from = season.paused_since.unwrap_or(work.now.playing);
        season.stage = SeasonStage::SignUp {
            ends: Some(from + Season::USUAL_SIGN_UP),
            extension: None,
        };
        work.tx.save_season(&season)?;
    }
    Ok(())
}

pub fn leave(work: Work<'_>, season: &Season, player: UserId) -> StoreResult {
    work.tx.remove_entry(season.id, player)?;
    posts::show(work, season, LeaguePost::SignUp)
}

/// Takes out those who have left the server or cannot see the channel, and tells the latter why.
pub fn drop_the_shut_out(work: Work<'_>, season: &Season, report: &AccessReport) -> StoreResult {
    let LeagueTerms {
        server, channel, ..
    } = season.terms;
    for player in work.tx.entries(season.id)? {
        let Some(access) = report.of(player).filter(|access| access.is_shut_out()) else {
            continue;
        };
        if access != Access::Left {
            work.tell_of_hidden_channel(server, player, channel)?;
        }
        leave(work, season, player)?;
    }
    Ok(())
}
