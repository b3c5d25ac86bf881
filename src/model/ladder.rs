//! A server's ladder: who may challenge whom, and what a win changes.

use std::time::Duration;

use super::{DAY, UserId};

const LEAST_REACH: usize = 3;
const REACH_IN_PERCENT: usize = 40;

/// Its players, from the top.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ladder(pub Vec<UserId>);

/// The places between which a winner has moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Climb {
    pub from: usize,
    pub to: usize,
}

impl Ladder {
    /// The last of so many can reach as many players as one message's menus hold.
    pub const MOST_PLAYERS: usize = 250;
    /// A player has at most this many games as challenger, and as many as defender.
    pub const GAMES_A_SIDE: usize = 2;
    pub const DAYS_BETWEEN_GAMES: u32 = 7;
    pub const TIME_BETWEEN_GAMES: Duration = DAY.saturating_mul(Self::DAYS_BETWEEN_GAMES);
    pub const IDLE_DAYS: u32 = 60;
    pub const LONGEST_IDLE: Duration = DAY.saturating_mul(Self::IDLE_DAYS);

    /// The top place is 1.
    pub fn place_of(&self, player: UserId) -> Option<usize> {
        Some(self.0.iter().position(|&it| it == player)? + 1)
    }

    /// The players above `player` who are near enough to be challenged, from the top. Those who
    /// are `skipped` add nothing to the distance.
    pub fn within_reach_of(
        &self,
        player: UserId,
        is_skipped: impl Fn(UserId) -> bool,
    ) -> &[UserId] {
        let Some(place) = self.place_of(player) else {
            return &[];
        };
        let reach = (place * REACH_IN_PERCENT / 100).max(LEAST_REACH);
        let above = &self.0[..place - 1];
        let mut counted = (0..above.len())
            .rev()
            .filter(|&index| !is_skipped(above[index]));
        &above[counted.nth(reach - 1).unwrap_or(0)..]
    }

    /// Moves a winner who is below the loser to just above them.
    pub fn climb(&mut self, winner: UserId, loser: UserId) -> Option<Climb> {
        let (from, to) = (self.place_of(winner)?, self.place_of(loser)?);
        (from > to).then(|| {
            self.0[to - 1..from].rotate_right(1);
            Climb { from, to }
        })
    }

    /// Moves the winner back down, if both are still where the climb left them. Gives that place.
    pub fn undo(&mut self, climb: Climb, winner: UserId, loser: UserId) -> Option<usize> {
        let places = (self.place_of(winner)?, self.place_of(loser)?);
        let back = climb.from.min(self.0.len());
        (places == (climb.to, climb.to + 1) && back > climb.to).then(|| {
            self.0[climb.to - 1..back].rotate_left(1);
            back
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ladder(places: impl IntoIterator<Item = u64>) -> Ladder {
        Ladder(places.into_iter().map(UserId).collect())
    }

    #[test]
    fn a_challenge_reaches_three_places_or_two_fifths_of_ones_place() {
        let ladder = ladder(1..=250);
        for (place, highest) in [(2, 1), (4, 1), (5, 2), (9, 6), (10, 6), (13, 8), (250, 150)] {
            let expected = Vec::from_iter((highest..place).map(UserId));
            assert_eq!(ladder.within_reach_of(UserId(place), |_| false), expected);
        }
        assert_eq!(ladder.within_reach_of(UserId(1), |_| false), []);
        assert_eq!(ladder.within_reach_of(UserId(251), |_| false), []);
    }

    #[test]
    fn only_a_winner_from_below_moves() {
        let mut five = ladder(1..=5);
        assert_eq!(five.climb(UserId(2), UserId(4)), None);
        assert_eq!(five.climb(UserId(6), UserId(4)), None);
        assert_eq!(
            five.climb(UserId(4), UserId(2)),
            Some(Climb { from: 4, to: 2 })
        );
        assert_eq!(five, ladder([1, 4, 2, 3, 5]));
    }

    #[test]
    fn a_climb_is_undone_only_while_neither_player_has_moved() {
        let undo = |places: [u64; 5]| {
            let mut five = ladder(places);
            five.undo(Climb { from: 4, to: 2 }, UserId(4), UserId(2));
            five
        };
        assert_eq!(undo([1, 4, 2, 3, 5]), ladder(1..=5));
        assert_eq!(undo([1, 4, 2, 5, 3]), ladder([1, 2, 5, 4, 3]));
        assert_eq!(undo([1, 4, 3, 2, 5]), ladder([1, 4, 3, 2, 5]));
        assert_eq!(undo([4, 1, 2, 3, 5]), ladder([4, 1, 2, 3, 5]));
    }

    #[test]
    fn a_skipped_player_adds_nothing_to_the_distance() {
        let six = ladder(1..=6);
        let reach = six.within_reach_of(UserId(6), |it| it == UserId(4));
        assert_eq!(reach, [2, 3, 4, 5].map(UserId));
    }
}
