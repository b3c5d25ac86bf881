//! A moderator's cancelling of a season.

use super::{ending, posts};
use crate::app::lifecycle::results;
use crate::app::lifecycle::work::Work;
use crate::model::{
    Abort, ChannelState, Ending, GameNotice, Job, LeagueNotice, LeaguePost, News, Notice, Season,
    SeasonId, SeasonStage, ServerId, Urgency,
};
use crate::store::StoreResult;

const GAMES_A_BATCH: usize = 16;

/// The season's running games are aborted, unless it `is_played_on`.
pub fn cancel(work: Work<'_>, season: &Season, is_played_on: bool) -> StoreResult {
    let server = season.terms.server;
    ending::stop(work, season.clone(), SeasonStage::Cancelled)?;
    for first_division in season.first_divisions_of_posts() {
        posts::show(
            work,
            season,
            LeaguePost::Cancelled {
                first_division,
                is_played_on,
            },
        )?;
    }
    if work.tx.channel_state(season.terms.channel)? == ChannelState::Gone {
        drop_its_notices(work, season)?;
    }
    if !is_played_on {
        let job = Job::AbortSeason {
            server,
            season: season.id,
        };
        return work
            .begin_job(job, || abort_batch(work, server, season.id))
            .map(drop);
    }
    let unhurried = work.with_urgency(Urgency::Repost);
    let running = work.tx.running_games_of_season(season.id)?;
    running
        .into_iter()
        .try_for_each(|game| unhurried.post(game, GameNotice::news(News::SeasonCancelled, &[])))
}

/// Otherwise the moderator would go on being asked to move a league that is over.
fn drop_its_notices(work: Work<'_>, season: &Season) -> StoreResult {
    for (id, notice) in work
        .tx
        .notices_for(season.terms.server, season.terms.channel)?
    {
        if matches!(notice, Notice::League(_, LeagueNotice::Post { .. })) {
            work.tx.remove_notice(id)?;
        }
    }
    Ok(())
}

/// The season's own post has pinged everybody, so these last boards ping nobody.
pub fn abort_batch(work: Work<'_>, server: ServerId, season: SeasonId) -> StoreResult<Option<Job>> {
    let running = work.tx.running_games_of_season(season)?;
    for &id in running.iter().take(GAMES_A_BATCH) {
        let Some(mut game) = work.tx.salvaged_game(id)? else {
            continue;
        };
        let ending = Ending::Aborted(Abort::Moderator);
        results::finish(work.with_urgency(Urgency::Repost), &mut game, ending, &[])?;
        if game.awaits_its_first_post() && game.venue.parent.is_none() {
            work.tx.remove_notices_of(id)?;
        }
    }
    Ok((running.len() > GAMES_A_BATCH).then_some(Job::AbortSeason { server, season }))
}
