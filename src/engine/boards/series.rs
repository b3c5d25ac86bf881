//! Red's score in a series of games between equal players.

use rayon::prelude::*;

use super::players::Players;
use crate::engine::duel;
use crate::rules::{Board, Colour, Game};

/// The score is looked at after every this many games.
const GAMES_AT_ONCE: u64 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Series {
    pub players: Players,
    pub games: u64,
    /// Another seed gives other games.
    pub seed: u32,
    /// How many percentage points Red's score may be from a half.
    pub margin: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub series: Series,
    played: u64,
    /// Red's wins less Black's. A draw is half a point each.
    lead: i64,
}

/// Whether a series may be given up when it goes badly.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    /// This is for choosing among many boards, and loses some whose first games are unlucky.
    Hasty,
    Thorough,
}

impl Series {
    /// `progress` is told the percentage that has been played.
    pub fn play(self, board: &Board, pace: Pace, mut progress: impl FnMut(u64)) -> Score {
        let mut score = Score {
            series: self,
            played: 0,
            lead: 0,
        };
        while score.played < self.games && !(pace == Pace::Hasty && score.looks_uneven()) {
            let batch = score.played..self.games.min(score.played + GAMES_AT_ONCE);
            score.played = batch.end;
            let first = u64::from(self.seed) << 32;
            let lead = |number| red_lead(&self.players.game(board, first + number));
            score.lead += batch.into_par_iter().map(lead).sum::<i64>();
            progress(100 * score.played / self.games);
        }
        score
    }
}

impl Score {
    /// Red's score, as a percentage.
    pub fn percent(self) -> f64 {
        50.0 + 50.0 * self.lead as f64 / self.played.max(1) as f64
    }

    pub fn is_even(self) -> bool {
        self.played == self.series.games && self.lead.unsigned_abs() <= self.allowed_lead()
    }

    /// Whether the lead is too great by more than half of what luck usually adds to it.
    fn looks_uneven(self) -> bool {
        let Series { games, .. } = self.series;
        let usual_luck = (self.played * (games - self.played) / games).isqrt();
        self.lead.unsigned_abs() > self.allowed_lead() + usual_luck / 2
    }

    fn allowed_lead(self) -> u64 {
        self.played * self.series.margin / 50
    }
}

fn red_lead(game: &Game) -> i64 {
    match duel::winner(game) {
        Some(Colour::Red) => 1,
        Some(Colour::Black) => -1,
        None => 0,
    }
}
