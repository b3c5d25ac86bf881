//! A season's sign-up.

use super::posts;
use crate::app::lifecycle::work::Work;
use crate::model::{DAY, LeaguePost, LeagueTerms, Season, SeasonId, UserId};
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
