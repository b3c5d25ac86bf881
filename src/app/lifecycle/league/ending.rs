//! The end of a season, and the sign-up of the next.

use super::{posts, role, sign_up};
use crate::app::lifecycle::work::Work;
use crate::model::{Concern, LeaguePost, Season, SeasonStage, Table, UserId, promotions};
use crate::store::StoreResult;

/// Every division must have had its games started.
pub fn finish_if_played_out(work: Work<'_>, mut season: Season) -> StoreResult {
    if work.tx.has_games_that_count(season.id)? {
        return Ok(());
    }
    season.stage = SeasonStage::Finished;
    work.tx.save_season(&season)?;
    posts::refresh_tables(work, &season)?;
    posts::show(work, &season, LeaguePost::End)?;
    name_champions(work, &season)?;
    if season.terms.repeats {
        announce_next(work, &season)?;
    }
    work.tx.clear_early_entries(season.terms.server)
}

/// Ends the league without a champion. Its games no longer count for it.
pub fn stop(work: Work<'_>, mut season: Season, stage: SeasonStage) -> StoreResult {
    let server = season.terms.server;
    season.stage = stage;
    work.tx.save_season(&season)?;
    work.tx.drop_running_games_of(season.id)?;
    work.tx.clear_early_entries(server)?;
    work.tx.remove_concern(server, Concern::LeaguePostDeleted)?;
    posts::refresh(work, &season, LeaguePost::SignUp)?;
    if season.has_begun() {
        return posts::refresh_tables(work, &season);
    }
    posts::refresh_previous(work, &season)?;
    posts::show(work, &season, LeaguePost::Stopped)
}

/// Those who go up to each division, from the top, as far as the next season keeps that promise.
pub fn kept_promotions(work: Work<'_>, season: &Season) -> StoreResult<Vec<Vec<UserId>>> {
    let goes_ahead = |next: &Season| next.is_signing_up() || next.has_begun();
    let Some(next) = work.tx.season_after(season.id)?.filter(goes_ahead) else {
        return Ok(Vec::new());
    };
    let mut kept = Vec::new();
    for (division, players) in (1..).zip(promotions(&work.tx.tables(season)?)) {
        let mut going_up = Vec::new();
        for player in players {
            // A correction can come after the divisions have been cut.
            let placed = work.tx.entrant(next.id, player)?;
            going_up.extend(
                placed
                    .is_none_or(|it| it.division <= division)
                    .then_some(player),
            );
        }
        kept.push(going_up);
    }
    Ok(kept)
}

pub(super) fn name_champions(work: Work<'_>, season: &Season) -> StoreResult {
    let champions = work.tx.table(season.id, 1)?.winners();
    work.tx.set_champions(season.id, &champions)?;
    role::pass_on(work, season, &champions)
}

fn announce_next(work: Work<'_>, season: &Season) -> StoreResult {
    let next = sign_up::open(
        work,
        &season.terms,
        Season::USUAL_SIGN_UP_DAYS,
        Some(season.id),
    )?;
    let server = season.terms.server;
    let tables = work.tx.tables(season)?;
    let carried_over = tables
        .iter()
        .flat_map(Table::contenders)
        .map(|row| row.entrant.player);
    for player in carried_over
        .chain(work.tx.early_entries(server)?)
        .take(Season::MOST_ENTRANTS)
    {
        if !work.tx.has_left(server, player)? {
            work.tx.add_entry(next.id, player)?;
        }
    }
    for first in (0..work.tx.entries(next.id)?.len()).step_by(Season::ENTRANTS_A_POST) {
        posts::show(work, &next, LeaguePost::Entered { first })?;
    }
    Ok(())
}
