//! The positions on which a player may not have the engine's opinion.

use super::GameId;
use crate::rules::{Game, Move, Position};

/// What stands in a player's running rated games on one board.
#[derive(Clone, Debug, Default)]
pub struct RatedPositions(pub Vec<(GameId, Position)>);

impl RatedPositions {
    pub fn game_at(&self, position: &Position) -> Option<GameId> {
        let found = self.0.iter().find(|(_, rated)| rated == position);
        found.map(|&(game, _)| game)
    }

    /// A rated game that stands at any position that `game` has been in.
    pub fn within(&self, game: &Game) -> Option<GameId> {
        (0..=game.moves().len()).find_map(|played| self.game_at(game.position_after(played)))
    }

    /// A rated game that stands where `start` does, or anywhere in `line` from there.
    pub fn along(&self, start: &Game, line: &[Move]) -> Option<GameId> {
        let mut game = start.clone();
        let later = line
            .iter()
            .map_while(|&mv| game.play(mv).ok().map(|()| *game.position()));
        let mut positions = std::iter::once(*start.position()).chain(later);
        positions.find_map(|position| self.game_at(&position))
    }
}
