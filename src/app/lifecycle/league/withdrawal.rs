//! What a player's moving, losing on time or going does to a season.

use super::{ending, posts, sign_up};
use crate::app::lifecycle::work::Work;
use crate::model::{
    Address, Ending, Entrant, GameNotice, LeaguePost, Mark, News, Notice, Origin, PersonNotice,
    Removal, Season, SeasonId, ServerId, StoredGame, UserId, Withdrawal,
};
use crate::rules::Colour;
use crate::store::StoreResult;

/// A player's first move of the season can change what their forfeits are worth.
pub fn note_move(work: Work<'_>, game: &StoredGame, mover: Colour) -> StoreResult {
    match game.origin {
        Origin::League {
            season, division, ..
        } if work.tx.set_has_moved(season, game.player(mover).id)? => posts::refresh(
            work,
            &work.tx.known_season(season)?,
            LeaguePost::Table { division },
        ),
        _ => Ok(()),
    }
}

/// `game` counted for this season and division, and has just ended.
pub fn after_a_game(
    work: Work<'_>,
    game: &StoredGame,
    season: SeasonId,
    division: u32,
) -> StoreResult {
    let season = work.tx.known_season(season)?;
    if let Some(colour) = game.ending.and_then(Ending::out_of_time)
        && let Some(mut entrant) = work.tx.entrant(season.id, game.player(colour).id)?
        && work.tx.table(season.id, division)?.has_vanished(&entrant)
    {
        let why = Removal::LeagueAbsence;
        tell(work, &season, entrant.player, PersonNotice::Removed { why })?;
        entrant.was_absent = true;
        withdraw(work, &season, entrant)?;
    }
    note_change(work, season, division)
}

/// Whether the player is in a season that is not over, and has not withdrawn.
pub fn is_taking_part(work: Work<'_>, season: &Season, player: UserId) -> StoreResult<bool> {
    if season.is_signing_up() {
        return Ok(work.tx.entries(season.id)?.contains(&player));
    }
    Ok(if_withdrawn(work, season, player)?.is_some())
}

/// What would become of the player's results. `None` unless they are playing in the season.
pub fn if_withdrawn(
    work: Work<'_>,
    season: &Season,
    player: UserId,
) -> StoreResult<Option<Withdrawal>> {
    let is_playing = |entrant: &Entrant| season.is_playing() && entrant.withdrawal.is_none();
    let Some(entrant) = work.tx.entrant(season.id, player)?.filter(is_playing) else {
        return Ok(None);
    };
    Ok(Some(
        work.tx
            .table(season.id, entrant.division)?
            .withdrawal_of(&entrant),
    ))
}

/// Takes the player out of the current season on one server, or on all.
pub fn leave_all(work: Work<'_>, player: UserId, server: Option<ServerId>) -> StoreResult {
    if let Some(server) = server {
        work.tx.remove_early_entry(server, player)?;
    }
    let mut seasons = work.tx.current_seasons_of(player)?;
    seasons.retain(|season| server.is_none_or(|server| server == season.terms.server));
    seasons
        .into_iter()
        .try_for_each(|season| leave(work, season, player))
}

/// Takes the player out of a season that is taking entries or being played.
pub fn leave(work: Work<'_>, season: Season, player: UserId) -> StoreResult {
    match work.tx.entrant(season.id, player)? {
        None => sign_up::leave(work, &season, player),
        Some(entrant) if entrant.withdrawal.is_some() => Ok(()),
        Some(entrant) => {
            withdraw(work, &season, entrant)?;
            note_change(work, season, entrant.division)
        }
    }
}

pub fn tell(work: Work<'_>, season: &Season, to: UserId, notice: PersonNotice) -> StoreResult {
    let address = Address::Channel(season.terms.channel);
    let notice = Notice::Person(to, notice);
    work.enqueue_for(season.terms.server, address, &notice)
        .map(drop)
}

/// Their games are not ended, so that nobody can leave to escape a rated loss.
fn withdraw(work: Work<'_>, season: &Season, mut entrant: Entrant) -> StoreResult {
    let table = work.tx.table(season.id, entrant.division)?;
    let withdrawal = table.withdrawal_of(&entrant);
    for (game, colour) in table.games_of(&entrant) {
        if game.mark(colour) == Mark::Running {
            let loser = (withdrawal == Withdrawal::Forfeiting).then_some(colour);
            work.tx.set_forfeited_by(game.id, loser)?;
            work.tx.set_dropped(game.id, true)?;
            work.post(game.id, GameNotice::news(News::Dropped, &[]))?;
        }
    }
    entrant.withdrawal = Some(withdrawal);
    work.tx.save_entrant(season.id, &entrant)
}

fn note_change(work: Work<'_>, season: Season, division: u32) -> StoreResult {
    posts::show_table(work, &season, division)?;
    if work
        .tx
        .is_starting_divisions(season.terms.server, season.id)?
    {
        return Ok(());
    }
    ending::finish_if_played_out(work, season)
}
