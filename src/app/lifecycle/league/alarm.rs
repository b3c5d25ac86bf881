//! What time does to a season: it ends the sign-up, and later begins overtime.

use super::{ending, posts, sign_up, start};
use crate::app::lifecycle::work::Work;
use crate::model::{
    AccessReport, HOUR, LeagueNotice, LeaguePost, Notice, NoticeId, Season, SeasonId, SeasonStage,
};
use crate::store::StoreResult;

pub fn handle(work: Work<'_>, id: SeasonId) -> StoreResult {
    let season = work.tx.known_season(id)?;
    if !season.is_signing_up() {
        for first_division in season.first_divisions_of_posts() {
            posts::show(work, &season, LeaguePost::Overtime { first_division })?;
        }
        return work.tx.set_season_alarm(id, None);
    }
    if work.tx.entries(id)?.len() < Season::FEWEST_ENTRANTS {
        return end_the_sign_up(work, season);
    }
    let roll_call = Notice::League(id, LeagueNotice::RollCall);
    if !work
        .tx
        .has_notice(season.terms.server, &roll_call, NoticeId(0))?
    {
        posts::enqueue(work, &season, LeagueNotice::RollCall)?;
    }
    // If Discord does not answer, it is asked again.
    work.tx.set_season_alarm(id, Some(work.now.playing + HOUR))
}

/// Discord has said which of those who have signed up can see the channel.
pub fn after_the_roll_call(work: Work<'_>, season: Season, report: &AccessReport) -> StoreResult {
    let now = work.now.playing;
    let is_due = season.paused_since.is_none() && season.due(now).is_some_and(|due| due <= now);
    if !season.is_signing_up() || !is_due {
        return Ok(());
    }
    sign_up::drop_the_shut_out(work, &season, report)?;
    end_the_sign_up(work, season)
}

fn end_the_sign_up(work: Work<'_>, mut season: Season) -> StoreResult {
    let id = season.id;
    let SeasonStage::SignUp { extension, .. } = season.stage else {
        return Ok(());
    };
    let has_enough = work.tx.entries(id)?.len() >= Season::FEWEST_ENTRANTS;
    // If Discord refused the sign-up, those who were carried over have had no chance to leave.
    let is_announced = work.tx.league_post(id, LeaguePost::SignUp)?.has_appeared();
    if has_enough && is_announced {
        return start::begin(work, season).map(drop);
    }
    let (ends, extension) = match (season.terms.repeats, extension) {
        (true, _) => (has_enough.then_some(Season::USUAL_SIGN_UP), extension),
        (false, Some(extension)) => (Some(extension), None),
        (false, None) => return ending::stop(work, season, SeasonStage::CalledOff),
    };
    let ends = ends.map(|length| work.now.playing + length);
    season.stage = SeasonStage::SignUp { ends, extension };
    work.tx.save_season(&season)?;
    posts::show(work, &season, LeaguePost::SignUp)?;
    if has_enough || season.terms.repeats {
        return Ok(());
    }
    posts::show(work, &season, LeaguePost::Extended)
}
