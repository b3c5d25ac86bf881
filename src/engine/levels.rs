//! The twelve computer opponents. `docs/engine.md` says how they were spaced.

use std::fmt;
use std::str::FromStr;

use fastrand::Rng;

use super::oversight::Oversight;
use super::{plain, variety};
use crate::rules::{Game, Move};

#[derive(Clone, Copy)]
enum Method {
    /// It looks so many moves ahead for wins and losses, and overlooks some moves.
    Glance { depth: u8, carelessness: u8 },
    /// The full search. Nodes, unlike seconds, make an opponent as strong on every host.
    Search { nodes: u64 },
}

const fn glance(depth: u8, carelessness: u8) -> Method {
    Method::Glance {
        depth,
        carelessness,
    }
}

/// The names are Japanese words for animals, and are the same in every language.
const OPPONENTS: [(&str, Method); Level::COUNT] = [
    ("Hiyoko", glance(1, 15)),
    ("Usagi", glance(2, 56)),
    ("Kaeru", glance(2, 33)),
    ("Nezumi", glance(2, 12)),
    ("Neko", glance(3, 6)),
    ("Saru", glance(4, 4)),
    ("Tanuki", Method::Search { nodes: 170 }),
    ("Kitsune", Method::Search { nodes: 650 }),
    ("Fukuro", Method::Search { nodes: 2700 }),
    ("Kuma", Method::Search { nodes: 16_000 }),
    ("Okami", Method::Search { nodes: 100_000 }),
    ("Tora", Method::Search { nodes: 1_500_000 }),
];

/// One of the computer opponents, by its strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

#[derive(Debug)]
pub struct NoSuchLevel;

impl Level {
    /// How many there are.
    pub const COUNT: usize = 12;
    /// The level for beginners.
    pub const FIRST: Self = Self(1);
    /// The only level that keeps its opponent waiting, for about a second.
    pub const LAST: Self = Self(Self::COUNT as u8);

    /// The level with this number, if there is one.
    pub fn new(number: u32) -> Option<Self> {
        Self::all().find(|level| u32::from(level.0) == number)
    }

    /// The weakest comes first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (Self::FIRST.0..=Self::LAST.0).map(Self)
    }

    pub(crate) fn above(self) -> Option<Self> {
        Self::new(u32::from(self.0) + 1)
    }

    pub(crate) fn below(self) -> Option<Self> {
        Self::new(u32::from(self.0) - 1)
    }

    /// The number by which players know the level.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// Its place among [`Self::all`].
    pub(crate) fn index(self) -> usize {
        usize::from(self.0 - 1)
    }

    /// What the opponent is called.
    pub fn name(self) -> &'static str {
        OPPONENTS[self.index()].0
    }

    /// The computer's move. There is none once the game is over.
    pub fn play(self, game: &Game, rng: &mut Rng) -> Option<Move> {
        match OPPONENTS[self.index()].1 {
            Method::Glance {
                depth,
                carelessness,
            } => plain::best_move_despite(Oversight::draw(carelessness, rng), game, depth, rng),
            Method::Search { nodes } => variety::varied_move(game, nodes, rng),
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Level {
    type Err = NoSuchLevel;

    fn from_str(text: &str) -> Result<Self, NoSuchLevel> {
        text.parse().ok().and_then(Self::new).ok_or(NoSuchLevel)
    }
}
