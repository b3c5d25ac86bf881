//! Striking out results, as though their games had never been played, or correcting one.
//!
//! Every later rating can depend on them, so the server's results are all entered again, in order.
//! That takes many batches on a large server, and nothing shows until the last of them.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::work::Work;
use super::{challenges, ladder, league};
use crate::model::{
    Ending, GameId, GameNotice, GameResult, GameSummary, Job, News, ResultId, ServerId, Standing,
    StoredGame, Urgency, UserId,
};
use crate::rules::Colour;
use crate::rules::colour::ByColour;
use crate::store::{Standings, StoreResult};

const RESULTS_A_BATCH: u32 = 400;

/// Which results are struck out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Struck {
    Game(GameId),
    RatedWinsOf(UserId),
    /// Every result stays, but one has changed.
    Nothing,
}

impl Struck {
    fn covers(self, result: &GameResult) -> bool {
        match self {
            Self::Nothing => false,
            Self::Game(game) => result.game == game,
            Self::RatedWinsOf(player) => {
                result.is_rated && result.winner.map(|it| result.players[it]) == Some(player)
            }
        }
    }

    /// The games that still have such a result, the oldest first.
    pub fn games(self, work: Work<'_>, server: ServerId) -> StoreResult<Vec<GameSummary>> {
        let ids = match self {
            Self::Nothing => Vec::new(),
            Self::Game(game) => vec![game],
            Self::RatedWinsOf(player) => {
                let results = work.tx.results_of(server, player)?;
                let wins = results.iter().filter(|result| self.covers(result));
                wins.map(|result| result.game).collect()
            }
        };
        let mut games = Vec::new();
        for id in ids {
            games.extend(work.tx.summary(id)?.filter(|game| game.can_count));
        }
        Ok(games)
    }

    fn job(self, server: ServerId, after: ResultId) -> Job {
        match self {
            Self::Nothing => Job::Rerate { server, after },
            Self::Game(game) => Job::Annul {
                server,
                game,
                after,
            },
            Self::RatedWinsOf(player) => Job::AnnulWins {
                server,
                player,
                after,
            },
        }
    }
}

/// Tells whether the results are annulled already. If not, they will be once the ratings are ready.
pub fn annul(work: Work<'_>, server: ServerId, struck: Struck) -> StoreResult<bool> {
    let after = ResultId(0);
    let first_batch = || correct_ratings(work, server, struck, after);
    let rest = work.begin_job(struck.job(server, after), first_batch)?;
    Ok(matches!(rest, None | Some(Job::CopyCorrections { .. })))
}

/// Gives a league's finished game another result. It changes ratings only if the first one did.
pub fn correct(work: Work<'_>, game: &StoredGame, winner: Option<Colour>) -> StoreResult {
    work.tx.correct_ending(game.id, Ending::Ruling { winner })?;
    work.tx.set_forfeited_by(game.id, None)?;
    let mut pings = game.user_ids().to_vec();
    pings.retain(|user| user.anonymous_number().is_none());
    work.post(game.id, GameNotice::news(News::Corrected, &pings))?;
    league::corrections::note(work, [game.id])?;
    if game.rating_changes.is_some() {
        annul(work, game.server, Struck::Nothing)?;
    }
    Ok(())
}

pub(super) fn correct_ratings(
    work: Work<'_>,
    server: ServerId,
    struck: Struck,
    after: ResultId,
) -> StoreResult<Option<Job>> {
    // Two moderators may have asked for the same annulment.
    if after == ResultId(0) && struck != Struck::Nothing && struck.games(work, server)?.is_empty() {
        return Ok(None);
    }
    let results = work.tx.results_on(server, after, RESULTS_A_BATCH)?;
    enter_again(work, server, struck, &results)?;
    if let Some(&(after, _)) = results.get(RESULTS_A_BATCH as usize - 1) {
        return Ok(Some(struck.job(server, after)));
    }
    let games = struck.games(work, server)?;
    for game in &games {
        work.tx.annul(game.id)?;
    }
    tell_the_players(work, &games, struck)?;
    league::corrections::note(work, games.iter().map(|game| game.id))?;
    for game in games.iter().rev() {
        ladder::undo_climb(work, game.id)?;
    }
    work.tx.show_corrections(server)?;
    copy_corrections(work, server)
}

/// Every game gets a post, but each player is pinged only once, at the last of their games.
fn tell_the_players(work: Work<'_>, games: &[GameSummary], struck: Struck) -> StoreResult {
    let work = work.with_urgency(match struck {
        Struck::Game(_) | Struck::Nothing => Urgency::Live,
        Struck::RatedWinsOf(_) => Urgency::Repost,
    });
    let players_of = |game: &GameSummary| Colour::ALL.map(|colour| game.user(colour)).into_iter();
    let last_games: HashMap<UserId, GameId> = games
        .iter()
        .flat_map(|game| players_of(game).map(|player| (player, game.id)))
        .collect();
    for game in games {
        let mut pings = Vec::from_iter(players_of(game));
        pings.retain(|user| user.anonymous_number().is_none() && last_games[user] == game.id);
        work.post(game.id, GameNotice::news(News::Annulled, &pings))?;
        challenges::refresh_post_of(work, game.id)?;
    }
    Ok(())
}

pub(super) fn copy_corrections(work: Work<'_>, server: ServerId) -> StoreResult<Option<Job>> {
    let is_done = work.tx.copy_corrections(server, RESULTS_A_BATCH)?;
    Ok((!is_done).then_some(Job::CopyCorrections { server }))
}

/// The players of a game that is `struck` get a corrected standing too, even if it is an empty one.
fn enter_again(
    work: Work<'_>,
    server: ServerId,
    struck: Struck,
    results: &[(ResultId, GameResult)],
) -> StoreResult {
    let mut all: HashMap<UserId, Standing> = HashMap::new();
    for &(_, mut result) in results {
        for player in Colour::ALL.map(|colour| result.players[colour]) {
            if let Entry::Vacant(entry) = all.entry(player) {
                let so_far = work.tx.standing(Standings::Corrected, server, player)?;
                entry.insert(so_far.unwrap_or_else(|| Standing::new(player, result.ended_at)));
            }
        }
        if struck.covers(&result) {
            continue;
        }
        let mut standings = ByColour::from_fn(|colour| all[&result.players[colour]].clone());
        let before = result.changes;
        result.enter(&mut standings);
        if let Some(changes) = result.changes.filter(|_| result.changes != before) {
            work.tx.add_correction(server, result.game, changes)?;
        }
        all.extend(Colour::ALL.map(|colour| (result.players[colour], standings[colour].clone())));
    }
    all.values().try_for_each(|standing| {
        work.tx
            .save_standing(Standings::Corrected, server, standing)
    })
}
