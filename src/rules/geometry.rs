//! Straight lines and distances, worked out at compile time. They are the same on every board.

use super::square::{SIDE, SQUARES, Square, SquareSet};

/// One of the eight ways that a samurai can go, as a step in files and ranks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Direction {
    pub files: i8,
    pub ranks: i8,
}

impl Direction {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..DIRECTIONS)
            .map(Self::from_index)
            .filter(|direction| direction.files != 0 || direction.ranks != 0)
    }

    /// Which way `to` lies from `from`. Exact only if they share a line.
    pub fn towards(from: Square, to: Square) -> Self {
        Self {
            files: to.file().cmp(&from.file()) as i8,
            ranks: to.rank().cmp(&from.rank()) as i8,
        }
    }

    pub const fn step(self, from: Square) -> Option<Square> {
        Square::new(
            from.file().wrapping_add_signed(self.files),
            from.rank().wrapping_add_signed(self.ranks),
        )
    }

    /// The squares from `from`, which is left out, to the edge.
    pub fn ray(self, from: Square) -> SquareSet {
        RAYS[from.index()][((self.ranks + 1) * 3 + self.files + 1) as usize]
    }

    const fn from_index(index: usize) -> Self {
        Self {
            files: (index % 3) as i8 - 1,
            ranks: (index / 3) as i8 - 1,
        }
    }
}

/// The number of king's steps between two squares.
pub(super) const fn distance(from: Square, to: Square) -> u8 {
    let files = from.file().abs_diff(to.file());
    let ranks = from.rank().abs_diff(to.rank());
    if files > ranks { files } else { ranks }
}

/// The squares that are at most `count` steps from `from`.
pub(super) fn within(from: Square, count: u8) -> SquareSet {
    WITHIN[from.index()][usize::from(count.min(SIDE - 1))]
}

/// A 3 x 3 grid of steps. The middle one, standing still, has empty rays.
const DIRECTIONS: usize = 9;

static RAYS: [[SquareSet; DIRECTIONS]; SQUARES] = {
    let mut rays = [[SquareSet::EMPTY; DIRECTIONS]; SQUARES];
    let mut entry = 0;
    while entry < SQUARES * DIRECTIONS {
        let (from, way) = (entry / DIRECTIONS, entry % DIRECTIONS);
        let mut at = Square::from_index(from);
        while let Some(next) = Direction::from_index(way).step(at)
            && next.index() != from
        {
            rays[from][way] = rays[from][way].with(next);
            at = next;
        }
        entry += 1;
    }
    rays
};

static WITHIN: [[SquareSet; SIDE as usize]; SQUARES] = {
    let mut within = [[SquareSet::EMPTY; SIDE as usize]; SQUARES];
    let mut pair = 0;
    while pair < SQUARES * SQUARES {
        let (from, to) = (pair / SQUARES, Square::from_index(pair % SQUARES));
        let mut count = distance(Square::from_index(from), to) as usize;
        while count < SIDE as usize {
            within[from][count] = within[from][count].with(to);
            count += 1;
        }
        pair += 1;
    }
    within
};
