//! The champion's role.

use super::posts;
use crate::app::lifecycle::work::Work;
use crate::model::{LeagueNotice, Season, SeasonStage, UserId};
use crate::store::StoreResult;

/// Makes `champions` the only holders of the season's role, unless a later season has passed it on.
pub fn pass_on(work: Work<'_>, season: &Season, champions: &[UserId]) -> StoreResult {
    let (server, Some(role)) = (season.terms.server, season.terms.role) else {
        return Ok(());
    };
    let is_later = |other: &Season| {
        other.id > season.id
            && other.stage == SeasonStage::Finished
            && other.terms.role == Some(role)
    };
    if work.tx.seasons_on(server)?.iter().any(is_later) {
        return Ok(());
    }
    let holders = work.tx.role_holders(server, role)?;
    for &(given_in, player) in &holders {
        work.tx.set_has_role(given_in, player, false)?;
        if !champions.contains(&player) {
            tell_discord(work, season, player)?;
        }
    }
    for &player in champions
        .iter()
        .filter(|it| it.anonymous_number().is_none())
    {
        work.tx.set_has_role(season.id, player, true)?;
        if !holders.contains(&(season.id, player)) {
            tell_discord(work, season, player)?;
        }
    }
    Ok(())
}

/// Once a player's id is deleted, nothing could take a role from them any more.
pub fn take_all_from(work: Work<'_>, player: UserId) -> StoreResult {
    for season in work.tx.seasons_with_a_role_of(player)? {
        work.tx.set_has_role(season.id, player, false)?;
        tell_discord(work, &season, player)?;
    }
    Ok(())
}

fn tell_discord(work: Work<'_>, season: &Season, player: UserId) -> StoreResult {
    let Some(role) = season.terms.role else {
        return Ok(());
    };
    posts::enqueue(work, season, LeagueNotice::Role { role, player })
}
