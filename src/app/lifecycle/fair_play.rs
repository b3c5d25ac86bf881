//! Keeps the engine's opinion away from running rated games.

use super::work::Work;
use crate::engine::symmetry::mirror_image;
use crate::model::{GameId, StoredGame, UserId};
use crate::rules::{Board, Game, Position};
use crate::store::StoreResult;

/// One of the player's running rated games in which any of these `positions` is on the board, or
/// its mirror image is. The start does not count, since every game has it.
pub fn rated_game_at(
    work: Work<'_>,
    player: UserId,
    board: &Board,
    positions: &[Position],
) -> StoreResult<Option<GameId>> {
    let is_among = |game: &Game| !game.moves().is_empty() && positions.contains(game.position());
    let games = work
        .tx
        .sound_games(work.tx.rated_games_on(player, board)?)?;
    let is_at_one = |game: &&StoredGame| {
        is_among(&game.state) || mirror_image(&game.state).is_some_and(|image| is_among(&image))
    };
    Ok(games.iter().find(is_at_one).map(|game| game.id))
}

/// The same for every position of a finished game.
pub fn rated_game_within(
    work: Work<'_>,
    player: UserId,
    game: &Game,
) -> StoreResult<Option<GameId>> {
    let positions = (0..=game.moves().len()).map(|played| *game.position_after(played));
    rated_game_at(work, player, game.board(), &Vec::from_iter(positions))
}

/// One of the player's running rated games on `board`. Practice gives no help on such a board.
pub fn rated_game_on(work: Work<'_>, player: UserId, board: &Board) -> StoreResult<Option<GameId>> {
    Ok(work.tx.rated_games_on(player, board)?.first().copied())
}
