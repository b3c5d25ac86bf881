//! Keeps the engine's opinion away from running rated games.

use super::work::Work;
use crate::engine::symmetry::mirror_image;
use crate::model::{GameId, RatedPositions, UserId};
use crate::rules::Board;
use crate::store::StoreResult;

/// What stands in the player's running rated games on `board`, and the mirror images of that. The
/// start does not count, since every game has it.
pub fn rated_positions(
    work: Work<'_>,
    player: UserId,
    board: &Board,
) -> StoreResult<RatedPositions> {
    let mut positions = Vec::new();
    for game in work
        .tx
        .sound_games(work.tx.rated_games_on(player, board)?)?
    {
        let images = mirror_image(&game.state).into_iter().chain([game.state]);
        let begun = images.filter(|image| !image.moves().is_empty());
        positions.extend(begun.map(|image| (game.id, *image.position())));
    }
    Ok(RatedPositions(positions))
}

/// One of the player's running rated games on `board`. Practice gives no help on such a board.
pub fn rated_game_on(work: Work<'_>, player: UserId, board: &Board) -> StoreResult<Option<GameId>> {
    Ok(work.tx.rated_games_on(player, board)?.first().copied())
}
