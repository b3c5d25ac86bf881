//! Glicko-2, with each game as one update.

use std::cmp::Ordering;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2_rating_period};

const CONFIG: Glicko2Config = Glicko2Config {
    tau: 0.5,
    convergence_tolerance: 0.000_001,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub value: f64,
    pub deviation: f64,
    pub volatility: f64,
}

impl Rating {
    pub const START: Self = Self {
        value: 1500.0,
        deviation: 350.0,
        volatility: 0.06,
    };

    /// After idle rating periods, in which the deviation grows back towards that of a newcomer.
    pub fn after_idling(self, periods: u64) -> Self {
        (0..periods).fold(self, |rating, _| decay_deviation(&rating.into()).into())
    }

    /// The rating after one period with these games. `Greater` is a win.
    pub fn after(self, games: &[(Self, Ordering)]) -> Self {
        let result = |&(opponent, score): &(Self, Ordering)| {
            let outcome = match score {
                Ordering::Greater => Outcomes::WIN,
                Ordering::Equal => Outcomes::DRAW,
                Ordering::Less => Outcomes::LOSS,
            };
            (opponent.into(), outcome)
        };
        let results: Vec<_> = games.iter().map(result).collect();
        glicko2_rating_period(&self.into(), &results, &CONFIG).into()
    }
}

impl From<Rating> for Glicko2Rating {
    fn from(rating: Rating) -> Self {
        Self::from((rating.value, rating.deviation, rating.volatility))
    }
}

impl From<Glicko2Rating> for Rating {
    fn from(rating: Glicko2Rating) -> Self {
        Self {
            value: rating.rating,
            deviation: rating.deviation,
            volatility: rating.volatility,
        }
    }
}

/// What one game did to one rating.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatingChange {
    pub before: f64,
    pub after: f64,
}

impl RatingChange {
    /// The difference of the rounded ratings, so that the changes that players see add up.
    pub fn shown(self) -> i64 {
        (self.after.round() - self.before.round()) as i64
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rating(value: f64, deviation: f64) -> Rating {
        Rating {
            value,
            deviation,
            ..Rating::START
        }
    }

    /// The paper rounds as it goes, which moves its last digit.
    #[test]
    fn glickmans_worked_example() {
        let after = rating(1500.0, 200.0).after(&[
            (rating(1400.0, 30.0), Ordering::Greater),
            (rating(1550.0, 100.0), Ordering::Less),
            (rating(1700.0, 300.0), Ordering::Less),
        ]);
        assert!((after.value - 1464.06).abs() < 0.01, "{after:?}");
        assert!((after.deviation - 151.52).abs() < 0.01, "{after:?}");
        assert!((after.volatility - 0.05999).abs() < 0.000_01, "{after:?}");
    }

    #[test]
    fn the_deviation_grows_with_each_idle_period_up_to_a_newcomers() {
        let after = |periods| rating(1600.0, 50.0).after_idling(periods).deviation;
        let expected = (50.0_f64.powi(2) + 10.0 * (0.06_f64 * 173.7178).powi(2)).sqrt();
        assert!((after(10) - expected).abs() < 1e-9);
        assert_eq!(after(2000), 350.0);
    }
}
