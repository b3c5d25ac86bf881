//! What is known about positions, in a fixed amount of memory that threads can share.
//!
//! An entry holds its whole position and no hash, so one can never be taken for another. Only a
//! draw that the solver has found on one line is kept under a hash, and no win rests on that.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use crate::rules::Position;

const WAYS: usize = 4;
const TAG_BITS: u32 = 11;
const WORTH_BITS: u32 = 5;
/// How much an entry can hold.
pub const DATA_BITS: u32 = 64 - TAG_BITS - WORTH_BITS;
const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;
/// In bytes. glibc keeps a freed block for its thread unless it is this large, so a large table asks
/// for at least so much. What it does not use costs nothing.
const ALWAYS_GIVEN_BACK: usize = 32 << 20;
const LARGE: usize = 1 << 20;

/// The samurai, which are never all zero; then data, worth, and the rest of the position.
///
/// The first word is stored mixed with the second. So if two threads write at once, the halves
/// that they leave belong to no position, and no lock is needed.
type Entry = [AtomicU64; 2];
type Bucket = [Entry; WAYS];

#[derive(Clone, Copy)]
pub struct Key {
    samurai: u64,
    tag: u64,
}

impl Key {
    #[inline]
    pub fn of(position: &Position) -> Self {
        let (samurai, rest) = position.key();
        let tag = u64::from(rest) << 1;
        Self { samurai, tag }
    }

    /// For what is true only at the end of one line of play, which has this hash.
    #[inline]
    pub fn of_line(hash: u64) -> Self {
        Self {
            samurai: hash,
            tag: 1,
        }
    }

    #[inline]
    pub fn hash(self) -> u64 {
        scramble(self.samurai ^ self.tag.wrapping_mul(GOLDEN))
    }

    #[inline]
    fn matches(self, [samurai, rest]: [u64; 2]) -> bool {
        (samurai == self.samurai) & (rest % (1 << TAG_BITS) == self.tag)
    }
}

/// Spreads every bit of `number` over the result.
#[inline]
pub fn scramble(number: u64) -> u64 {
    let mixed = number.wrapping_mul(GOLDEN);
    (mixed ^ mixed >> 32).wrapping_mul(GOLDEN)
}

pub struct Table {
    /// The system hands out zeroed memory only as it is used, so a short search costs little.
    entries: Vec<Entry>,
    /// The buckets start at this entry, so that each lies in one cache line.
    first: usize,
    buckets: usize,
}

impl Table {
    pub fn new(bytes: usize) -> Self {
        let buckets = (bytes / size_of::<Bucket>()).max(1);
        let mut room = (buckets + 1) * WAYS;
        if bytes > LARGE {
            room = room.max(ALWAYS_GIVEN_BACK / size_of::<Entry>());
        }
        let entries: Vec<Entry> = bytemuck::zeroed_vec(room);
        let past_a_line = entries.as_ptr().addr() % size_of::<Bucket>();
        Self {
            entries,
            first: WAYS - past_a_line / size_of::<Entry>(),
            buckets,
        }
    }

    /// This has no branch on what it reads, so that several lookups can wait for memory at once.
    #[inline(always)]
    pub fn get(&self, key: Key) -> Option<u64> {
        let mut found = 0;
        for entry in self.bucket(key).iter().map(read) {
            found = std::hint::select_unpredictable(key.matches(entry), entry[1] | 1, found);
        }
        (found != 0).then_some(found >> (64 - DATA_BITS))
    }

    /// Pushes out the entry of least `worth` among those that share its place.
    #[inline]
    pub fn put(&self, key: Key, data: u64, worth: u32) {
        let keenness = |entry: &&Entry| match read(entry) {
            entry if key.matches(entry) => 0,
            [0, _] => 1,
            [_, rest] => 2 + (rest >> TAG_BITS) % (1 << WORTH_BITS),
        };
        if let Some([first, second]) = self.bucket(key).iter().min_by_key(keenness) {
            let worth = u64::from(worth.min((1 << WORTH_BITS) - 1));
            let rest = (data << WORTH_BITS | worth) << TAG_BITS | key.tag;
            first.store(key.samurai ^ rest.wrapping_mul(GOLDEN), Relaxed);
            second.store(rest, Relaxed);
        }
    }

    #[inline]
    fn bucket(&self, key: Key) -> &[Entry] {
        let index = ((u128::from(key.hash()) * self.buckets as u128) >> 64) as usize;
        &self.entries[self.first + index * WAYS..][..WAYS]
    }
}

#[inline]
fn read([first, second]: &Entry) -> [u64; 2] {
    let rest = second.load(Relaxed);
    [first.load(Relaxed) ^ rest.wrapping_mul(GOLDEN), rest]
}
