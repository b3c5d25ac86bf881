//! Ending a game, and keeping the standings true to the results.

use std::collections::HashMap;

use super::desk::{Desk, Done};
use super::{challenge, offers};
use crate::model::{Ending, GameResult, Match, Notice, ServerId, Stakes, Standing, UserId};
use crate::rules::Colour;
use crate::rules::colour::ByColour;

/// The one way in which a game ends: its result, ratings and last post, in one transaction.
pub fn finish(desk: Desk<'_>, game: &mut Match, ending: Ending, pings: &[UserId]) -> Done {
    game.ending = Some(ending);
    game.revision += 1;
    desk.save(game)?;
    desk.tx.end_game(game.id, ending, desk.now.wall)?;
    if ending.has_result() && game.computer.is_none() {
        record(desk, game, ending)?;
    }
    desk.tx.clear_plans(game.id)?;
    offers::lapse(desk, game.id, |_| true)?;
    desk.post_board(game, pings)?;
    challenge::refresh(desk, &desk.tx.known_challenge(game.challenge)?)
}

/// Strikes out a finished game's result, as though it had never been played.
pub fn annul(desk: Desk<'_>, game: &Match) -> Done {
    desk.tx.annul(game.id)?;
    recompute(desk, game.server)?;
    desk.post(game.id, &Notice::Annulled)?;
    challenge::refresh(desk, &desk.tx.known_challenge(game.challenge)?)
}

fn record(desk: Desk<'_>, game: &Match, ending: Ending) -> Done {
    let (server, now) = (game.server, desk.now.wall);
    let mut result = GameResult {
        game: game.id,
        players: game.user_ids().into(),
        winner: ending.winner(),
        is_rated: game.stakes == Stakes::Rated,
        ended_at: now,
        channels: [game.venue.origin, game.venue.channel],
        changes: None,
    };
    let standing = |player: UserId| -> Done<Standing> {
        Ok((desk.tx.standing(server, player)?).unwrap_or_else(|| Standing::new(player, now)))
    };
    let [red, black] = game.user_ids();
    let mut standings = ByColour::from([standing(red)?, standing(black)?]);
    result.enter(&mut standings);
    desk.tx.save_result(&result)?;
    (Colour::ALL.iter()).try_for_each(|&colour| desk.tx.save_standing(server, &standings[colour]))
}

/// Every later rating can depend on an earlier result, so all are worked out again, in order.
fn recompute(desk: Desk<'_>, server: ServerId) -> Done {
    let fresh = |old: Standing| (old.player, Standing::new(old.player, old.active_at));
    let mut all: HashMap<UserId, Standing> =
        desk.tx.standings(server)?.into_iter().map(fresh).collect();
    for mut result in desk.tx.results_on(server)? {
        let mut standings = ByColour::from_fn(|colour| {
            let player = result.players[colour];
            (all.remove(&player)).unwrap_or_else(|| Standing::new(player, result.ended_at))
        });
        let before = result.changes;
        result.enter(&mut standings);
        if result.changes != before {
            desk.tx.save_result(&result)?;
        }
        all.extend(Colour::ALL.map(|colour| (result.players[colour], standings[colour].clone())));
    }
    (all.values()).try_for_each(|standing| desk.tx.save_standing(server, standing))
}
