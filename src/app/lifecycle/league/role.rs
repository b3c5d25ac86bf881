//! The champion's role.

use super::posts;
use crate::app::lifecycle::work::Work;
use crate::model::{LeagueNotice, Season, SeasonStage, ServerId, UserId};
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
    for &player in champions {
        if player.anonymous_number().is_some() || work.tx.ban(server, player)?.is_some() {
            continue;
        }
        work.tx.set_has_role(season.id, player, true)?;
        if !holders.contains(&(season.id, player)) {
            tell_discord(work, season, player)?;
        }
    }
    Ok(())
}

/// The league has another role, or none, which passes to the champions of the season before.
pub fn replace(work: Work<'_>, season: &Season) -> StoreResult {
    let Some(previous) = season.previous else {
        return Ok(());
    };
    let mut previous = work.tx.known_season(previous)?;
    pass_on(work, &previous, &[])?;
    previous.terms.role = season.terms.role;
    work.tx.save_terms(&previous)?;
    pass_on(
        work,
        &previous,
        &Vec::from_iter(work.tx.champions(previous.id)?),
    )
}

/// Takes the player's role on one server, or on all.
pub fn take_from(work: Work<'_>, player: UserId, server: Option<ServerId>) -> StoreResult {
    let mut seasons = work.tx.seasons_with_a_role_of(player)?;
    seasons.retain(|season| server.is_none_or(|server| server == season.terms.server));
    for season in seasons {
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
