//! Ending a game, and keeping the standings true to the results.

use std::collections::HashMap;

use super::work::Work;
use super::{challenges, offers};
use crate::model::{Ending, GameResult, Notice, ServerId, Stakes, Standing, StoredGame, UserId};
use crate::rules::Colour;
use crate::rules::colour::ByColour;
use crate::store::StoreResult;

/// The one way in which a game ends: its result, ratings and last post, in one transaction.
pub fn finish(
    work: Work<'_>,
    game: &mut StoredGame,
    ending: Ending,
    pings: &[UserId],
) -> StoreResult {
    game.ending = Some(ending);
    game.revision += 1;
    work.save(game)?;
    work.tx.end_game(game.id, ending, work.now.wall)?;
    if ending.has_result() && game.computer.is_none() {
        record(work, game, ending)?;
    }
    work.tx.clear_plans(game.id)?;
    offers::lapse(work, game.id, |_| true)?;
    work.post_board(game, pings)?;
    challenges::refresh(work, &work.tx.known_challenge(game.challenge)?)
}

/// Strikes out a finished game's result, as though it had never been played.
pub fn annul(work: Work<'_>, game: &StoredGame) -> StoreResult {
    work.tx.annul(game.id)?;
    recompute(work, game.server)?;
    work.post(game.id, &Notice::Annulled)?;
    challenges::refresh(work, &work.tx.known_challenge(game.challenge)?)
}

fn record(work: Work<'_>, game: &StoredGame, ending: Ending) -> StoreResult {
    let server = game.server;
    let now = work.now.wall;
    let mut result = GameResult {
        game: game.id,
        players: game.user_ids().into(),
        winner: ending.winner(),
        is_rated: game.stakes == Stakes::Rated,
        ended_at: now,
        channels: [game.venue.origin, game.venue.channel],
        changes: None,
    };
    let standing = |player: UserId| -> StoreResult<Standing> {
        Ok(work
            .tx
            .standing(server, player)?
            .unwrap_or_else(|| Standing::new(player, now)))
    };
    let [red, black] = game.user_ids();
    let mut standings = ByColour::from([standing(red)?, standing(black)?]);
    result.enter(&mut standings);
    work.tx.save_result(&result)?;
    Colour::ALL
        .iter()
        .try_for_each(|&colour| work.tx.save_standing(server, &standings[colour]))
}

/// Every later rating can depend on an earlier result, so all are worked out again, in order.
fn recompute(work: Work<'_>, server: ServerId) -> StoreResult {
    let fresh = |old: Standing| (old.player, Standing::new(old.player, old.active_at));
    let mut all: HashMap<UserId, Standing> =
        work.tx.standings(server)?.into_iter().map(fresh).collect();
    for mut result in work.tx.results_on(server)? {
        let mut standings = ByColour::from_fn(|colour| {
            let player = result.players[colour];
            all.remove(&player)
                .unwrap_or_else(|| Standing::new(player, result.ended_at))
        });
        let before = result.changes;
        result.enter(&mut standings);
        if result.changes != before {
            work.tx.save_result(&result)?;
        }
        all.extend(Colour::ALL.map(|colour| (result.players[colour], standings[colour].clone())));
    }
    all.values()
        .try_for_each(|standing| work.tx.save_standing(server, standing))
}
