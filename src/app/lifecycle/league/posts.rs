//! Keeps a season's public posts in step with it.

use crate::app::lifecycle::work::Work;

use crate::model::{Address, LeagueNotice, LeaguePost, Notice, NoticeId, Season};
use crate::store::StoreResult;

/// Makes the post or, if that has been done, brings it up to date.
pub fn show(work: Work<'_>, season: &Season, post: LeaguePost) -> StoreResult {
    let first = LeagueNotice::Post { post };
    let if_queued = Notice::League(season.id, first);
    if work.tx.league_post(season.id, post)?.is_some()
        || work
            .tx
            .has_notice(season.terms.server, &if_queued, NoticeId(0))?
    {
        return refresh(work, season, post);
    }
    enqueue(work, season, first)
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
