//! Keeps a season's public posts in step with it.

use crate::app::lifecycle::work::Work;

use crate::model::{Address, LeagueNotice, LeaguePost, Notice, NoticeId, Season};
use crate::store::StoreResult;

/// Makes the post or, if that has been done, brings it up to date.
pub fn show(work: Work<'_>, season: &Season, post: LeaguePost) -> StoreResult {
    if work.tx.league_post(season.id, post)?.is_missing() && !is_on_its_way(work, season, post)? {
        enqueue(work, season, LeagueNotice::Post { post })
    } else {
        refresh(work, season, post)
    }
}

pub fn is_on_its_way(work: Work<'_>, season: &Season, post: LeaguePost) -> StoreResult<bool> {
    let notice = Notice::League(season.id, LeagueNotice::Post { post });
    work.tx
        .has_notice(season.terms.server, &notice, NoticeId(0))
}

pub fn show_standing(work: Work<'_>, season: &Season) -> StoreResult {
    season
        .standing_posts()
        .into_iter()
        .try_for_each(|post| show(work, season, post))
}

/// Brings the post up to date, if there is one.
pub fn refresh(work: Work<'_>, season: &Season, post: LeaguePost) -> StoreResult {
    enqueue(work, season, LeagueNotice::Refresh { post })
}

pub fn show_table(work: Work<'_>, season: &Season, division: u32) -> StoreResult {
    show(work, season, LeaguePost::Table { division })
}

pub fn refresh_tables(work: Work<'_>, season: &Season) -> StoreResult {
    let mut divisions = 1..=season.divisions;
    divisions.try_for_each(|division| refresh(work, season, LeaguePost::Table { division }))
}

/// The last post of the season before this one says who goes up, which depends on this one.
pub fn refresh_previous(work: Work<'_>, season: &Season) -> StoreResult {
    let Some(previous) = season.previous else {
        return Ok(());
    };
    let previous = work.tx.known_season(previous)?;
    refresh_tables(work, &previous)?;
    refresh(work, &previous, LeaguePost::End)
}

/// Queues a notice for the league's channel.
pub fn enqueue(work: Work<'_>, season: &Season, notice: LeagueNotice) -> StoreResult {
    let address = Address::Channel(season.terms.channel);
    work.enqueue_for(
        season.terms.server,
        address,
        &Notice::League(season.id, notice),
    )
    .map(drop)
}
