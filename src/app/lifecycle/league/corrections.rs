//! What an annulled or corrected game does to its season: its table, its withdrawals and its title.

use std::collections::BTreeMap;

use super::{ending, posts, sign_up, withdrawal};
use crate::app::lifecycle::work::Work;
use crate::model::{
    Ending, Entrant, GameId, GameNotice, LeagueGame, LeagueNotice, LeaguePost, News, PersonNotice,
    Season, SeasonStage, Table, Withdrawal,
};
use crate::store::StoreResult;

/// These games have been annulled, or given another result.
pub fn note(work: Work<'_>, games: impl IntoIterator<Item = GameId>) -> StoreResult {
    let mut divisions: BTreeMap<_, Vec<GameId>> = BTreeMap::new();
    for game in games {
        if let Some(division) = work.tx.division_of(game)? {
            divisions.entry(division).or_default().push(game);
        }
    }
    for ((season, division), corrected) in divisions {
        let season = work.tx.known_season(season)?;
        for entrant in work.tx.entrants_of(season.id, division)? {
            if is_cleared(work, &season, &entrant, &corrected)? {
                reinstate(work, &season, entrant)?;
            }
        }
        posts::show_table(work, &season, division)?;
        if season.stage == SeasonStage::Finished {
            revise_the_title(work, &season)?;
        }
    }
    Ok(())
}

/// Whether the `corrected` games have taken away the grounds for withdrawing the entrant.
fn is_cleared(
    work: Work<'_>,
    season: &Season,
    entrant: &Entrant,
    corrected: &[GameId],
) -> StoreResult<bool> {
    let can_return = entrant.was_absent
        && season.stage != SeasonStage::Cancelled
        && entrant.player.anonymous_number().is_none()
        && work.tx.ban(season.terms.server, entrant.player)?.is_none();
    if !can_return {
        return Ok(false);
    }
    let games = work.tx.league_games(season.id, entrant.division)?;
    let own = || {
        games
            .iter()
            .filter_map(|game| Some((game, game.colour_of(entrant.seed)?)))
    };
    let absences = own().filter(|(game, colour)| game.is_an_absence_of(*colour));
    Ok(own().any(|(game, _)| corrected.contains(&game.id))
        && absences.count() < Table::ABSENCES_TO_WITHDRAW)
}

fn reinstate(work: Work<'_>, season: &Season, mut entrant: Entrant) -> StoreResult {
    entrant.withdrawal = None;
    entrant.was_absent = false;
    work.tx.save_entrant(season.id, &entrant)?;
    let others = work.tx.entrants_of(season.id, entrant.division)?;
    for game in work.tx.league_games(season.id, entrant.division)? {
        let Some(own) = game.colour_of(entrant.seed).filter(|_| game.is_dropped) else {
            continue;
        };
        let opponent = others.iter().find(|it| it.seed == game.seeds[!own]);
        let withdrawal = opponent.and_then(|it| it.withdrawal);
        let loser = (withdrawal == Some(Withdrawal::Forfeiting)).then_some(!own);
        work.tx.set_forfeited_by(game.id, loser)?;
        if withdrawal.is_none() && can_count_again(season, &game) {
            work.tx.set_dropped(game.id, false)?;
            work.post(game.id, GameNotice::news(News::Restored, &[]))?;
        }
    }
    if let Some(next) = work
        .tx
        .season_after(season.id)?
        .filter(Season::is_signing_up)
        && entrant.has_moved
        && work.tx.entries(next.id)?.len() < Season::MOST_ENTRANTS
    {
        sign_up::join(work, &next, entrant.player)?;
    }
    withdrawal::tell(work, season, entrant.player, PersonNotice::Reinstated)
}

/// Nobody is blamed for letting a game lapse that they were told no longer counted.
fn can_count_again(season: &Season, game: &LeagueGame) -> bool {
    match game.ending {
        None => season.is_playing(),
        Some(ending) => Ending::out_of_time(ending).is_none(),
    }
}

fn revise_the_title(work: Work<'_>, season: &Season) -> StoreResult {
    let before = work.tx.champions(season.id)?;
    ending::name_champions(work, season)?;
    posts::refresh(work, season, LeaguePost::End)?;
    if work.tx.champions(season.id)? == before
        || posts::is_on_its_way(work, season, LeaguePost::End)?
    {
        return Ok(());
    }
    posts::enqueue(
        work,
        season,
        LeagueNotice::Post {
            post: LeaguePost::NewChampion,
        },
    )
}
