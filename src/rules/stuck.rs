//! Why a samurai cannot meet the demand.

use super::game::Game;
use super::geometry::Direction;
use super::square::Square;

/// A way out that starts across the right square, and ends too soon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DeadEnd {
    pub first: Square,
    /// The square of the obstacle, or the last one before the edge.
    pub end: Square,
    pub obstacle: Obstacle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Samurai,
    Edge,
    /// The only landing in reach is an ANZEN that has been used.
    Anzen,
}

/// The squares with the demanded symbol, if there is one, that lie beside the mover's samurai.
pub fn gates(game: &Game) -> Vec<Square> {
    let position = game.position();
    let samurai = position
        .samurai(position.turn())
        .filter(|_| position.demand().symbol().is_some());
    samurai.flat_map(|from| first_squares(game, from)).collect()
}

/// The neighbours of `from` that a move may start across.
fn first_squares(game: &Game, from: Square) -> impl Iterator<Item = Square> {
    let wanted = game.position().demand().symbol();
    Direction::ALL
        .into_iter()
        .filter_map(move |direction| direction.go(from, 1))
        .filter(move |&first| wanted.is_none() || game.board().cell(first).symbol() == wanted)
}

/// Where the ways of a stuck samurai end. It has none if the demanded symbol is not beside it.
pub fn dead_ends(game: &Game, from: Square) -> Vec<DeadEnd> {
    let position = game.position();
    let shortest = *position.demand().counts().start();
    let follow = |first: Square| {
        let direction = Direction::towards(from, first);
        let way = Vec::from_iter((1..=shortest).map_while(|count| direction.go(from, count)));
        let last = way.last().copied().unwrap_or(first);
        let (end, obstacle) = match way.iter().find(|&&at| position.occupant(at).is_some()) {
            Some(&blocker) => (blocker, Obstacle::Samurai),
            None if last == Square::ANZEN => (last, Obstacle::Anzen),
            None => (last, Obstacle::Edge),
        };
        DeadEnd {
            first,
            end,
            obstacle,
        }
    };
    first_squares(game, from).map(follow).collect()
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::rules::{Board, IllegalMove, Move, Outcome};

    #[test]
    fn each_dead_end_is_the_rule_that_the_shortest_move_would_break() {
        let mut rng = Rng::with_seed(5);
        let mut seen = Vec::new();
        for _ in 0..3000 {
            let mut game = Game::new(Board::standard());
            while let Some(mv) = rng.choice(Vec::from_iter(game.legal_moves().iter())) {
                game.play(mv).unwrap();
            }
            let Some(Outcome::IkiZumari { winner }) = game.outcome() else {
                continue;
            };
            let position = game.position();
            let board = game.board();
            let shortest = *position.demand().counts().start();
            for from in position.samurai(!winner) {
                for DeadEnd {
                    first,
                    end,
                    obstacle,
                } in dead_ends(&game, from)
                {
                    let to = Direction::towards(from, first).go(from, shortest);
                    match (
                        obstacle,
                        to.map(|to| position.check(board, Move { from, to })),
                    ) {
                        (Obstacle::Edge, None)
                        | (Obstacle::Anzen, Some(Err(IllegalMove::AnzenUsed))) => {}
                        (Obstacle::Samurai, None) => assert!(position.occupant(end).is_some()),
                        (
                            Obstacle::Samurai,
                            Some(Err(IllegalMove::Blocked(at) | IllegalMove::Occupied(at))),
                        ) => assert_eq!(at, end),
                        wrong => panic!("{wrong:?} from {from} in {:?}", game.moves()),
                    }
                    seen.push(obstacle);
                }
            }
        }
        for obstacle in [Obstacle::Samurai, Obstacle::Edge, Obstacle::Anzen] {
            assert!(seen.contains(&obstacle), "{obstacle:?}");
        }
    }
}
