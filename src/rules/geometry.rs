//! Straight lines and distances, worked out at compile time. They are the same on every board.

use super::square::{SIDE, SQUARES, Square};

/// One of the eight ways that a samurai can go, as a step in files and ranks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Direction {
    pub files: i8,
    pub ranks: i8,
}

impl Direction {
    pub const ALL: [Self; 8] = {
        const fn way(files: i8, ranks: i8) -> Direction {
            Direction { files, ranks }
        }
        [
            way(-1, -1),
            way(0, -1),
            way(1, -1),
            way(-1, 0),
            way(1, 0),
            way(-1, 1),
            way(0, 1),
            way(1, 1),
        ]
    };

    /// Which way `to` lies from `from`. Exact only if they share a line.
    pub fn towards(from: Square, to: Square) -> Self {
        Self {
            files: to.file().cmp(&from.file()) as i8,
            ranks: to.rank().cmp(&from.rank()) as i8,
        }
    }

    pub const fn go(self, from: Square, count: u8) -> Option<Square> {
        Square::new(
            from.file().wrapping_add_signed(self.files * count as i8),
            from.rank().wrapping_add_signed(self.ranks * count as i8),
        )
    }
}

/// A bitboard that is centred on one samurai: a byte for each count, from the shortest that is
/// allowed, and in it a bit for each of [`Direction::ALL`]. Seen that way, a blocker casts the same
/// shadow wherever the two stand, so the tables are small and moves come without a branch.
pub(super) type Star = u64;

/// Multiplying by this repeats the directions of the low byte at every count.
pub(super) const EVERY_COUNT: Star = 0x0101_0101_0101_0101;

/// A square on a grid so wide that the difference of two tells how they lie.
#[derive(Clone, Copy)]
pub(super) struct Spot(usize);

const WIDE: usize = 2 * SIDE as usize - 1;
const NO_OFFSET: usize = WIDE * WIDE / 2;
/// Powers of two, so that a mask can stand in for a bounds check.
const OFFSETS: usize = 512;
pub(super) const PADDED_SQUARES: usize = 128;

impl Spot {
    #[inline]
    pub fn of(square: Square) -> Self {
        static SPOTS: [u8; PADDED_SQUARES] = {
            let mut spots = [0; PADDED_SQUARES];
            let mut index = 0;
            while index < SQUARES {
                spots[index] = (index / SIDE as usize * WIDE + index % SIDE as usize) as u8;
                index += 1;
            }
            spots
        };
        Self(SPOTS[square.index() % PADDED_SQUARES].into())
    }

    /// The distance is counted in a chess king's steps.
    #[inline]
    pub fn distance(self, other: Self) -> u8 {
        static DISTANCES: [u8; OFFSETS] = {
            let mut distances = [0; OFFSETS];
            let mut offset = 0;
            while offset < WIDE * WIDE {
                let files = (offset % WIDE).abs_diff(WIDE / 2);
                let ranks = (offset / WIDE).abs_diff(WIDE / 2);
                distances[offset] = if files > ranks { files } else { ranks } as u8;
                offset += 1;
            }
            distances
        };
        DISTANCES[self.offset(other)]
    }

    #[inline]
    fn offset(self, other: Self) -> usize {
        (NO_OFFSET + other.0 - self.0) % OFFSETS
    }
}

/// The tables for stars whose first byte is one particular count.
pub(super) struct Stars {
    on_board: [Star; PADDED_SQUARES],
    on_anzen: [Star; PADDED_SQUARES],
    shadows: [Star; OFFSETS],
    /// For each bit, the step from a samurai's square to that bit's square.
    steps: [i8; Star::BITS as usize],
}

impl Stars {
    #[inline]
    pub fn from_count(shortest: u8) -> &'static Self {
        static STARS: [Stars; SIDE as usize] = {
            let mut all = [const { Stars::new(1) }; SIDE as usize];
            let mut shortest = 2;
            while shortest < SIDE {
                all[shortest as usize] = Stars::new(shortest);
                shortest += 1;
            }
            all
        };
        &STARS[usize::from(shortest.min(SIDE - 1))]
    }

    #[inline]
    pub fn on_board(&self, from: Square) -> Star {
        self.on_board[from.index() % PADDED_SQUARES]
    }

    #[inline]
    pub fn on_anzen(&self, from: Square) -> Star {
        self.on_anzen[from.index() % PADDED_SQUARES]
    }

    /// The landings that a samurai on `blocker` denies to one on `from`.
    #[inline]
    pub fn shadow(&self, from: Spot, blocker: Spot) -> Star {
        self.shadows[from.offset(blocker)]
    }

    /// The square of a bit that is on the board.
    #[inline]
    pub fn landing(&self, from: Square, bit: u32) -> Square {
        from.shifted(self.steps[bit as usize % self.steps.len()])
    }

    const fn new(shortest: u8) -> Self {
        let mut stars = Self {
            on_board: [0; PADDED_SQUARES],
            on_anzen: [0; PADDED_SQUARES],
            shadows: [0; OFFSETS],
            steps: [0; Star::BITS as usize],
        };
        let mut bit = 0;
        while bit < stars.steps.len() && shortest + bit as u8 / 8 < SIDE {
            let way = Direction::ALL[bit % 8];
            let count = shortest + bit as u8 / 8;
            stars.steps[bit] = (way.ranks * SIDE as i8 + way.files) * count as i8;
            let mut index = 0;
            while index < SQUARES {
                if let Some(to) = way.go(Square::from_index(index), count) {
                    stars.on_board[index] |= 1 << bit;
                    stars.on_anzen[index] |= ((to.index() == Square::ANZEN.index()) as Star) << bit;
                }
                index += 1;
            }
            let mut nearer = 1;
            while nearer <= count as isize {
                let offset = (way.ranks as isize * WIDE as isize + way.files as isize) * nearer;
                stars.shadows[NO_OFFSET.wrapping_add_signed(offset)] |= 1 << bit;
                nearer += 1;
            }
            bit += 1;
        }
        stars
    }
}
