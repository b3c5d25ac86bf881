//! Holds what is stored, and what was posted, against the ledger.

use std::collections::BTreeMap;

use super::Simulation;
use crate::model::{GameId, GameNotice, GamePost, HOUR, Notice, Personal, ServerId};
use crate::store::{Progress, Standings, StoreError};
use crate::tests::support::{check_summary, name_of, person};

impl Simulation {
    pub(super) fn check(&mut self) {
        self.check_games();
        self.check_ratings();
        if self.ledger.slow_hours == 0 {
            self.check_posts();
        }
    }

    /// The ledger charges a player only for the hours after their board was posted. So equal
    /// deadlines show that every wait in the outbox was given back, and equal lists of running games
    /// that nobody timed out on a position that they were never sent.
    fn check_games(&mut self) {
        let ledger = &self.ledger;
        let (now, stored) = self
            .store
            .transact(|tx| {
                let mut games = Vec::new();
                for summary in tx
                    .summaries_on(ServerId(1), Progress::Running, u32::MAX)?
                    .iter()
                    .rev()
                {
                    let game = tx.known_game(summary.id)?;
                    check_summary(summary, &game);
                    games.push(game);
                }
                Ok::<_, StoreError>((tx.stopwatch()?.playing, games))
            })
            .unwrap();
        assert_eq!(
            Vec::from_iter(stored.iter().map(|game| &game.id)),
            Vec::from_iter(ledger.running.keys())
        );
        for (game, expected) in stored.iter().zip(ledger.running.values()) {
            assert_eq!(game.state.moves(), expected.state.moves());
            assert_eq!(name_of(game.to_move()), expected.players[expected.mover()]);
            assert_eq!(
                game.clock.left[!game.mover()],
                HOUR * expected.left[1 - expected.mover()]
            );
            if expected.is_told {
                let deadline = now + HOUR * expected.left[expected.mover()];
                let is_running = !ledger.is_paused(expected);
                assert_eq!(
                    game.deadline(),
                    is_running.then_some(deadline),
                    "game {}",
                    game.id
                );
            }
        }
    }

    fn check_posts(&self) {
        let delivered = |is_kind: fn(&Notice) -> bool| {
            let mut counts: BTreeMap<GameId, usize> = BTreeMap::new();
            for queued in self
                .script
                .world
                .delivered
                .iter()
                .filter(|queued| is_kind(&queued.notice))
            {
                *counts.entry(queued.notice.game().unwrap()).or_default() += 1;
            }
            counts
        };
        let ledger = &self.ledger;
        assert_eq!(delivered(Notice::is_a_board), ledger.boards_owed);
        let reminders = delivered(|notice| {
            matches!(
                notice,
                Notice::Game(
                    _,
                    GameNotice::Post(GamePost::Personal {
                        about: Personal::Reminder { .. },
                        ..
                    })
                )
            )
        });
        assert_eq!(reminders, ledger.reminders_owed);
    }

    fn check_ratings(&mut self) {
        let mut ratings = self.ledger.ratings();
        for name in super::PLAYERS {
            let standing = self
                .store
                .transact(|tx| tx.standing(Standings::Shown, ServerId(1), person(name).id))
                .unwrap();
            match (
                standing.filter(|standing| standing.rated_at.is_some()),
                ratings.remove(name),
            ) {
                (Some(standing), Some(expected)) => {
                    assert!((standing.rating.value - expected.rating).abs() < 1e-6);
                    assert!((standing.rating.deviation - expected.deviation).abs() < 1e-6);
                }
                (None, None) => {}
                different => panic!("{name}: {different:?}"),
            }
        }
    }
}
