//! What lists read must agree with the games as they are replayed.

use std::path::Path;

use crate::model::{GameId, GameSummary, ServerId, Side, Stakes, StoredGame};
use crate::rules::colour::ByColour;
use crate::store::{Store, StoreError};

/// Checks every running game of a database, and tells how many there are.
pub fn check_summaries(database: &Path) -> usize {
    let mut store = Store::open(database).unwrap();
    let running = store.transact(|tx| {
        let mut count = 0;
        let with_people = tx.shown_deadlines(GameId(0), u32::MAX)?;
        let practice = tx.running_games_on(ServerId::NONE, GameId(0), u32::MAX)?;
        for id in with_people.into_iter().map(|(id, _)| id).chain(practice) {
            check_summary(&tx.summary(id)?.unwrap(), &tx.known_game(id)?);
            count += 1;
        }
        Ok::<_, StoreError>(count)
    });
    running.unwrap()
}

pub fn check_summary(summary: &GameSummary, game: &StoredGame) {
    assert_eq!(
        summary.sides,
        ByColour::from_fn(|colour| match &game.sides[colour] {
            Side::Computer(player, level) => Side::Computer(player.id, *level),
            Side::Person(player) => Side::Person(player.id),
            Side::Server(player) => Side::Server(player.id),
        })
    );
    assert_eq!(summary.mover, game.mover());
    assert_eq!(summary.deadline(), game.deadline());
    assert_eq!(summary.current_revision(), game.current_revision());
    assert_eq!(summary.is_rated, game.terms.stakes == Stakes::Rated);
}
