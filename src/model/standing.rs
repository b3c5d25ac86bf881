//! How players have done on a server.

use std::cmp::{Ordering, Reverse};
use std::time::Duration;

use super::time::DAY;
use super::{ChannelId, GameId, Rating, RatingChange, UserId, WallTime};
use crate::rules::Colour;
use crate::rules::colour::ByColour;

const SETTLED_DEVIATION: f64 = 160.0;
const SETTLED_OPPONENTS: usize = 3;
const DAYS_IN_A_PERIOD: u64 = 7;

/// A game that was won, lost or drawn.
#[derive(Clone, Copy, Debug)]
pub struct GameResult {
    pub game: GameId,
    pub players: ByColour<UserId>,
    pub winner: Option<Colour>,
    pub is_rated: bool,
    pub ended_at: WallTime,
    /// Where it can be watched.
    pub channels: [ChannelId; 2],
    /// What the game did to the ratings, once it has been rated.
    pub changes: Option<ByColour<RatingChange>>,
}

impl GameResult {
    /// `Greater` if `colour` won.
    pub fn score(&self, colour: Colour) -> Ordering {
        (self.winner == Some(colour)).cmp(&(self.winner == Some(!colour)))
    }

    /// Enters the result in both players' standings, from their ratings at the game's end.
    pub fn enter(&mut self, standings: &mut ByColour<Standing>) {
        let before = ByColour::from_fn(|colour| standings[colour].rating_at(self.ended_at));
        for colour in Colour::ALL {
            let standing = &mut standings[colour];
            let score = self.score(colour);
            standing.active_at = standing.active_at.max(self.ended_at);
            if !self.is_rated {
                standing.casual.add(score);
                continue;
            }
            standing.rated.add(score);
            standing.rating = before[colour].after(&[(before[!colour], score)]);
            standing.rated_at = Some(self.ended_at);
            let known = &mut standing.opponents;
            let opponent = self.players[!colour];
            if known.len() < SETTLED_OPPONENTS && !known.contains(&opponent) {
                known.push(opponent);
            }
        }
        self.changes = self.is_rated.then(|| {
            ByColour::from_fn(|colour| RatingChange {
                before: before[colour].value,
                after: standings[colour].rating.value,
            })
        });
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

impl Tally {
    pub fn add(&mut self, score: Ordering) {
        match score {
            Ordering::Greater => self.wins += 1,
            Ordering::Less => self.losses += 1,
            Ordering::Equal => self.draws += 1,
        }
    }
}

impl FromIterator<Ordering> for Tally {
    fn from_iter<I: IntoIterator<Item = Ordering>>(scores: I) -> Self {
        let mut record = Self::default();
        scores.into_iter().for_each(|score| record.add(score));
        record
    }
}

/// What one player's results on one server add up to.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub player: UserId,
    /// The rating as it stood at `rated_at`.
    pub rating: Rating,
    pub rated_at: Option<WallTime>,
    /// Different opponents in rated games, up to as many as settle a rating.
    pub opponents: Vec<UserId>,
    pub rated: Tally,
    pub casual: Tally,
    /// The time of the player's last move or result.
    pub active_at: WallTime,
}

/// The parts of a leaderboard, from the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    Settled,
    Provisional,
    /// The player has played casual games only.
    Unrated,
}

impl Standing {
    /// The standing of a player who has no result yet.
    pub fn new(player: UserId, active_at: WallTime) -> Self {
        Self {
            player,
            rating: Rating::START,
            rated_at: None,
            opponents: Vec::new(),
            rated: Tally::default(),
            casual: Tally::default(),
            active_at,
        }
    }

    pub fn rating_at(&self, now: WallTime) -> Rating {
        after_idling(self.rating, self.rated_at.unwrap_or(now), now)
    }

    pub fn tier(&self, now: WallTime) -> Tier {
        self.rated_at.map_or(Tier::Unrated, |rated_at| {
            rated_tier(self.rating, rated_at, self.opponents.len(), now)
        })
    }
}

/// As much of a standing as decides its place on the leaderboard.
#[derive(Clone, Copy, Debug)]
pub enum Merit {
    Rated {
        rating: Rating,
        rated_at: WallTime,
        opponents: usize,
    },
    Casual {
        wins: u32,
        losses: u32,
    },
}

impl Merit {
    /// A player who has been idle for this long is left off the leaderboard.
    pub const LONGEST_IDLE: Duration = DAY.saturating_mul(90);

    /// The better of two players has the lower key. Players whose figures look the same have equal
    /// keys.
    pub fn key(self, now: WallTime) -> (Tier, Reverse<i64>, u32) {
        match self {
            Self::Rated {
                rating,
                rated_at,
                opponents,
            } => {
                let tier = rated_tier(rating, rated_at, opponents, now);
                (tier, Reverse(rating.value.round() as i64), 0)
            }
            Self::Casual { wins, losses } => (Tier::Unrated, Reverse(wins.into()), losses),
        }
    }
}

fn rated_tier(rating: Rating, rated_at: WallTime, opponents: usize, now: WallTime) -> Tier {
    if opponents < SETTLED_OPPONENTS
        || after_idling(rating, rated_at, now).deviation > SETTLED_DEVIATION
    {
        Tier::Provisional
    } else {
        Tier::Settled
    }
}

fn after_idling(rating: Rating, rated_at: WallTime, now: WallTime) -> Rating {
    rating.after_idling(now.since(rated_at).as_secs() / DAY.as_secs() / DAYS_IN_A_PERIOD)
}
