//! Ending a game, and keeping the standings true to the results.

use super::work::Work;
use super::{challenges, club, ladder, league, offers, pairing};
use crate::model::{Awareness, Ending, GameResult, Origin, Stakes, Standing, StoredGame, UserId};
use crate::rules::Colour;
use crate::rules::colour::ByColour;
use crate::store::{Standings, StoreResult};

/// The one way in which a game on a server ends: its result, ratings and last post, in one transaction.
pub fn finish(
    work: Work<'_>,
    game: &mut StoredGame,
    ending: Ending,
    pings: &[UserId],
) -> StoreResult {
    game.ending = Some(ending);
    game.revision += 1;
    game.clock.awareness = Awareness::Presumed;
    work.save(game)?;
    work.tx.end_game(game.id, ending, work.now.wall)?;
    let is_a_forfeit = matches!(ending, Ending::Forfeit { .. });
    if ending.has_result() && !is_a_forfeit && !game.is_by_vote() {
        record(work, game, ending)?;
    }
    work.tx.clear_plans(game.id)?;
    offers::lapse(work, game.id, |_| true)?;
    work.post_board(game, pings)?;
    challenges::refresh_post_of(work, game.id)?;
    club::note_ending(work, game)?;
    match game.origin {
        _ if game.is_dropped => {}
        Origin::League {
            season, division, ..
        } => league::withdrawal::after_a_game(work, game, season, division)?,
        Origin::Ladder { .. } => ladder::after_a_game(work, game)?,
        Origin::Vote => return Ok(()),
        Origin::Challenge(_) | Origin::Pairing(_) | Origin::Practice => {}
    }
    pairing::after_a_game(work, game)
}

fn record(work: Work<'_>, game: &StoredGame, ending: Ending) -> StoreResult {
    let server = game.server;
    let now = work.now.wall;
    let mut result = GameResult {
        game: game.id,
        players: game.user_ids().into(),
        winner: ending.winner(),
        is_rated: game.terms.stakes == Stakes::Rated,
        ended_at: now,
        channels: [game.venue.began_in, game.venue.channel],
        changes: None,
    };
    let standing = |player: UserId| -> StoreResult<Standing> {
        Ok(work
            .tx
            .standing(Standings::Shown, server, player)?
            .unwrap_or_else(|| Standing::new(player, now)))
    };
    let [red, black] = game.user_ids();
    let mut standings = ByColour::from([standing(red)?, standing(black)?]);
    result.enter(&mut standings);
    work.tx.add_result(server, &result)?;
    Colour::ALL.iter().try_for_each(|&colour| {
        work.tx
            .save_standing(Standings::Shown, server, &standings[colour])
    })
}
