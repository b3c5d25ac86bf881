//! A season's sign-up.

use super::posts;
use crate::app::lifecycle::work::Work;
use crate::model::{Access, AccessReport, DAY, LeaguePost, LeagueTerms, Season, SeasonId, UserId};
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
    posts::show(work, &season, LeaguePost::SignUp)?;
    Ok(season)
}

pub fn join(work: Work<'_>, season: &Season, player: UserId) -> StoreResult {
    work.tx.add_entry(season.id, player)?;
    posts::show(work, season, LeaguePost::SignUp)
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
